"""Echolocation."""

from turnlog_engine.fifth.feature import Feature, settings
from turnlog_engine.fifth.glossary import Feet
from turnlog_engine.fifth.state import Creature, State


@settings
class Echolocation(Feature):
    """Deafened, it has only so many feet of blindsight."""

    shorthand = "feet"
    feet: Feet = 0

    def senses(self, s: State, me: Creature, senses: dict[str, int]) -> None:
        if "deafened" in me.conditions:
            senses["blindsight"] = self.feet
