"""`counter: slot`: at the moment `spell-cast`, stops a spell of up to this level, or tries to."""

from collections.abc import Sequence

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import (
    Formula,
)
from turnlog_engine.fifth.operations._operation import Operation, amount
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import (
    d20,
)
from turnlog_events.records import frozen

_BASE_DC = 10


@frozen(kw_only=True)
class Counter(Operation):
    harmful = True
    counter: Formula

    def apply_all(self, t: Table, run: Run, targets: Sequence[str]) -> None:
        casting = run.moment.subject if run.moment else None
        if not isinstance(casting, Run):
            t.leave_to_gm(run.who, run.source, "no-moment")
            return
        level = casting.level or 0
        if level > amount(t.state, run, self.counter).number:
            roll = d20.call(d20.check(t.state, run.who, run.ability, run.source), run.called)
            if not d20.make(t, roll, _BASE_DC + level, casting.who).succeeded:
                return
        casting.countered = True
        t.emit(ev.Countered(casting.who, casting.source, run.who))
