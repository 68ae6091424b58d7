"""`inure: me`: the target is immune to this power of its user's for a day."""

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.features.monsters import inured
from turnlog_engine.fifth.glossary import Id
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Run
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Inure(Operation):
    inure: tuple[Id, ...]
    """`me`; or the ids of monsters, for this power of any such monster."""

    def apply(self, t: Table, run: Run, who: str) -> None:
        inured.begin(t, who, run.who, run.source, tuple(e for e in self.inure if e != "me"))
