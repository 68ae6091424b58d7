"""Ambusher."""

from turnlog_engine.fifth.features.monsters._ambush import Ambush
from turnlog_engine.fifth.records import Roll
from turnlog_engine.fifth.state import Creature, State


class Ambusher(Ambush):
    """Advantage in the first round against those whom it surprised."""

    def d20(self, s: State, me: Creature, roll: Roll) -> None:
        if roll.attack and self.has_surprised(s, me, roll.against):
            roll.advantage.append(self.source)
