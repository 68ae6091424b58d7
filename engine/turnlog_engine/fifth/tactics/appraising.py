"""What a weapon, a spell or an action is worth, in hit points, as its operations tell.

A creature does not know the numbers of its foes, so it takes each of them for its own match.
"""

from collections.abc import Iterable, Mapping
from fractions import Fraction

import attrs

from turnlog_engine.fifth.formats import Filter, Power, Weapon
from turnlog_engine.fifth.formats.formula import Amount
from turnlog_engine.fifth.formats.glossary import Do
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.sheet import Sheet
from turnlog_engine.fifth.model.state import Creature, Kit
from turnlog_engine.fifth.rules.attacks import weapons
from turnlog_engine.fifth.rules.basics import amounts
from turnlog_engine.fifth.vocabulary.operations._lasting import Lasting
from turnlog_engine.fifth.vocabulary.operations._operation import Operation
from turnlog_engine.fifth.vocabulary.operations.creatures.summon import Summon
from turnlog_engine.fifth.vocabulary.operations.effects.banish import Banish
from turnlog_engine.fifth.vocabulary.operations.effects.condition import Impose
from turnlog_engine.fifth.vocabulary.operations.effects.effect import Bestow
from turnlog_engine.fifth.vocabulary.operations.effects.grapple import Seize
from turnlog_engine.fifth.vocabulary.operations.effects.shine import Shine
from turnlog_engine.fifth.vocabulary.operations.flow.afterwards import Afterwards
from turnlog_engine.fifth.vocabulary.operations.flow.each import Each
from turnlog_engine.fifth.vocabulary.operations.flow.pool import Pool
from turnlog_engine.fifth.vocabulary.operations.harm.damage import Deal
from turnlog_engine.fifth.vocabulary.operations.harm.darts import Darts
from turnlog_engine.fifth.vocabulary.operations.harm.heal import Heal
from turnlog_engine.fifth.vocabulary.operations.harm.status import SetStatus
from turnlog_engine.fifth.vocabulary.operations.movement.push import Push
from turnlog_engine.fifth.vocabulary.operations.movement.teleport import Teleport
from turnlog_engine.fifth.vocabulary.operations.resources.take import Take
from turnlog_engine.fifth.vocabulary.operations.rolls.attack import SpellAttack
from turnlog_engine.fifth.vocabulary.operations.rolls.contest import Contest
from turnlog_engine.fifth.vocabulary.operations.rolls.rays import Rays
from turnlog_engine.fifth.vocabulary.operations.rolls.save import Save
from turnlog_engine.fifth.vocabulary.operations.rolls.weapon_attack import WeaponAttack
from turnlog_engine.fifth.vocabulary.operations.zones.burst import Burst
from turnlog_engine.fifth.vocabulary.operations.zones.inside import Inside
from turnlog_engine.fifth.vocabulary.operations.zones.move_zone import MoveZone
from turnlog_engine.fifth.vocabulary.operations.zones.splash import Splash
from turnlog_engine.fifth.vocabulary.operations.zones.zone import LayZone
from turnlog_engine.fifth.vocabulary.traits._word import RollWord
from turnlog_engine.fifth.vocabulary.traits.actions.bars import Bars
from turnlog_engine.fifth.vocabulary.traits.actions.extra_action import GrantsAction
from turnlog_engine.fifth.vocabulary.traits.actions.grants import Grants
from turnlog_engine.fifth.vocabulary.traits.body.ac import Ac
from turnlog_engine.fifth.vocabulary.traits.damage.damage_bonus import DamageBonus
from turnlog_engine.fifth.vocabulary.traits.damage.resistance import Resistance
from turnlog_engine.fifth.vocabulary.traits.endings.ends_on import EndsOn
from turnlog_engine.fifth.vocabulary.traits.endings.save_ends import SaveEnds
from turnlog_engine.fifth.vocabulary.traits.rolls.advantage import Advantage
from turnlog_engine.fifth.vocabulary.traits.rolls.attackers import Attackers
from turnlog_engine.fifth.vocabulary.traits.rolls.bonus import Bonus
from turnlog_engine.fifth.vocabulary.traits.rolls.disadvantage import Disadvantage
from turnlog_engine.fifth.vocabulary.traits.triggers.ongoing import Ongoing
from turnlog_engine.fifth.vocabulary.traits.triggers.surrounds import Surrounds
from turnlog_engine.fifth.vocabulary.traits.triggers.trigger import Happens
from turnlog_engine.fifth.vocabulary.traits.zones.hazard import Hazard
from turnlog_events.base import total
from turnlog_events.data import FrozenDict
from turnlog_events.drafts import changed

