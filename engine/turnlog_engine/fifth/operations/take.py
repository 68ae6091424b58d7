"""`take: dash`: it has taken this action, at no further cost."""

from typing import Literal

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import (
    common,
    economy,
)
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Take(Operation):
    take: Literal["dash", "disengage", "dodge", "search"]

    def apply(self, t: Table, run: Run, who: str) -> None:
        economy.pay(t, who, "free", self.take, source=run.source)
        common.take(t, who, self.take, common.Manner())
