"""`sense: {gains: {darkvision: 60}}`."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.glossary import (
    Feet,
    Sense,
)
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.data import FrozenDict


@settings
class GainsSense(Word):
    gains: FrozenDict[Sense, Feet]

    def senses(self, s: State, me: Creature, senses: dict[str, int]) -> None:
        for sense, feet in self.gains.items() if self.holds(s, me) else ():
            senses[sense] = max(senses.get(sense, 0), feet)
