"""`carry: 30`: the target is moved toward the step's `point`, by up to so many feet."""

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Feet
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import movement
from turnlog_engine.fifth.space import grid
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Carry(Operation):
    carry: Feet

    def apply(self, t: Table, run: Run, who: str) -> None:
        if run.point is None:
            return
        for _ in range(self.carry // 5):
            me = t.state.creatures.get(who)
            if me is None or me.at is None or me.at == run.point:
                return
            here = me.at
            movement.push(t, who, grid.nobody_at(run.point), -5, run.source)
            if who in t.state.creatures and t.state[who].at == here:
                return
