"""`chance: 1d20`, `from: {11: [...]}`: for each target, the highest entry that the roll reaches."""

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Count, Do, Formula
from turnlog_engine.fifth.operations._operation import Operation, amount
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import amounts, powers
from turnlog_events.base import total
from turnlog_events.data import FrozenDict
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Chance(Operation):
    chance: Formula
    from_: FrozenDict[Count, Do]

    def apply(self, t: Table, run: Run, who: str) -> None:
        rolled = total(amounts.roll(t, run.who, amount(t.state, run, self.chance), run.source, who))
        if reached := [least for least in self.from_ if least <= rolled]:
            powers.perform(t, run, self.from_[max(reached)], (who,))
