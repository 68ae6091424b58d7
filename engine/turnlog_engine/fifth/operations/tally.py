"""`tally: 1`: adds to the `amount` of the effect that this comes from, which may end at `most`."""

from collections.abc import Sequence

import attrs

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Count, Do, Formula, Id
from turnlog_engine.fifth.operations._operation import Operation, amount
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import effects, powers


@attrs.frozen(kw_only=True)
class Tally(Operation):
    tally: Formula
    of: Id = "amount"
    """Another count to keep, which formulas cannot use."""
    most: Count | None = None
    then: Do = ()
    """Done once it has ended so."""

    def apply_all(self, t: Table, run: Run, targets: Sequence[str]) -> None:
        effect = effects.as_it_is(t.state, run.effect)
        if effect is None:
            return
        count = effect.values.get(self.of, 0) + amount(t.state, run, self.tally).number
        if self.most is not None and count >= self.most:
            effects.end(t, effect, "used-up")
            powers.perform(t, run, self.then, targets)
        else:
            effects.revise(
                t, attrs.evolve(effect, values=effect.values.set(self.of, count)), "counted"
            )
