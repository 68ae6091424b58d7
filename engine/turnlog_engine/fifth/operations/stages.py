"""`stages: [[...], [...]]`: the first in the round after its zone was laid, and so on."""

from collections.abc import Sequence

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Do
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import powers
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Stages(Operation):
    """The last one is repeated from then on."""

    stages: tuple[Do, ...]

    def apply_all(self, t: Table, run: Run, targets: Sequence[str]) -> None:
        since = run.effect.data.get("since") if run.effect else None
        if since is not None and self.stages and (rounds := t.state.clock - since):
            powers.perform(t, run, self.stages[min(rounds, len(self.stages)) - 1], targets)
