"""Remains for which time stands still."""

import attrs

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.state import Creature


class Preserved(Feature):
    """It has been dead, for the spells that ask, only until this began."""

    def began(self, t: Table, me: Creature) -> None:
        if self.effect:
            noted = self.effect.data.set("preserved", t.state.clock)
            effects.revise(t, attrs.evolve(self.effect, data=noted), "counted")
