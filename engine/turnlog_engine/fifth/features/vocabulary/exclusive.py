"""`exclusive`: its maker has one effect like this at a time, so that an earlier one ends."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.state import Creature


class Exclusive(Feature):
    def began(self, t: Table, me: Creature) -> None:
        for earlier in effects.kin(t.state, self.effect):
            if "exclusive" in earlier.traits:
                effects.end(t, earlier, "dismissed")
