"""`tally: 1`: adds to the `amount` of the effect that this comes from, which may end at `most`."""

from collections.abc import Sequence

import attrs

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Count, Formula
from turnlog_engine.fifth.operations._operation import Operation, amount
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import effects
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Tally(Operation):
    tally: Formula
    most: Count | None = None

    def apply_all(self, t: Table, run: Run, targets: Sequence[str]) -> None:
        effect = effects.as_it_is(t.state, run.effect)
        if effect is None:
            return
        count = effect.values.get("amount", 0) + amount(t.state, run, self.tally).number
        if self.most is not None and count >= self.most:
            effects.end(t, effect, "used-up")
        else:
            effects.revise(
                t, attrs.evolve(effect, values=effect.values.set("amount", count)), "counted"
            )
