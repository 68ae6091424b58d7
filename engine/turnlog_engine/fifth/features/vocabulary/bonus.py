"""`bonus: {add: 1d4, when: [attack, save]}`: to its own d20 rolls."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import RollWord
from turnlog_engine.fifth.glossary import (
    Formula,
)
from turnlog_engine.fifth.records import (
    Roll,
)
from turnlog_engine.fifth.state import Creature, State


@settings
class Bonus(RollWord):
    add: Formula

    def d20(self, s: State, me: Creature, roll: Roll) -> None:
        if not self.applies(s, me, roll, roll.against):
            return
        added = self.amount(self.add, me)
        if not added.dice:
            roll.add(self.source, added.number)
        elif self.source in roll.dice:
            roll.skip(self.source, "no-stacking")
        else:
            roll.dice[self.source] = added
