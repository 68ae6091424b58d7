"""`end: [poisoned]`: ends conditions or named effects; `this` one; or `concentration`."""

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.formats import Filter
from turnlog_engine.fifth.glossary import (
    Id,
)
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import (
    effects,
    filters,
)
from turnlog_events.records import frozen


@frozen(kw_only=True)
class End(Operation):
    end: tuple[Id, ...]
    mine: bool = False
    """Only those that its user made."""
    from_: Filter | None = None
    """Only those that such a creature made."""

    def apply(self, t: Table, run: Run, who: str) -> None:
        for name in self.end:
            if name == "concentration":
                effects.break_concentration(t, who, run.source)
            elif name == "this" and run.effect:
                effects.end(t, effects.as_it_is(t.state, run.effect) or run.effect, run.source)
            elif self.from_:
                for maker in t.state.order:
                    if filters.fits(self.from_, maker, filters.Asker(t.state, t.state[run.who])):
                        effects.remove(t, who, name, run.source, maker)
            elif who in t.state.creatures:
                effects.remove(t, who, name, run.source, run.who if self.mine else None)
