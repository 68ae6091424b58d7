"""`ruin: horn-of-blasting`: this item of its user's is destroyed."""

from collections.abc import Sequence

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Id
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import devices
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Ruin(Operation):
    ruin: Id

    def apply_all(self, t: Table, run: Run, targets: Sequence[str]) -> None:
        devices.ruin(t, run.who, self.ruin)
