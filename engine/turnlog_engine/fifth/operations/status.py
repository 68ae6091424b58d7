"""`status: dead` kills outright; `status: stable` stabilises the dying."""

from typing import Literal

import attrs

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import (
    health,
)


@attrs.frozen(kw_only=True)
class SetStatus(Operation):
    status: Literal["dead", "stable"]

    def apply(self, t: Table, run: Run, who: str) -> None:
        if self.status == "dead":
            health.die(t, who, run.source)
        else:
            health.stabilize(t, who, run.source)
