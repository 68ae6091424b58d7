"""`attacks: 2`: how many the Attack action holds. The largest number counts."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.glossary import (
    Formula,
)
from turnlog_engine.fifth.state import Creature, State


@settings
class Attacks(Word):
    shorthand = "count"
    count: Formula

    def attacks_per_action(self, s: State, me: Creature) -> int:
        return self.amount(self.count, me).number if self.holds(s, me) else 1
