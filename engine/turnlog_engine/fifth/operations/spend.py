"""`spend: {ki: 1}`: the target loses so much of a resource, or what it has left."""

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Do, Formula, Id
from turnlog_engine.fifth.operations._operation import Operation, amount
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import powers, resources
from turnlog_events.data import FrozenDict
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Spend(Operation):
    spend: FrozenDict[Id, Formula]
    otherwise: Do = ()
    """Done if it has less than that."""

    def apply(self, t: Table, run: Run, who: str) -> None:
        costs = {id_: max(amount(t.state, run, n).number, 0) for id_, n in self.spend.items()}
        short = any(resources.objections(t.state, t.state[who], costs))
        resources.spend(t, who, costs)
        powers.perform(t, run, self.otherwise if short else (), (who,))
