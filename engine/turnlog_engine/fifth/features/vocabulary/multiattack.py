"""`multiattack: {routine: {claw: 2}}`: one more routine that its Multiattack may follow."""

from collections.abc import Mapping

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.glossary import Count
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.data import FrozenDict


@settings
class Multiattack(Word):
    routine: FrozenDict[str, Count]

    def routines(self, s: State, me: Creature, routines: list[Mapping[str, int]]) -> None:
        if self.holds(s, me):
            routines.append(self.routine)
