"""`effect: [TRAIT, ...]`: features that the target has for a while."""

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import (
    Trait,
)
from turnlog_engine.fifth.operations._lasting import Lasting
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import (
    effects,
)
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Bestow(Lasting):
    effect: tuple[Trait, ...]

    def apply(self, t: Table, run: Run, who: str) -> None:
        if not self.is_moot(t.state, run):
            effects.begin(t, self.effect_on(t, run, who, (), self.effect))
