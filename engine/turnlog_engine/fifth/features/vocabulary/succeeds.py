"""`succeeds: [escape]`: these checks and saves succeed, with no die."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import RollWord
from turnlog_engine.fifth.records import Roll
from turnlog_engine.fifth.state import Creature, State


@settings
class Succeeds(RollWord):
    shorthand = "when"

    def d20(self, s: State, me: Creature, roll: Roll) -> None:
        if roll.auto is None and self.applies(s, me, roll, roll.against):
            roll.auto = (True, self.source)
