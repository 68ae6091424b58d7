"""The end of a passage through a wall."""

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.rules import movement
from turnlog_engine.fifth.space import grid, room
from turnlog_engine.fifth.state import Creature


class PassageCloses(Feature):
    """Whoever is within the wall is put out at the passage's mouth."""

    def ended(self, t: Table, me: Creature, why: str) -> None:
        squares = self.effect.zone.squares if self.effect and self.effect.zone else ()
        for it in [e for e in t.state.living() if {*grid.squares(e)} & {*squares[1:-1]}]:
            if it.id in t.state.creatures and (at := room.nearest(t.state, it, squares[0])):
                movement.shift(t, ev.Moved(it.id, at, self.source))
