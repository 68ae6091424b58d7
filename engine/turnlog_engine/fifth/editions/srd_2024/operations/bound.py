"""`bound: 30`: its user jumps up to so many feet to `point`, for a little of its movement."""

import itertools
from collections.abc import Iterator, Sequence

from attrs import frozen

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.battlefield.paths import Ground
from turnlog_engine.fifth.formats.glossary import SIZES, Do, Feet, Size
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.rules.basics import operations
from turnlog_engine.fifth.rules.movement import movement, opportunity
from turnlog_engine.fifth.vocabulary.operations._operation import Operation
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.drafts import changed


@frozen(kw_only=True)
class Bound(Operation):
    finds_place = True
    bound: Feet
    costs: Feet
    onto: Size | None = None
    """It lands on creatures up to this size. With no `point`, on the step's `targets`."""
    do: Do = ()
    """Done to those."""

    def objections(self, s: Situation, use: PowerUse) -> Iterator[Refusal]:
        me, to = s[use.who], self._goal(s, use)
        yield from movement.objections(s, me, [to] if to else ())
        if (left := movement.feet_left(s, me)) < self.costs:
            yield refuse("no-movement", who=me.id, left=left)
        if (me.at and not to) or (self.onto and not to and not use.targets):
            yield refuse("no-target", "needs-aim", final=True, what=use.source)
        if not (me.at and to):
            return
        if (gap := grid.feet(s, abs(to[0] - me.at[0]), abs(to[1] - me.at[1]))) > self.bound:
            yield refuse("out-of-range", what=use.source, distance=gap, most=self.bound)
        if any(Ground(s, me).walled(*step) for step in itertools.pairwise(grid.along(me.at, to))):
            yield refuse("blocked", x=to[0], y=to[1])
        below = [e for e in movement.sharers(s, me, to, 0) if me.knows(e.id) != "unknown"]
        if any(not self.onto or each.sheet.bulk > SIZES.index(self.onto) for each in below):
            yield refuse("occupied", x=to[0], y=to[1])

    def apply_all(self, t: Table, use: PowerUse, targets: Sequence[str]) -> None:
        me, to = t.state[use.who], self._goal(t.state, use)
        if me.at and to:
            opportunity.provoke(t, me, changed(me, at=to), "walk")
            if me.id not in t.state.creatures or t.state[me.id].status != "up":
                return
            targets = [each.id for each in movement.sharers(t.state, me, to, 0)]
        else:
            t.leave_to_gm(me.id, use.source, "moves-without-map")
        movement.shift(t, ev.Moved(me.id, to, "walk", self.costs), willing=True)
        operations.perform(t, use, self.do, targets)

    def _goal(self, s: Situation, use: PowerUse) -> Cell | None:
        """With only targets named, the nearest place from which it covers the first."""
        me = s[use.who]
        if me.at is None or use.point or not use.targets:
            return use.point if me.at else None
        at, back = s[use.targets[0]].at, me.sheet.span - 1
        return at and (
            min(max(me.at[0], at[0] - back), at[0]),
            min(max(me.at[1], at[1] - back), at[1]),
        )
