"""The deeds that a creature has to choose among: its weapons, its spells and its actions."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import attrs

from turnlog_engine.fifth.formats import Power, Weapon
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.sheet import Known
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.attacks import weapons
from turnlog_engine.fifth.rules.economy import economy, resources, slots
from turnlog_engine.fifth.rules.magic import aiming, item_spells
from turnlog_engine.fifth.tactics import shapes, twists
from turnlog_engine.fifth.tactics.appraising import Appraiser, Worth, turn_of
from turnlog_events.data import EMPTY
from turnlog_events.drafts import changed
from turnlog_events.records import Record

_BASE_DC = 8
_MOST_CHOICES = 6
_PRICE_OF_A_LEVEL = 0.06
"""In turns. A slot is kept where something that costs nothing would do nearly as well."""
_PRICE_OF_KIND_UPCASTING = 0.25
"""For each level more of a spell that harms nobody, which gains less by it than most."""
_PRICE_OF_A_POINT = 0.04
_LIKELIER_TO_TAKE_HOLD, _LIKELIER_TO_HURT = 1.45, 1.25
"""What disadvantage on the save makes of a spell."""


@attrs.frozen(eq=False, repr=False)
class Deed(Record):
    name: str
    step: Mapping[str, Any]
    """Its keys, but for its aim and its doer."""
    worth: Worth
    reach: int
    time: str = "attack"
    power: Power | None = None
    weapon: Weapon | None = None
    most: int = 1
    """How many targets, darts or rays it has."""
    price: float = 0
    spends: Mapping[str, int] = EMPTY
    """What its `using` costs."""
    saves_action: bool = False
    """Whether it takes a bonus action where it would have taken the action."""
    shape: shapes.Shape | None = None
    lends_space: bool = False
    """Whether it places a figure from whose space its user can attack."""

    @property
    def easy_reach(self) -> int:
        """Within this it has no disadvantage for range."""
        far = self.weapon and self.worth.rolls == "ranged" and self.weapon.range
        return far[0] if far else self.reach


FIRST_AID = Deed("stabilize", {"do": "stabilize"}, Worth(), 5, "action")


def _kept(me: Creature, key: tuple[Any, ...], make: Callable[[], list[Deed]]) -> list[Deed]:
    memo = me.sheet.memo
    found: list[Deed] | None = memo.get(key)
    if found is None:
        found = memo[key] = make()
    return found


def strikes(s: Situation, me: Creature) -> Iterator[Deed]:
    """Each way to attack with each of its weapons."""
    for id_, weapon in s.book.weapons(s, me).items():
        if not (weapon.recharge and me.used.get(id_)):
            key = ("strikes", id_, weapon.damage, weapon.magic, weapon.reach)
            yield from _kept(me, key, lambda: list(_strikes(s, me, id_, weapon)))  # noqa: B023


def _strikes(s: Situation, me: Creature, id_: str, weapon: Weapon) -> Iterator[Deed]:
    both = bool(weapon.versatile) and not me.sheet.shield and not me.sheet.multiattack
    grips: list[dict[str, Any]] = [{"two_handed": True} if both else {}]
    grips += [{"thrown": True}] if weapon.range and not weapon.ranged else []
    for grip in grips:
        worth = Appraiser(s, me, id_, {}).weapon(id_, weapon, weapons.Grip(**grip))
        worth.wanted = [weapon.only] if weapon.only else []
        nearest = weapon.only.within if weapon.only else None
        reach = min(each for each in (worth.reach, nearest) if each is not None)
        if worth.harm:
            deed = Deed(id_, {"with": id_, **grip}, worth, reach, weapon=weapon)
            trades = twists.trades(s, me, id_, weapons.Grip(**grip))
            better = (found for each in trades if (found := _traded(s, me, deed, each)))
            yield max(better, key=lambda each: each.worth.harm, default=deed)


def _traded(s: Situation, me: Creature, deed: Deed, trade: twists.Trade) -> Deed | None:
    """None for a bad trade. A weak blow is taken to have riders, which a miss loses as well."""
    worth = deed.worth
    at_stake = max(worth.harm, turn_of(me.sheet) / economy.attacks_per_action(s, me))
    to_hit = max(worth.to_hit + trade.to_hit / 20, 0.05)
    gain = to_hit * (at_stake / worth.to_hit + trade.damage) - at_stake
    if gain <= 0:
        return None
    worth = attrs.evolve(worth, damage=worth.damage + gain)
    return changed(deed, step={**deed.step, "using": (trade.name,)}, worth=worth)


def powers(s: Situation, me: Creature) -> list[Deed]:
    """The spells and actions that it has something left for, answers to offers aside."""
    actions, spells = s.book.actions(s, me), s.book.spells(s, me)
    facts = me.kit, me.used, actions, spells
    last: tuple[object, list[Deed]] | None = me.sheet.memo.get("powers")
    if last is None or last[0] != facts:
        all_ = _powers(s, me, actions, spells)
        paid = [e for e in all_ if not (e.spends and any(resources.objections(s, me, e.spends)))]
        last = me.sheet.memo["powers"] = facts, paid
    return last[1]


def _powers(
    s: Situation,
    me: Creature,
    actions: Mapping[str, tuple[Power, Effect | None]],
    spells: Mapping[str, Known],
) -> Iterator[Deed]:
    for id_, (power, effect) in actions.items():
        spent = (power.uses or power.recharge) and not resources.left(s, me, id_)
        if not spent and not power.trigger:
            yield from action(s, me, id_, power, effect)
    library = s.library(me)
    left = [level for level, count in slots.left(me).items() if count] if spells else []
    for id_, known in spells.items():
        if not (usual := spell(s, me, id_, known, None)):
            continue
        level = library.spell(id_).level
        free = known.uses == 0 or (known.uses or 0) > me.used.get(id_, 0)
        if not level or free:
            yield from usual
        elif (known.uses is None or known.slots) and (fit := [e for e in left if e >= level]):
            for slot in sorted({fit[0], fit[-1]}):
                yield from spell(s, me, id_, known, slot)
    for name, item in me.sheet.items.items():
        for id_ in item.casts:
            for each in spell(s, me, id_, item_spells.known(s, me, item, id_), None, name):
                yield changed(each, step={**each.step, "from": name})


def action(s: Situation, me: Creature, id_: str, power: Power, effect: Effect | None) -> list[Deed]:
    def make() -> list[Deed]:
        values = {"amount": 1, **(effect.values if effect else {})}
        if power.ability:
            values |= _casting_values(me, Known(power.ability))
        if power.dc:
            values["dc"] = int(Appraiser(s, me, id_, values).number(power.dc))
        limited = (power.uses or power.spends) and not power.recharge
        return list(_deeds(s, me, {"use": id_}, power, values, 1 if limited else 0))

    return _kept(me, ("action", id_, effect and (effect.name, effect.values)), make)


def spell(
    s: Situation, me: Creature, id_: str, known: Known, slot: int | None, item: str = ""
) -> list[Deed]:
    """An `item` that casts it may narrow its choices, or change its time or its range."""

    def make() -> list[Deed]:
        power = s.library(me).spell(id_)
        power = item_spells.altered(power, me.sheet.items[item], id_) if item else power
        level = slot or known.slot or power.level
        values = _casting_values(me, known) | {"slot": level, "above": max(level - power.level, 0)}
        step = {"cast": id_, **({"slot": slot} if slot else {})}
        if power.trigger:
            return []
        found = list(_deeds(s, me, step, power, values, 0 if known.uses == 0 else level))
        if slot and slot != me.sheet.pact_level:
            more = (slot - power.level) * _PRICE_OF_KIND_UPCASTING * turn_of(me.sheet)
            found = [e if e.worth.harm else changed(e, price=e.price + more) for e in found]
        return [way for deed in found for way in (deed, *_twisted(s, me, deed))]

    return _kept(me, ("spell", id_, known, slot, item), make)


def _twisted(s: Situation, me: Creature, deed: Deed) -> Iterator[Deed]:
    for twist in twists.of_spell(s, me, deed.step):
        worth = deed.worth
        if twist.is_harder_to_resist:
            if deed.most > 1 or not deed.power or deed.power.area:
                continue  # It is for only one of the targets.
            hinders = worth.hinders * _LIKELIER_TO_TAKE_HOLD
            worth = attrs.evolve(worth, hinders=hinders, damage=worth.damage * _LIKELIER_TO_HURT)
        points = sum(twist.spends.values())
        yield changed(
            deed,
            step={**deed.step, "using": (twist.name,)},
            worth=worth,
            reach=deed.reach + twist.more_reach,
            time="bonus" if twist.is_quicker else deed.time,
            power=deed.power and attrs.evolve(deed.power, repeat=False)
            if twist.more_targets
            else deed.power,
            most=deed.most + twist.more_targets,
            price=deed.price + max(points, 1) * _PRICE_OF_A_POINT * turn_of(me.sheet),
            spends=twist.spends,
            saves_action=twist.is_quicker,
        )


def _casting_values(me: Creature, known: Known) -> dict[str, int]:
    modifier = me.sheet.mod(known.ability)
    bonus = modifier + me.sheet.proficiency
    return {"mod": modifier, "attack": known.attack or bonus, "dc": known.dc or _BASE_DC + bonus}


def _deeds(
    s: Situation,
    me: Creature,
    step: Mapping[str, Any],
    power: Power,
    values: dict[str, int],
    level: int,
) -> Iterator[Deed]:
    """One for each of its choices that is worth anything."""
    if power.time[0].isdigit():
        return
    name, price = next(iter(step.values())), level * _PRICE_OF_A_LEVEL * turn_of(me.sheet)
    features = [e for e in s.book.features(me.sheet) if e.source == name and "use" in step]
    if power.point and any(each.changes_reach for each in features):
        reach = aiming.reach(PowerUse(me.id, name, power))
        yield Deed(name, step, Worth(), reach, power.time, power, price=price, lends_space=True)
    for shape, use in shapes.best(s, me, step) if power.creature else ():
        keys, reach = {**step, "choice": shape.choice}, aiming.reach(use)
        yield Deed(name, keys, Worth(), reach, use.time, use.power, price=price, shape=shape)
    written_out = next((each.comes_to for each in features if each.comes_to), None)
    power = attrs.evolve(power, **written_out) if written_out else power
    for choice in power.choices[:_MOST_CHOICES] or (None,):
        use = PowerUse(me.id, name, power, values=values)
        use.choice = choice
        aiming.shape(use)
        area, appraiser = use.power.area, Appraiser(s, me, name, values)
        worth = appraiser.power(use.power, choice, power.do)
        if not worth.is_any or (area and (area.wall or area.ring)):
            continue
        reach = aiming.reach(use) if worth.reach is None or area else worth.reach
        most = max(int(appraiser.number(power.targets or "1")), 1)
        time = "attack" if power.replaces_attack else power.time
        keys = {**step, "choice": choice} if choice else {**step}
        yield Deed(name, keys, worth, reach, time, use.power, most=most, price=price)
