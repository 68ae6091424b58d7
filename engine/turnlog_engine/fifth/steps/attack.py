"""`attack`, `grapple` and `shove`."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, ClassVar, Literal

import attrs
from attrs import frozen

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.formats.glossary import UNARMED, Cover, Square
from turnlog_engine.fifth.formats.step_keys import Edge, FeatureId, WeaponId
from turnlog_engine.fifth.hooks.records import Attack, BonusUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.rules.attacks import attacks, grappling, weapons
from turnlog_engine.fifth.rules.economy import economy, out_of_turn
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.movement import movement
from turnlog_engine.fifth.rules.movement.opportunity import Seizing
from turnlog_engine.fifth.steps._bonus_ways import by_an_action
from turnlog_engine.fifth.steps._plans import DeedPlan, Hindrances, StandInPlan
from turnlog_engine.fifth.steps._readiable import Readiable
from turnlog_engine.kernel.plans import Plan, Prospect
from turnlog_engine.kernel.ruleset import Who, refuse
from turnlog_events.base import Refusal
from turnlog_events.records import Record

_SHOVE_FEET = 5


@frozen(eq=False, repr=False)
class MakeAttack(Readiable, Record):
    aims = ("attack",)
    by: Who
    attack: Who | Square
    with_: WeaponId | None = None
    as_: Literal["multiattack", "off-hand", "bonus", "legendary"] | None = None
    thrown: bool = False
    two_handed: bool = False
    knock_out: bool = False
    using: tuple[FeatureId, ...] = ()
    roll: Edge | None = None
    cover: Cover | None = None

    def plan(self, state: Situation) -> Plan[Table]:
        if isinstance(self.attack, str) and self.as_ in (None, "multiattack"):
            attack, refusals = self._plan(state, ())
            return DeedPlan(state, self, refusals, partial(self._follow, attack))
        if other := out_of_turn.stand_in(state, self):
            return StandInPlan(state, other, self)
        return self._by_an_action(state) or Readiable.plan(self, state)

    def _by_an_action(self, s: Situation) -> Plan[Table] | None:
        plain = isinstance(self.attack, str) and not (self.thrown or self.using or self.two_handed)
        if self.as_ != "bonus" or not plain or self._leave(s):
            return None
        calls = {"roll": self.roll, "cover": self.cover, "knock_out": self.knock_out}
        part = ("weapon_attack", self._weapon(s))
        return by_an_action(s, self.by, part, targets=(self.attack,), **calls)

    def unable(self, s: Situation) -> list[Refusal]:
        me, weapon = s.creatures[self.by], self.with_ or self._weapon(s)
        if self.as_ in (None, "multiattack"):
            return economy.attack_objections(s, me, self.as_ or "attack", weapon)
        found = economy.objections(s, me, self._cost(s), "attack")
        if self.as_ == "off-hand":
            found += weapons.off_hand_objections(s, me, weapon)
        elif self.as_ == "bonus" and not self._is_allowed(self._leave(s)):
            found.append(refuse("not-available", "no-bonus-use", who=me.id, what=weapon))
        return found

    def prospect(self, s: Situation) -> Prospect:
        me, attack = s[self.by], self._plan(s, (), knowing=True)[0]
        if self.as_ in (None, "multiattack"):
            costs = economy.cost_of_attack(s, me, self.as_ or "attack", attack.with_)
        else:
            costs = economy.cost_of(s, me, self._cost(s), "attack")
        targets = (attack.target,) if attack.target else ()
        return Prospect(costs | attack.spends, targets, weapons.farthest(attack))

    def _follow(self, attack: Attack, t: Table) -> None:
        economy.pay_attack(t, self.by, self.as_ or "attack", attack.with_)
        attacks.make(t, attack)

    def perform(self, table: Table) -> None:
        # Paying changes what there is room for, so the weapon is fixed first.
        weapon = self._weapon(table.state)
        armed = attrs.evolve(self, with_=weapon)
        if self.as_ in (None, "multiattack"):
            economy.pay_attack(table, self.by, self.as_ or "attack", weapon)
            armed.act(table)
        else:
            leave = self._leave(table.state)
            source = leave.name if leave else self.as_
            economy.pay(table, self.by, self._cost(table.state), "attack", weapon, source)
            armed.act(table, f"source:{source}")

    def hindrances(self, s: Situation, *tags: str) -> list[Refusal]:
        if not isinstance(self.attack, str) and s[self.by].at is None:
            return [refuse("no-position", final=True, who=self.by)]
        return self._plan(s, tags, knowing=True)[1]

    def hindrances_with(self, s: Situation, key: str, values: Sequence[Any]) -> Hindrances:
        me, grip = s[self.by], self._grip(())
        return weapons.objections_by_target(s, me, [s[e] for e in values], self._weapon(s), grip)

    def act(self, t: Table, *tags: str) -> None:
        attacks.make(t, self._plan(t.state, tags)[0])

    def _plan(
        self, s: Situation, tags: tuple[str, ...], knowing: bool = False
    ) -> tuple[Attack, list[Refusal]]:
        """A refusal goes only by what the attacker knows, so that it gives nobody away."""
        me, square = s.creatures[self.by], None
        if isinstance(self.attack, str):
            target = s.creatures[self.attack]
        else:
            found, square = grid.occupant(s, self.attack), self.attack
            hidden = found is not None and knowing and me.knows(found.id) == "unknown"
            target = grid.nobody_at(square) if found is None or hidden else found
        attack, refusals = weapons.plan(s, me, target, self._weapon(s), self._grip(tags))
        attack.called, attack.knocks_out, attack.square = self.roll, self.knock_out, square
        return attack, refusals

    def _grip(self, tags: tuple[str, ...]) -> weapons.Grip:
        if self.as_ in ("off-hand", "multiattack"):
            tags += (self.as_,)
        if self.thrown or self.two_handed or self.using or self.cover or tags:
            return weapons.Grip(self.thrown, self.two_handed, self.using, self.cover, tags)
        return weapons.USUAL_GRIP

    def _weapon(self, s: Situation) -> str:
        """With none named, the first that this way of attacking has room for."""
        if self.with_:
            return self.with_
        me = s[self.by]
        usual = weapons.default(s, me)
        if self.as_ is None:
            return usual
        fitting = (id_ for id_ in (usual, *s.book.weapons(s, me)) if self._has_room(s, id_))
        return next(fitting, usual)

    def _has_room(self, s: Situation, weapon: str) -> bool:
        me = s[self.by]
        if self.as_ == "multiattack":
            return not any(economy.attack_objections(s, me, self.as_, weapon))
        if self.as_ == "off-hand":
            return not any(weapons.off_hand_objections(s, me, weapon))
        return any(weapon in use.weapons for use in economy.bonus_uses(s, me))

    def _cost(self, s: Situation) -> str:
        if self.as_ == "off-hand":
            attack = self._plan(s, (), knowing=True)[0]
            return "free" if weapons.BONUS_ACTION in attack.ignores else "bonus"
        leave = self._leave(s)
        return "free" if leave and leave.paid else "bonus"

    def _is_allowed(self, leave: BonusUse | None) -> bool:
        return leave is not None and (leave.thrown or not self.thrown)

    def _leave(self, s: Situation) -> BonusUse | None:
        return _bonus_attack(s, self.by, self._weapon(s)) if self.as_ == "bonus" else None


def _bonus_attack(s: Situation, who: str, weapon: str) -> BonusUse | None:
    """Leave to attack with it as a bonus action. One that is paid for comes first."""
    uses = economy.bonus_uses(s, s[who])
    fitting = (use for use in uses if use.action == "attack" and weapon in use.weapons)
    return max(fitting, key=lambda use: use.paid, default=None)


class _Wrestle(Readiable):
    """A grapple or a shove: one attack of the Attack action, unless it is `as: bonus`."""

    __slots__ = ()
    what: ClassVar[str]
    by: Who
    cover: Cover | None
    as_: Literal["bonus"] | None

    @property
    def target(self) -> str:
        who: str = getattr(self, self.what)
        return who

    def plan(self, state: Situation) -> Plan[Table]:
        other = self.as_ and out_of_turn.stand_in(state, self)
        if other and not self._leave(state):
            return other.plan(state)
        return super().plan(state)

    def unable(self, s: Situation) -> Iterator[Refusal]:
        me = s[self.by]
        if self.as_ is None:
            yield from economy.attack_objections(s, me, "attack", self.what)
            return
        yield from economy.objections(s, me, self._cost(s), "attack")
        if not self._leave(s):
            yield refuse("not-available", "no-bonus-use", who=me.id, what=self.what)

    def prospect(self, s: Situation) -> Prospect:
        me = s[self.by]
        if self.as_ is None:
            costs = economy.cost_of_attack(s, me, "attack", self.what)
        else:
            costs = economy.cost_of(s, me, self._cost(s), "attack")
        return Prospect(costs, (self.target,), grappling.reach(s, me))

    def perform(self, table: Table) -> None:
        if self.as_ is None:
            economy.pay_attack(table, self.by, "attack", self.what)
        else:
            leave = self._leave(table.state)
            source = leave.name if leave else self.as_
            economy.pay(table, self.by, self._cost(table.state), "attack", UNARMED, source)
        self.act(table)

    def hindrances(self, s: Situation) -> list[Refusal]:
        return grappling.objections(s, s[self.by], s[self.target], self.what, self.cover)

    def hindrances_with(self, s: Situation, key: str, values: Sequence[Any]) -> Hindrances:
        targets = values if key == self.what else [self.target] * len(values)
        others = [s[who] for who in targets]
        return grappling.objections_by_target(s, s[self.by], others, self.what, self.cover)

    def _leave(self, s: Situation) -> BonusUse | None:
        """Where it is a way of making an unarmed strike, any leave for such a strike will do."""
        return _bonus_attack(s, self.by, UNARMED) if s.rule(Seizing).strikes else None

    def _cost(self, s: Situation) -> str:
        leave = self._leave(s)
        return "free" if leave and leave.paid else "bonus"


@frozen(eq=False, repr=False)
class Grapple(_Wrestle, Record):
    aims = ("grapple",)
    what = "grapple"
    by: Who
    grapple: Who
    roll: Edge | None = None
    cover: Cover | None = None
    as_: Literal["bonus"] | None = None

    def act(self, t: Table) -> None:
        target = grappling.close_in(t, self.by, self.grapple, "grapple")
        if target and grappling.wrestle(t, self.by, target, "grapple", self.roll):
            grappling.seize(t, self.by, target)


@frozen(eq=False, repr=False)
class Shove(_Wrestle, Record):
    aims = ("shove", "effect")
    what = "shove"
    by: Who
    shove: Who
    effect: Literal["prone", "push"] = "prone"
    roll: Edge | None = None
    cover: Cover | None = None
    as_: Literal["bonus"] | None = None

    def act(self, t: Table) -> None:
        target = grappling.close_in(t, self.by, self.shove, "shove")
        if not target or not grappling.wrestle(t, self.by, target, "shove", self.roll):
            return
        if self.effect == "prone":
            effects.impose(t, target, "prone", self.by)
        else:
            movement.push(t, target, t.state[self.by], _SHOVE_FEET, "shove")
