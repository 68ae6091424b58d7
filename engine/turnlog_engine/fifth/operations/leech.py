"""`leech: necrotic`: its user gains as temporary hit points what the target just took of this."""

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import DamageType
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.operations.drain import just_taken
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import health
from turnlog_events.base import Term
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Leech(Operation):
    touches_dead = True
    leech: DamageType

    def apply(self, t: Table, run: Run, who: str) -> None:
        if taken := just_taken(t, run, who, self.leech):
            health.grant_temporary(t, run.who, run.source, [Term(run.source, taken)])
