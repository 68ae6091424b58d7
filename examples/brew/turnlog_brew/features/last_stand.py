"""The Last Stand feat."""

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.records import Roll
from turnlog_engine.fifth.state import Creature, State


class LastStand(Feature):
    """+1 to attack rolls for each ally who is down."""

    def d20(self, s: State, me: Creature, roll: Roll) -> None:
        if roll.kind == "attack":
            allies = (each for each in s.creatures.values() if not each.hostile(me))
            roll.add(self.source, sum(each.status != "up" for each in allies))
