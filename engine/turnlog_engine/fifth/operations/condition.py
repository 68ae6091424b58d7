"""`condition: paralyzed`: conditions, with any traits that last as long as they do."""

from collections.abc import Iterable

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import (
    Condition,
    Trait,
)
from turnlog_engine.fifth.operations._lasting import Lasting
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import (
    effects,
)
from turnlog_engine.fifth.state import State
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Impose(Lasting):
    condition: tuple[Condition, ...]
    effect: tuple[Trait, ...] = ()

    def save_tags(self, s: State) -> Iterable[str]:
        return self.condition

    def apply(self, t: Table, run: Run, who: str) -> None:
        if self.condition == ("prone",) and not self.effect:
            effects.impose(t, who, "prone", run.who)
        elif not self.is_moot(t.state, run):
            effects.begin(t, self.effect_on(t, run, who, self.condition, self.effect))
