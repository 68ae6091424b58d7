"""`gm: REMINDER`: what is not automated. The log says so, and keeps the time if it lasts."""

from collections.abc import Sequence

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.operations._lasting import Lasting
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import (
    effects,
)
from turnlog_events.records import frozen


@frozen(kw_only=True)
class LeaveToGm(Lasting):
    touches_dead = True
    gm: str
    """A key of the `reminder` catalogue, or the reminder itself."""

    def apply_all(self, t: Table, run: Run, targets: Sequence[str]) -> None:
        if self.if_ and not targets:
            return
        t.leave_to_gm(run.who, run.source, self.gm)
        s = t.state
        made = (effect for each in s.creatures.values() for effect in each.effects)
        timed = any(effect.by == run.who and effect.name == run.source for effect in made)
        if run.power.duration and not timed and not self.is_moot(s, run):
            for who in targets if targets and not run.power.area else (run.who,):
                effects.begin(t, self.effect_on(t, run, who, (), ()))
