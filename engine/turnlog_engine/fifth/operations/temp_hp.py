"""`temp_hp: 1d4 + 4`."""

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import (
    Formula,
)
from turnlog_engine.fifth.operations._operation import Operation, amount
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import (
    amounts,
    health,
)
from turnlog_events.records import frozen


@frozen(kw_only=True)
class TempHp(Operation):
    temp_hp: Formula

    def apply(self, t: Table, run: Run, who: str) -> None:
        terms = amounts.roll(t, run.who, amount(t.state, run, self.temp_hp), run.source, who)
        health.grant_temporary(t, who, run.source, terms)
