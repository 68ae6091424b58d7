"""`regain: {ki: 4}`: gives back what was spent."""

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import (
    Formula,
    Id,
)
from turnlog_engine.fifth.operations._operation import Operation, amount
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import (
    amounts,
    resources,
)
from turnlog_events.base import total
from turnlog_events.data import FrozenDict
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Regain(Operation):
    regain: FrozenDict[Id, Formula]

    def apply(self, t: Table, run: Run, who: str) -> None:
        for resource, text in self.regain.items():
            terms = amounts.roll(t, run.who, amount(t.state, run, text), run.source, who)
            resources.regain(t, who, resource, total(terms))
