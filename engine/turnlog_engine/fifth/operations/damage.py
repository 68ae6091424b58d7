"""`damage: 2d6 fire`: one portion, rolled once for all."""

from collections.abc import Iterable, Sequence

import attrs

from turnlog_engine.fifth import formula
from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import (
    DamageText,
    Do,
)
from turnlog_engine.fifth.operations._operation import Operation, portion
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import (
    damage,
    powers,
)
from turnlog_engine.fifth.state import State
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Deal(Operation):
    harmful = True
    damage: DamageText
    halved: bool = False
    then: Do = ()
    """Done next, with `dealt` for what was taken."""

    def save_tags(self, s: State) -> Iterable[str]:
        return [type_ for _, type_ in formula.split_damage(self.damage)]

    def apply_all(self, t: Table, run: Run, targets: Sequence[str]) -> None:
        if targets:
            dealing = portion(t.state, run, self.damage, targets[0] if len(targets) == 1 else "")
            dealt = damage.deal(t, dealing, dict.fromkeys(targets, run.source * self.halved))
            after = attrs.evolve(run, values=run.values | {"dealt": dealt})
            powers.perform(t, after, self.then, targets)
