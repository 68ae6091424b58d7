"""`afterwards: [...]`: at the moment `hitting`, what is done once the hit's damage is dealt."""

from collections.abc import Sequence

import attrs

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Do
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import powers
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Afterwards(Operation):
    afterwards: Do

    def apply_all(self, t: Table, run: Run, targets: Sequence[str]) -> None:
        attack = getattr(run.moment.subject, "attack", None) if run.moment else None
        if attack is None:
            t.leave_to_gm(run.who, run.source, "no-moment")
            return
        rider = attrs.evolve(run, attack=attack)
        attack.afterwards.append(lambda: powers.perform(t, rider, self.afterwards, targets))
