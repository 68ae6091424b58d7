"""`darts: 1d4 + 1 force`: each entry of `targets` is hit once, with no roll to hit."""

from collections.abc import Sequence

import attrs

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import (
    DamageText,
)
from turnlog_engine.fifth.operations._operation import Operation, portion
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import (
    damage,
)


@attrs.frozen(kw_only=True)
class Darts(Operation):
    harmful = True
    darts: DamageText

    def apply_all(self, t: Table, run: Run, targets: Sequence[str]) -> None:
        method = t.state.book.options.magic_missile
        if method == "one-roll" and targets:
            shared = portion(t.state, run, self.darts)
            damage.roll(t, shared, targets)
            for who in targets:
                damage.take(t, who, shared)
            return
        for who in dict.fromkeys(targets) if method == "one-portion" else targets:
            count = targets.count(who) if method == "one-portion" else 1
            text = " + ".join([self.darts] * count)
            if run.who in t.state.creatures:
                damage.deal(t, portion(t.state, run, text, who), {who: ""})
