"""Relentless Rage."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.features.classes._tally import count_use, tally
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import d20, health
from turnlog_engine.fifth.state import Creature
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal, Term

_FIRST_DC, _HARDER_BY = 10, 5


class RelentlessRage(Feature):
    """Raging, it may save to keep 1 hit point. Each try until it rests makes the next harder."""

    moments = ("dropping",)

    def choices(self, t: Table, me: Creature, moment: Moment) -> Iterator[Choice]:
        def objections(verb: object) -> Iterator[Refusal]:
            if not me.effect("raging"):
                yield refuse("not-available", "unmet-has", who=me.id, source=self.source)
            if t.state[me.id].hp:
                yield refuse("not-offered", who=me.id)

        def take(verb: object) -> None:
            dc = _FIRST_DC + _HARDER_BY * tally(me, self.source)
            if d20.make(t, d20.save(t.state, me.id, "con", self.source), dc).succeeded:
                health.restore(t, me.id, self.source, [Term(self.source, 1)])
            count_use(t, me, self.source, "short-rest")

        if moment.who == me.id and "outright" not in moment.tags:
            yield Choice(self.source, {"use": self.source}, take, objections)
