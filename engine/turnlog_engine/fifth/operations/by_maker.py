"""`by_maker: [...]`: done to the target by the maker of the effect that this comes from."""

import attrs

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.glossary import Do
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import powers
from turnlog_events.records import frozen


@frozen(kw_only=True)
class ByMaker(Operation):
    by_maker: Do

    def apply(self, t: Table, run: Run, who: str) -> None:
        effect = run.effect
        if effect is None:
            return
        maker = effect.by if effect.by in t.state.creatures else run.who
        theirs = attrs.evolve(run, who=maker, source=effect.name, power=Power(), time="")
        powers.perform(t, theirs, self.by_maker, (who,))