_CONDITIONS = {
    "paralyzed": 1.2, "petrified": 1.2, "unconscious": 1.0, "stunned": 1.0, "incapacitated": 0.8,
    "restrained": 0.45, "blinded": 0.45, "frightened": 0.25, "poisoned": 0.25, "prone": 0.15,
    "charmed": 0.15, "grappled": 0.1, "exhaustion": 0.1,
}  # fmt: skip
"""The share of a turn that each takes from its bearer, or gives to those who attack it."""
_UNSEEN = 0.45
_SOME_HARM = 0.2
"""For an effect that is hard to judge, but that its bearer has tried to save against."""
ROUNDS = 2.5
"""For how long something that lasts is expected to matter."""
_HOSTILE = ("enemy",)
SPARRING_PARTNER = "sparring partner"
_PARTNER = Creature(SPARRING_PARTNER, Kit(Sheet("", SPARRING_PARTNER, "medium")), 1, 1)


@attrs.define
class Worth:
    """For one target, chances included."""

    damage: float = 0
    hinders: float = 0
    heals: float = 0
    helps: float = 0
    own: float = 0
    """To its user, whoever the target is."""
    leaves: set[str] = attrs.Factory(set)
    """The conditions and effects that it leaves. One who has them gains nothing from more."""
    wanted: list[Filter] = attrs.Factory(list)
    """What its operations ask of a target."""
    grants: str = ""
    """`action`, `dash` or `disengage`, for one that only gives its user that for this turn."""
    rolls: str = ""
    """`melee` or `ranged`, where it makes an attack roll."""
    reach: int | None = None
    """That of the weapon with which it attacks."""
    spares_friends: bool = False
    splash: int = 0
    """The feet around its target within which it harms everyone."""
    splashes_from_self: bool = False
    types: set[str] = attrs.Factory(set)
    """Those of its damage."""
    to_hit: float = 1
    """The chance that its weapon hits."""
    summons: bool = False
    teleports: bool = False

    @property
    def harm(self) -> float:
        return self.damage + self.hinders

    @property
    def is_any(self) -> bool:
        return any((self.harm, self.heals, self.helps, self.own, self.grants, self.teleports))


def turn_of(sheet: Sheet) -> float:
    """About what one turn of such a creature is worth."""
    return 4 + 2 * float(sheet.level or Fraction(sheet.cr or 0))


def mean(amount: Amount) -> float:
    return sum(count * (sides + 1) / 2 for count, sides in amount.dice) + total(amount.flat)


def _chance(needed: float) -> float:
    """That a d20 shows this or more."""
    return min(max((21 - needed) / 20, 0.05), 0.95)


def _is_idle(it: Feature) -> bool:
    """Whether it only says when its effect ends, or touches only ability checks."""
    if isinstance(it, Disadvantage):
        return all("check" in each.split() for each in it.when)
    return isinstance(it, EndsOn | SaveEnds) or (isinstance(it, Happens) and it.ends and not it.do)


def apart(s: Situation, me: Creature) -> tuple[Situation, Creature]:
    """It, rested and with no effect on it, in a fight with only a blank foe."""
    sheet = me.sheet
    me = Creature(me.id, Kit(sheet), sheet.max_hp, sheet.max_hp, speeds=sheet.speeds)
    both = FrozenDict({me.id: me, SPARRING_PARTNER: _PARTNER})
    return changed(Situation(both, tuple(both)), book=s.book), me


