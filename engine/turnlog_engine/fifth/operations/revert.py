"""`revert: true`: it goes back to its true form, whatever changed it."""

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import effects, forms
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Revert(Operation):
    revert: bool

    def apply(self, t: Table, run: Run, who: str) -> None:
        if self.revert and (form := forms.current(t.state[who])):
            effects.end(t, form, run.source)
