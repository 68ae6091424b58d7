"""Undead Fortitude."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Moment, Taking
from turnlog_engine.fifth.rules import d20, health
from turnlog_engine.fifth.state import Creature
from turnlog_events.base import Term

_BASE_DC = 5


class UndeadFortitude(Feature):
    """A Constitution save keeps it at 1 hit point, but not against radiance or a critical hit."""

    moments = ("dropping",)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        taking: Taking = moment.subject
        if moment.who != me.id or me.hp or taking.damage.critical or "radiant" in taking.tags:
            return
        roll = d20.save(t.state, me.id, "con", self.source)
        if d20.make(t, roll, _BASE_DC + taking.total).succeeded:
            health.restore(t, me.id, self.source, [Term(self.source, 1)])
