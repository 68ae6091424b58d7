"""`grapple: 13`: a stat block's hold, with its escape DC and whatever comes with it."""

from collections.abc import Iterable

import attrs

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Condition, Count, Formula, Trait
from turnlog_engine.fifth.operations._lasting import Lasting
from turnlog_engine.fifth.operations._operation import amount
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import effects, grappling
from turnlog_engine.fifth.state import State
from turnlog_events.records import frozen

_GRAPPLED = ("grappled",)


@frozen(kw_only=True)
class Seize(Lasting):
    grapple: Formula
    condition: tuple[Condition, ...] = ()
    effect: tuple[Trait, ...] = ()
    most: Count | None = None
    """How many it can hold in this way. One more is not grappled."""

    def save_tags(self, s: State) -> Iterable[str]:
        return (*_GRAPPLED, *self.condition)

    def apply(self, t: Table, run: Run, who: str) -> None:
        others = set(grappling.held_by(t.state, run.who, self.name or run.source)) - {who}
        if self.most is not None and len(others) >= self.most:
            t.emit(ev.Unaffected(who, "grappled", "no-free-limb"))
            return
        hold = self.effect_on(t, run, who, (*_GRAPPLED, *self.condition), self.effect)
        dc = amount(t.state, run, self.grapple).number
        effects.begin(t, attrs.evolve(hold, data=hold.data.set("escape", dc)))
