"""`critical-on: 19`: the least die that makes its weapon attacks critical."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.glossary import (
    Count,
)
from turnlog_engine.fifth.records import (
    Attack,
)
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.base import Term


@settings
class CriticalOn(Word):
    shorthand = "die"
    die: Count

    def prepare_attack(self, s: State, me: Creature, attack: Attack) -> None:
        if "weapon" in attack.tags and self.die < attack.critical_on.value and self.holds(s, me):
            attack.critical_on = Term(self.source, self.die)
