"""`check: medicine`: its user makes this check, for each target."""

from typing import Annotated

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Do, Formula
from turnlog_engine.fifth.operations._operation import Operation, amount
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import d20, powers
from turnlog_events.records import frozen
from turnlog_events.shapes import Ref


@frozen(kw_only=True)
class Check(Operation):
    check: Annotated[str, Ref("check")]
    dc: Formula = "dc"
    success: Do = ()

    def apply(self, t: Table, run: Run, who: str) -> None:
        roll = d20.call(d20.check(t.state, run.who, self.check, run.source), run.called)
        if d20.make(t, roll, amount(t.state, run, self.dc).number, who).succeeded:
            powers.perform(t, run, self.success, (who,))
