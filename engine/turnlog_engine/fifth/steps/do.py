"""`do`: the actions that everyone has, and the small things of a turn."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from attrs import frozen

from turnlog_engine.fifth.formats.glossary import Compass, Count, Cover, Skill, Square
from turnlog_engine.fifth.formats.step_keys import Edge, Targets
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.flow import common_actions, turns
from turnlog_engine.fifth.rules.movement import movement, riding
from turnlog_engine.fifth.rules.senses import sight
from turnlog_engine.fifth.steps import ready
from turnlog_engine.fifth.steps._bonus_ways import by_an_action
from turnlog_engine.fifth.steps._plans import DeedPlan, Hindrances
from turnlog_engine.fifth.steps._readiable import Readiable
from turnlog_engine.kernel.plans import Plan, Prospect
from turnlog_engine.kernel.ruleset import Who, refuse
from turnlog_events.base import Refusal
from turnlog_events.errors import BadInput
from turnlog_events.records import Record

Action = Literal[
    "dash", "disengage", "dodge", "help", "hide", "search", "escape", "stabilize", "use-object",
    "utilize", "influence", "study", "stand", "drop-prone", "face", "release", "end-turn",
    "dismount",
]  # fmt: skip
_USUAL = common_actions.Manner()
_TAKEN_BY = {
    "targets": ("help", "stabilize", "escape", "release", "influence"),
    "skill": ("help", "search", "study", "influence"),
    "dc": ("search", "study", "influence"),
    "attitude": ("influence",),
    "at": ("dismount",),
}
_ENDING_THE_TURN = Plan[Table]((), turns.advance)


@frozen(eq=False, repr=False)
class Do(Readiable, Record):
    aims = ("targets",)
    gm_keys = (*Readiable.gm_keys, "dc", "attitude")
    by: Who
    do: Action
    as_: Literal["bonus"] | None = None
    targets: Targets | None = None
    point: Square | None = None
    facing: Compass | None = None
    sense: Literal["sight", "hearing", "smell"] | None = None
    roll: Edge | None = None
    cover: Cover | None = None
    skill: Skill | None = None
    dc: Count | None = None
    attitude: Literal["friendly", "indifferent", "hostile"] | None = None
    at: Square | None = None
    """Where it gets down from its mount, if not in the nearest free square."""

    def __attrs_post_init__(self) -> None:
        if self.do == "utilize":
            object.__setattr__(self, "do", "use-object")
        if (self.do == "face") != (self.facing is not None):
            raise BadInput("do: face and the key facing go together")
        for key, actions in _TAKEN_BY.items():
            if getattr(self, key) is not None and self.do not in actions:
                raise BadInput(f"{self.do} takes no {key}", key)

    def plan(self, state: Situation) -> Plan[Table]:
        if self.do == "end-turn" and self.by == state.turn.who and not self.as_:
            return _ENDING_THE_TURN
        lacks = self.as_ and self._lacks_leave(state)
        if lacks and (other := by_an_action(state, self.by, ("take", self.do))):
            return other
        return DeedPlan(state, self, self.hindrances(state), self.perform)

    def _lacks_leave(self, s: Situation) -> bool:
        return all(use.action != self.do for use in economy.bonus_uses(s, s[self.by]))

    def unable(self, s: Situation) -> Iterator[Refusal]:
        me = s[self.by]
        if self.as_ and self._lacks_leave(s):
            yield _no_bonus_use(s, me, self.do)
        if self.do == "release":
            yield from economy.objections(s, me, "reaction", "release")
        elif self.do in common_actions.ACTIONS:
            yield from economy.objections(s, me, self.as_ or "action", self.do)
        elif s.turn.who != me.id and not (self.do == "stand" and s.has_turn(me.id)):
            yield economy.off_turn(s, me.id)

    def prospect(self, s: Situation) -> Prospect:
        me, costs = s[self.by], {}
        if self.do in common_actions.ACTIONS:
            costs = economy.cost_of(s, me, self.as_ or "action", self.do)
        elif self.do == "release":
            costs = {"reaction": 1}
        elif self.do == "stand":
            costs = {"movement": _standing_cost(s, me)}
        elif self.do == "dismount":
            costs = {"movement": riding.cost(s, me)}
        return Prospect(costs, self.targets or ())

    def perform(self, table: Table) -> None:
        if self.do in common_actions.ACTIONS:
            economy.pay(table, self.by, self.as_ or "action", self.do)
        self.act(table)

    def inner(self, state: Situation) -> Iterator[Readiable]:
        if self.do == "release":
            yield from ready.to_release(state, state[self.by], self._aim())

    def hindrances(self, s: Situation) -> list[Refusal]:
        me, manner = s[self.by], self._manner()
        found = [*s.rule(common_actions.Repertoire).objections(s, me, self.do, manner)]
        if self.do in common_actions.ACTIONS:
            found += common_actions.objections(s, me, self.do, manner)
        else:
            found += self._small_hindrances(s, me)
        return found

    def hindrances_with(self, s: Situation, key: str, values: Sequence[Any]) -> Hindrances:
        if self.do not in common_actions.ACTIONS:
            return Readiable.hindrances_with(self, s, key, values)
        me, own, rest = s[self.by], s.rule(common_actions.Repertoire).objections, self._manner()[1:]
        manners = [common_actions.Manner(targets, *rest) for targets in values]
        common = common_actions.objections
        return [(*own(s, me, self.do, each), *common(s, me, self.do, each)) for each in manners]

    def _small_hindrances(self, s: Situation, me: Creature) -> Iterator[Refusal]:
        """To what takes no action."""
        if self.do == "release":
            yield from ready.release_objections(s, me, self._aim())
        elif self.do != "end-turn":
            yield from movement.objections(s, me)
        if self.do == "stand":
            yield from _stand_objections(s, me)
        elif self.do == "dismount":
            yield from riding.dismount_objections(s, me, self.at)

    def act(self, t: Table) -> None:
        me = t.state[self.by]
        match self.do:
            case "end-turn":
                turns.advance(t)
            case "release":
                ready.release(t, me, self._aim())
            case "face":
                sight.face(t, me.id, self.facing)
            case "drop-prone":
                effects.impose(t, me.id, "prone", me.id)
            case "dismount":
                riding.dismount(t, me.id, self.at)
            case "stand":
                t.emit(ev.Moved(me.id, me.at, "stand", _standing_cost(t.state, me), me.height))
                effects.remove(t, me.id, "prone", "stand")
            case _:
                common_actions.take(t, me.id, self.do, self._manner())

    def _manner(self) -> common_actions.Manner:
        calls = (self.roll, self.cover, self.sense, self.skill, self.dc, self.attitude)
        if not self.targets and calls == _USUAL[1:]:
            return _USUAL
        return common_actions.Manner(self.targets or (), *calls)

    def _aim(self) -> ready.Aim:
        keys = {
            "targets": self.targets,
            "point": self.point,
            "roll": self.roll,
            "cover": self.cover,
        }
        return {key: value for key, value in keys.items() if value is not None}


def _no_bonus_use(s: Situation, me: Creature, action: str) -> Refusal:
    for id_, (power, _) in s.book.actions(s, me).items():
        if power.time == "bonus" and any(each.get("take") == action for each in power.do):
            return refuse("not-available", "is-a-use", who=me.id, what=id_)
    return refuse("not-available", "no-bonus-use", who=me.id, what=action)


def _standing_cost(s: Situation, me: Creature) -> int:
    half = me.speeds.get(movement.mode_of(me), 0) // 2
    return min(half, 5) if s.is_(me, "springs-up") else half


def _stand_objections(s: Situation, me: Creature) -> Iterator[Refusal]:
    left = movement.feet_left(s, me)
    if "prone" not in me.conditions:
        yield refuse("not-available", "not-prone", final=True, who=me.id)
    elif not left or left < _standing_cost(s, me) or s.is_(me, "cannot-stand"):
        yield refuse("no-movement", "cannot-stand", who=me.id, left=left)
