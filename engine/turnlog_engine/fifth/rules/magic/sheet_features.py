"""The features that every sheet has: its equipment, its spells, and the powers in its data."""

import functools
from collections import Counter
from collections.abc import Iterable, Iterator

import attrs

from turnlog_engine.fifth.formats import FeatureData, Item, Power
from turnlog_engine.fifth.formats.library import Library
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.listening import Moment, offers
from turnlog_engine.fifth.hooks.records import Intent, PowerUse, Resource, Roll, Speeds
from turnlog_engine.fifth.hooks.rulebook import SheetFeatures
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.sheet import Sheet
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.basics import amounts
from turnlog_engine.fifth.rules.economy import resources, slots
from turnlog_engine.fifth.rules.magic import item_spells, powers, reactions
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal, total
from turnlog_events.data import FrozenDict


class FromSheets(SheetFeatures):
    def innate(self, sheet: Sheet, library: Library) -> Iterator[Feature]:
        if _is_untrained(sheet):
            yield Untrained()
        # A stat block's Stealth and speed are taken as printed.
        armor = sheet.armor if sheet.ac is None else None
        if armor and armor.noisy:
            yield NoisyArmor()
        if armor and armor.strength:
            yield HeavyArmor(armor.strength)
        if any(each.recharge for each in sheet.weapons.values()):
            yield RechargingWeapons()
        carried = {(spell, id_): 1 for id_, item in sheet.items.items() for spell in item.casts}
        yield Spellbook([*((spell, "") for spell in sheet.spells), *carried], library)

    def of_data(self, source: str, data: FeatureData) -> Feature:
        feature = Powers(data)
        feature.source = source
        return feature

    def of_item(self, id_: str, item: Item) -> Feature:
        return CarriedItem(id_, item)

    def of_spell(self, id_: str, library: Library) -> Feature:
        return Spellbook([(id_, "")], library)


def _is_untrained(sheet: Sheet) -> bool:
    armor = sheet.armor and not sheet.proficient(f"{sheet.armor.category}-armor")
    return bool(armor or (sheet.shield and not sheet.proficient("shields")))


class Untrained(Feature):
    """What it costs to wear armour, or hold a shield, without the proficiency."""

    def d20(self, s: Situation, me: Creature, roll: Roll) -> None:
        if roll.tags & {"str", "dex"}:
            roll.disadvantage.append("armor-proficiency")

    def bars(self, s: Situation, me: Creature, intent: Intent) -> Iterator[Refusal]:
        if intent.what == "cast":
            yield refuse("armor-proficiency", who=me.id)


class NoisyArmor(Feature):
    def d20(self, s: Situation, me: Creature, roll: Roll) -> None:
        if "stealth" in roll.tags:
            roll.disadvantage.append("noisy-armor")


class HeavyArmor(Feature):
    def __init__(self, strength: int) -> None:
        self._strength = strength

    def speed(self, s: Situation, me: Creature, speeds: Speeds) -> None:
        if me.sheet.abilities["str"] < self._strength and not s.is_(me, "unburdened"):
            speeds.add("armor-strength", -10)


class RechargingWeapons(Feature):
    def resources(self, s: Situation, me: Creature) -> Iterator[Resource]:
        for id_, weapon in me.sheet.weapons.items():
            if weapon.recharge:
                yield Resource(id_, 1, "short-rest", weapon.recharge)


class Spellbook(Feature):
    def __init__(self, spells: Iterable[tuple[str, str]], library: Library) -> None:
        """Each spell comes with the item that casts it, if one does."""
        self._library = library
        self._reactions: dict[str, dict[tuple[str, str], None]] = {}
        """Those that answer each moment."""
        for spell, item in spells:
            for trigger in library.of_spell(spell, "trigger") or ():
                self._reactions.setdefault(trigger.moment, {})[spell, item] = None

    @property
    def moments(self) -> Iterable[str]:
        return self._reactions

    @offers
    def offer(self, t: Table, me: Creature, moment: Moment) -> list[Choice]:
        return [
            reactions.spell_choice(t, me, id_, item, moment, trigger)
            for id_, item in self._reactions.get(moment.id, ())
            if (trigger := reactions.trigger_of(t.state, me, self._library.spell(id_), moment))
        ]

    def resources(self, s: Situation, me: Creature) -> list[Resource]:
        found = [_slots(level, count) for level, count in slots.most(me).items()]
        if me.sheet.pact_slots:
            found.append(Resource("pact-slot", me.sheet.pact_slots, "short-rest"))
        spells = s.book.spells(s, me).items()
        return found + [Resource(id_, each.uses, each.per) for id_, each in spells if each.uses]


