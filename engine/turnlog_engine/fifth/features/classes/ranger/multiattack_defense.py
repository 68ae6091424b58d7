"""Multiattack Defense, of the Hunter."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Moment, Roll
from turnlog_engine.fifth.rules import economy
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.base import Term


class MultiattackDefense(Feature):
    """+4 AC, for the rest of the turn, against one who has hit it."""

    moments = ("hitting",)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if moment.other == me.id and not self._has_hit(t.state, moment.who, me):
            economy.pay(t, moment.who, "once", f"{self.source} {me.id}")

    def attacked(self, s: State, me: Creature, roll: Roll) -> None:
        if roll.attack and self._has_hit(s, roll.who, me):
            roll.attack.defence.append(Term(self.source, 4))

    def _has_hit(self, s: State, who: str, me: Creature) -> bool:
        return bool(s.turn.count(who, "once", f"{self.source} {me.id}"))
