"""Assassinate."""

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.records import Roll
from turnlog_engine.fifth.state import Creature, State


class Assassinate(Feature):
    """Advantage on its first turn against those yet to act. A hit on the surprised is critical."""

    def d20(self, s: State, me: Creature, roll: Roll) -> None:
        if roll.attack is None or roll.against not in s.order:
            return
        first_turn = s.round == 1 and s.turn.who == me.id
        if first_turn and s.order.index(roll.against) > s.order.index(me.id):
            roll.advantage.append(self.source)
        if s[roll.against].effect("surprised"):
            roll.attack.critical_by = self.source
