"""The dragonborn's ancestry."""

from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.features._dragons import DRAGONS, Dragon
from turnlog_engine.fifth.records import Taking
from turnlog_engine.fifth.state import Creature, State


@settings
class DraconicAncestry(Feature):
    """Resistance to its dragon's type of damage."""

    shorthand = "dragon"

    dragon: Dragon | None = None

    def joined(self, t: Table, me: Creature) -> None:
        if self.dragon is None:
            t.leave_to_gm(me.id, self.source, "no-draconic-ancestry")

    def defences(self, s: State, me: Creature, taking: Taking) -> None:
        if self.dragon:
            taking.resistances.setdefault(DRAGONS[self.dragon].type, self.source)