@functools.lru_cache(maxsize=256)
def _slots(level: int, count: int) -> Resource:
    return Resource(f"slot-{level}", count, "long-rest")


class Powers(Feature):
    """The actions and resources of a feature that is data."""

    def __init__(self, data: FeatureData) -> None:
        self.data = data

    @property
    def moments(self) -> Iterable[str]:
        return [trigger.moment for power in self.data.actions.values() for trigger in power.trigger]

    def actions(self, s: Situation, me: Creature) -> Iterable[tuple[str, Power]]:
        return self.data.actions.items()

    @offers
    def offer(self, t: Table, me: Creature, moment: Moment) -> Iterator[Choice]:
        for id_, power in self.data.actions.items():
            if reactions.is_triggered(t.state, me, power, moment):
                yield reactions.action_choice(t, me, id_, moment)

    def resources(self, s: Situation, me: Creature) -> Iterator[Resource]:
        for id_, pool in self.data.resources.items():
            yield Resource(id_, amounts.number(pool.most, me), pool.per, pool.recharge)
        for id_, power in self.data.actions.items():
            if power.recharge:
                yield Resource(id_, 1, "short-rest", power.recharge)
            elif power.uses:
                yield Resource(id_, amounts.number(power.uses, me), power.per)

    def joined(self, t: Table, me: Creature) -> None:
        if self.data.gm not in (None, "no-part-in-a-fight"):
            t.leave_to_gm(me.id, self.source, self.data.gm)


class CarriedItem(Powers):
    """An item's actions and its charges."""

    def __init__(self, id_: str, item: Item) -> None:
        charge = FrozenDict({id_: "1"} if item.charges is not None else {})
        actions = {
            name: power if power.spends or power.uses else attrs.evolve(power, spends=charge)
            for name, power in item.actions.items()
        }
        super().__init__(FeatureData(actions=FrozenDict(actions), gm=item.gm))
        self.source, self.item = id_, item

    def resources(self, s: Situation, me: Creature) -> Iterator[Resource]:
        yield from super().resources(s, me)
        item = self.item
        if item.charges is not None:
            yield Resource(self.source, item.charges, item.per)
        for spell, count in Counter(item.casts).items() if item.holds else ():
            yield Resource(item_spells.held(self.source, spell), count, item.per)

    def prepare_use(self, s: Situation, me: Creature, use: PowerUse) -> None:
        if use.source in self.item.actions and not use.item:
            printed = {"dc": self.item.dc, "attack": self.item.attack}
            use.values |= {key: value for key, value in printed.items() if value is not None}
            use.values["charges"] = resources.left(s, me, self.source)
            if answered := powers.answered(use):
                use.values["slot"] = answered.level or 0

    def rested(self, t: Table, me: Creature, rest: str) -> None:
        if rest == "long" and self.item.regains and me.used.get(self.source):
            self._regain(t, me, self.item.regains)

    def emptied(self, t: Table, me: Creature, resource: str) -> None:
        item = self.item
        if resource != self.source or not (item.crumbles or item.rekindles):
            return
        (face,) = t.roll(me.id, 1, 20, self.source)
        if face == 20 and item.rekindles:
            self._regain(t, me, item.rekindles)
        elif face == 1 and item.crumbles:
            item_spells.ruin(t, me.id, self.source)

    def _regain(self, t: Table, me: Creature, dice: str) -> None:
        terms = amounts.roll(t, me.id, amounts.amount(dice, me), self.source)
        resources.regain(t, me.id, self.source, max(total(terms), 0))
