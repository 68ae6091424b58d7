"""`bonus-attack: bite`: it may attack with this as its bonus action."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.glossary import Id
from turnlog_engine.fifth.records import BonusUse
from turnlog_engine.fifth.state import Creature, State


@settings
class BonusAttack(Word):
    shorthand = "with"
    with_: tuple[Id, ...]

    def bonus_uses(self, s: State, me: Creature) -> Iterator[BonusUse]:
        if self.holds(s, me):
            yield BonusUse(self.source, "attack", self.with_)