class Appraiser:
    """It goes by the sheet and not by the moment, so that what it finds may be kept."""

    def __init__(self, s: Situation, me: Creature, source: str, values: Mapping[str, int]) -> None:
        sheet = me.sheet
        self._s, self._me = apart(s, me)
        self._book = s.book.of_edition(sheet.edition)
        self._source, self._values, self._turn = source, values, turn_of(sheet)
        self._choice: str | None = None
        self._lasts = self._resisted = False
        self.worth = Worth()

    def power(self, power: Power, choice: str | None, do: Do) -> Worth:
        self._choice, self._lasts = choice, power.duration not in (None, "1 round")
        top = [each for each in self._book.operations(do) if each.choice in (None, choice)]
        asked = [each.only or each.if_ for each in top if each.to == "targets"]
        common = asked[:1] if all(each == asked[0] for each in asked) else []
        self.worth.wanted = [each for each in (power.only, power.everyone, *common) if each]
        self.worth.spares_friends = any(each.is_ in _HOSTILE for each in self.worth.wanted)
        self._all(do, 1, own=power.range == "self" and not power.area)
        return self.worth

    def weapon(self, id_: str, weapon: Weapon, grip: weapons.Grip, weight: float = 1) -> Worth:
        attack, _ = weapons.plan(self._s, self._me, self._me, id_, grip, weapon)
        sheet = self._me.sheet
        usual = sheet.mod(attack.ability) + sheet.proficiency + (weapon.magic or 0)
        self.worth.to_hit = self._hitting(usual if attack.bonus is None else attack.bonus)
        weight *= self.worth.to_hit
        parts = (*attack.damage, *attack.apart)
        dealt = sum(mean(part.amount) for part in parts)
        self.worth.types.update(part.type for part in parts)
        self.worth.damage += weight * max(dealt, 0)
        self.worth.rolls = "ranged" if "ranged" in attack.tags else "melee"
        self.worth.reach = weapons.farthest(attack)
        self._all(weapon.on_hit, weight)
        return self.worth

    def number(self, text: str) -> float:
        return mean(amounts.amount(text, self._me, self._values))

    def _damage(self, text: str | None) -> float:
        parts = amounts.parts(text, "", self._me, self._values) if text else ()
        self.worth.types.update(part.type for part in parts)
        return max(sum(mean(part.amount) for part in parts), 0)

    def _hitting(self, bonus: int) -> float:
        return _chance(11 + self._me.sheet.proficiency - bonus)

    def _all(self, do: Do, weight: float, *, own: bool = False) -> None:
        for each in self._book.operations(do):
            if each.choice in (None, self._choice) and each.to in ("targets", "self"):
                self._one(each, weight, own=own or each.to == "self")

    def _one(self, it: Operation, weight: float, *, own: bool) -> None:
        worth = self.worth
        match it:
            case Heal():
                worth.heals += weight * self.number(it.heal)
            case Take() if it.take in ("dash", "disengage"):
                worth.grants = worth.grants or it.take
            case Splash() | Burst():
                worth.splash = it.splash if isinstance(it, Splash) else it.burst.size
                worth.splashes_from_self = own
                self._all(it.do, weight)
            case Afterwards():
                self._all(it.afterwards, weight)
            case Summon() if not self._bars_attacks(it):
                worth.own += weight * self._turn * ROUNDS / 2
                worth.summons = True
            case Teleport() if own:
                worth.teleports = True
            case LayZone():
                worth.spares_friends |= it.spares == "friends"
                self._all(it.then, weight)
                self._effect(it, (), it.zone, weight, own=False)
            case Impose() | Seize():
                held = ("grappled",) if isinstance(it, Seize) else ()
                self._effect(it, (*held, *it.condition), it.effect, weight, own=own)
            case Bestow() | Shine():
                self._effect(it, (), it.effect, weight, own=own)
            case MoveZone():
                self._all(it.then, weight)
            case Inside():
                self._all(it.inside, weight / 2)
            case _ if not own:
                self._harm(it, weight)

    def _harm(self, it: Operation, weight: float) -> None:
        worth, sheet = self.worth, self._me.sheet
        match it:
            case Deal():
                worth.damage += weight * self._damage(it.damage) / (1 + it.halved)
            case Darts():
                worth.damage += weight * self._damage(it.darts)
            case SpellAttack():
                weight *= self._hitting(self._values.get("attack", sheet.proficiency))
                worth.damage += weight * self._damage(it.damage)
                worth.rolls = it.attack
                self._all(it.hit, weight)
            case WeaponAttack() if not it.after_moving:
                carried = self._s.book.weapons(self._s, self._me)
                id_ = it.weapon_attack
                id_ = id_ if id_ in carried else weapons.default(self._s, self._me)
                self.weapon(id_, carried[id_], weapons.Grip(), weight)
                worth.damage += weight * self._damage(it.extra) / 2
                self._all(it.hit, weight / 2)
            case Save():
                fails = 1 - _chance(self.number(it.dc) - sheet.proficiency)
                share = fails + it.half * (1 - fails) / 2
                worth.damage += weight * share * self._damage(it.damage)
                earlier = self._resisted
                # What is left to the GM comes to nothing where there is none.
                self._resisted = not any("gm" in each for each in it.fail)
                self._all(it.fail, weight * fails)
                self._resisted = earlier
            case Rays():
                self._harm(it.rays[0], weight)
            case Each():
                self._all(it.each, weight)
            case Pool():
                self._all(it.do, weight * min(self.number(it.pool) / (9 * self._turn), 1))
            case Contest():
                self._all(it.win, weight / 2)
            case Push() if self.number(it.push) < 0 and any(e.has_mine for e in worth.wanted):
                worth.hinders += weight * self._turn * _SOME_HARM  # It reels in what it holds.
            case Banish():
                worth.hinders += weight * self._turn * self._rounds(it)
            case SetStatus() if it.status != "stable":
                worth.hinders += weight * self._turn * ROUNDS

    def _bars_attacks(self, it: Summon) -> bool:
        traits = self._book.traits(it.effect, it.name or self._source)
        return any(isinstance(e, Bars) and "attack" in e.what and not e.if_ for e in traits)

    def _rounds(self, it: Lasting) -> float:
        lasts = it.lasts not in (None, "1 round") or (self._lasts and not it.lasts)
        if (it.until or "").endswith(("-start", "-end")) or not (lasts or it.until):
            return 1
        return ROUNDS * (0.7 if it.save_ends or it.escape else 1)

    def _effect(
        self,
        it: Lasting,
        conditions: tuple[str, ...],
        traits: Do | tuple[object, ...],
        weight: float,
        *,
        own: bool,
    ) -> None:
        worth, name = self.worth, it.name or self._source
        features: Iterable[Feature] = self._book.traits(traits, name)  # type: ignore[arg-type]
        if own and it.until == "turn-end" and any(isinstance(e, GrantsAction) for e in features):
            worth.grants = "action"
            return
        weight *= self._rounds(it)
        good = sum(self._trait(each, weight) for each in features) - 2 * it.serves
        good -= max((_CONDITIONS.get(each, 0) for each in conditions), default=0)
        if "invisible" in conditions and not any(isinstance(each, EndsOn) for each in features):
            good += _UNSEEN
        if self._resisted and not (good or own or isinstance(it, Shine)):
            good = 0 if all(map(_is_idle, features)) else -_SOME_HARM
        good *= weight * self._turn
        if own:
            worth.own += good
        elif good > 0:
            worth.helps += good
        else:
            worth.hinders -= good
        worth.leaves |= {name, *conditions}

    def _trait(self, it: Feature, weight: float) -> float:
        """The share of a turn that it gives its bearer. What it does by itself is counted too."""
        of_attacks = any("attack" in each or each == "any" for each in getattr(it, "when", ()))
        match it:
            case RollWord() if it.against and it.against.types:
                return 0  # It cannot tell whether its foes are of those types.
            case Surrounds() if not (it.whom and it.whom.is_ in _HOSTILE):
                return -_SOME_HARM  # It would harm its friends too.
            case Hazard() | Ongoing():
                self._all(it.do, weight * 0.6)
            case Grants() if any(each.do for each in it.actions_.values()):
                # It takes an action of its own each time, so only a part of it is gained.
                inner = Appraiser(self._s, self._me, "", self._values)
                inner._choice = self._choice
                for each in it.actions_.values():
                    inner._all(each.do, weight / 2 / len(it.actions_))
                self.worth.own += inner.worth.damage
            case Bonus() if of_attacks:
                return 0.08 * self.number(it.add)
            case Advantage() | Disadvantage() if of_attacks:
                return 0.25 if isinstance(it, Advantage) else -0.25
            case Attackers():
                return {"advantage": -0.25, "disadvantage": 0.25}.get(it.get, 0)
            case Ac() if it.add:
                return 0.04 * self.number(it.add)
            case DamageBonus():
                return 0.7 * self._damage(it.add) / self._turn
            case Resistance() if len(it.types) != 1:
                return 0.2
            case GrantsAction():
                return 0.4
            case Bars() if "action" in it.what:
                return -0.7
            case _ if it.comes_to and "effect" in it.comes_to:
                alike = self._book.traits(it.comes_to["effect"], it.source)
                return sum(self._trait(each, weight) for each in alike)
            case _ if not self._resisted and any(each.offers for each in it.listeners()):
                return 0.1  # It gives its bearer something to use when the moment comes.
        return 0
