"""Colossus Slayer, of the Hunter."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.formula import Amount
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import economy
from turnlog_engine.fifth.state import Creature


class ColossusSlayer(Feature):
    """A turn's first weapon hit on a wounded creature deals 1d8 more."""

    moments = ("hitting",)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        s, hit = t.state, moment.subject
        if moment.who != me.id or "weapon" not in hit.tags or not hit.parts:
            return
        if s[moment.other].hp >= s[moment.other].max_hp:
            hit.skip(self.source, "unmet-wounded", who=moment.other)
        elif not s.turn.count(me.id, "once", self.source):
            economy.pay(t, me.id, "once", self.source)
            hit.add(self.source, Amount(((1, 8),)))
