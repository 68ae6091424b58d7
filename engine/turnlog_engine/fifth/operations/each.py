"""`each: [...]`: all of these for one target, with dice of its own, and then for the next."""

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Do
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import powers
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Each(Operation):
    harmful = True
    each: Do

    def apply(self, t: Table, run: Run, who: str) -> None:
        powers.perform(t, run, self.each, (who,))
