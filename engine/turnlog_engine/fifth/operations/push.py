"""`push: 10`: straight away from its user; a negative number pulls."""

from collections.abc import Sequence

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
from turnlog_engine.fifth.space import grid
from turnlog_events.base import total
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Push(Operation):
    push: Formula

    def apply_all(self, t: Table, run: Run, targets: Sequence[str]) -> None:
        """All go at once, so the one in front goes first, and is in nobody's way."""
        s, pulls = t.state, self.push.startswith("-")
        gaps = {who: grid.distance(s, s[run.who], s[who]) or 0 for who in targets}
        super().apply_all(t, run, sorted(targets, key=gaps.__getitem__, reverse=not pulls))

    def apply(self, t: Table, run: Run, who: str) -> None:
        feet = total(amounts.roll(t, run.who, amount(t.state, run, self.push), run.source, who))
        movement.push(t, who, t.state[run.who], feet, run.source)
