"""`stay_up: 1`: at the moment `dropping`, it keeps this many hit points."""

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import (
    Formula,
)
from turnlog_engine.fifth.operations._operation import Operation, amount
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import (
    health,
)
from turnlog_events.base import Term
from turnlog_events.records import frozen


@frozen(kw_only=True)
class StayUp(Operation):
    stay_up: Formula

    def apply(self, t: Table, run: Run, who: str) -> None:
        kept = amount(t.state, run, self.stay_up).number
        if not t.state[who].hp:
            health.restore(t, who, run.source, [Term(run.source, kept)])
