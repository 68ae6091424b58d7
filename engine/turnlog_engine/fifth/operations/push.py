"""`push: 10`: straight away from its user; a negative number pulls."""

import attrs

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import (
    Formula,
)
from turnlog_engine.fifth.operations._operation import Operation, amount
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import (
    amounts,
    movement,
)
from turnlog_events.base import total


@attrs.frozen(kw_only=True)
class Push(Operation):
    push: Formula

    def apply(self, t: Table, run: Run, who: str) -> None:
        feet = total(amounts.roll(t, run.who, amount(t.state, run, self.push), run.source, who))
        movement.push(t, who, t.state[run.who], feet, run.source)
