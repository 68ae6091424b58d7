"""`advantage: [attack, save dex]`: on its own rolls."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import RollWord
from turnlog_engine.fifth.records import (
    Roll,
)
from turnlog_engine.fifth.state import Creature, State


@settings
class Advantage(RollWord):
    shorthand = "when"

    def d20(self, s: State, me: Creature, roll: Roll) -> None:
        if self.applies(s, me, roll, roll.against):
            roll.advantage.append(self.source)
