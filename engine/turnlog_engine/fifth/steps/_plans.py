"""The plans that a combatant's verbs make. Each judges its cost once, however it is aimed."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar

import attrs

from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.magic import aiming, other_slots, powers
from turnlog_engine.kernel.plans import Plan, Prospect
from turnlog_engine.kernel.ruleset import Verb
from turnlog_events.base import Refusal
from turnlog_events.data import EMPTY

Hindrances = Iterable[Iterable[Refusal]]
"""For each of several aims, the rules in its way."""
_CANNOT_PAY = frozenset(
    {
        "not-your-turn", "not-offered", "incapacitated", "no-action", "no-bonus-action",
        "no-reaction", "no-uses", "once-per-turn",
    }
)  # fmt: skip


class Deed(Verb[Situation]):
    """What a combatant does, judged in two parts: whether it can pay, and what is in the way."""

    __slots__ = ()
    can_fail: ClassVar[bool] = False
    """Whether it asks the table for its `attempt`, or puts its deed off."""

    def plan(self, state: Situation) -> Plan[Table]:
        return DeedPlan(state, self, self.hindrances(state), self.perform)

    def objections(self, state: Situation) -> Sequence[Refusal]:
        return self.plan(state).refusals

    def unable(self, s: Situation) -> Iterable[Refusal]:
        """The rules of the turn that are in its way."""
        return ()

    def hindrances(self, s: Situation) -> Iterable[Refusal]:
        """Every rule in its way but those of the turn."""
        return ()

    def hindrances_with(self, s: Situation, key: str, values: Sequence[Any]) -> Hindrances:
        """Its `hindrances` with each of these values for one of its `aims`."""
        deed: Any = self
        return [attrs.evolve(deed, **{key: value}).hindrances(s) for value in values]

    def prospect(self, s: Situation) -> Prospect:
        return Prospect()


def may_fail(verb: Verb[Situation], refusal: Refusal) -> bool:
    """Whether a player may try it in spite of this rule, and fail."""
    own_slot = refusal.rule == "no-slot" and refusal.reason != "no-spent-slot"
    can_fail = isinstance(verb, Deed) and verb.can_fail
    mistaken = refusal.rule == "not-offered" and refusal.reason.startswith("unmet-")
    return can_fail and (mistaken or refusal.rule not in _CANNOT_PAY) and not own_slot


class DeedPlan(Plan[Table]):
    def __init__(
        self,
        s: Situation,
        deed: Deed,
        hindrances: Iterable[Refusal],
        perform: Callable[[Table], None],
    ) -> None:
        self._s, self._deed, self.unable = s, deed, [*deed.unable(s)]
        self.refusals, self.perform = [*self.unable, *hindrances], perform

    def _prospect(self) -> Prospect:
        return self._deed.prospect(self._s)

    def reaimed(self, key: str, values: Sequence[Any]) -> list[Sequence[Refusal]]:
        each_way = self._deed.hindrances_with(self._s, key, values)
        return [[*self.unable, *hindrances] for hindrances in each_way]


class PowerPlan(Plan[Table]):
    """Of a spell or an action."""

    def __init__(
        self,
        s: Situation,
        deed: Deed,
        use: PowerUse,
        perform: Callable[[Table], None],
        *,
        unable: Sequence[Refusal],
        unaimed: Sequence[Refusal],
        aimed: Iterable[Refusal] | None,
    ) -> None:
        """`unaimed` has `unable` in it. `aimed` is None for one that is not judged by its aim."""
        super().__init__([*unaimed, *(aimed or ())], perform)
        self.unable = unable
        self._s, self._deed, self._use, self.unaimed = s, deed, use, unaimed
        self._is_aimed = aimed is not None

    def _prospect(self) -> Prospect:
        return self._deed.prospect(self._s)

    def reaimed(self, key: str, values: Sequence[Any]) -> list[Sequence[Refusal]] | None:
        s, use = self._s, self._use
        # A feature that adjusts a use may go by its aim, as Twinned Spell does.
        adjusted = use.using or s.hooks(s[use.who], Feature.prepare_use)
        if adjusted or not self._is_aimed:
            return None
        if key == "slot":
            return other_slots.objections(s, use, self.refusals, values)
        if key not in ("targets", "point"):
            return None
        each_way = powers.objections_by_aim(s, use, key, values)
        return [[*self.unaimed, *aimed] for aimed in each_way] if self.unaimed else [*each_way]


class StandInPlan(Plan[Table]):
    """Of a step that a feature judges and pays for, such as a legendary action."""

    def __init__(self, s: Situation, stand_in: Verb[Situation], deed: Deed) -> None:
        plan = stand_in.plan(s)
        super().__init__(plan.refusals, plan.perform)
        self._s, self._deed = s, deed

    def _prospect(self) -> Prospect:
        return self._deed.prospect(self._s)._replace(costs=EMPTY)


def prospect_of(s: Situation, use: PowerUse) -> Prospect:
    me, reached = s[use.who], aiming.settle(s, use)
    reach = None if use.power.range == "sight" else aiming.reach(use)
    costs = economy.cost_of(s, me, use.time, use.source) | use.spends
    breaks = me.id in reached and any(s.book.operation(e).distracts for e in use.power.do)
    ends = me.concentration if use.power.concentration or breaks else None
    return Prospect(costs, reached, reach, use.squares, ends=ends)
