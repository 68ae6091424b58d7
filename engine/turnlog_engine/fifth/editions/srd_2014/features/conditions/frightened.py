"""The frightened condition."""

from collections.abc import Iterator, Sequence

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.records import Roll
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.drafts import changed


class Frightened(Feature):
    """Disadvantage while what it fears is in sight; and it cannot move closer to that."""

    def d20(self, s: Situation, me: Creature, roll: Roll) -> None:
        feared = self._feared(s)
        if roll.kind == "save":
            return
        if feared is None or me.sees(feared):
            roll.disadvantage.append(self.source)
        else:
            roll.skip(self.source, "out-of-sight", other=feared.id)

    def bars_path(self, s: Situation, me: Creature, path: Sequence[Cell]) -> Iterator[Refusal]:
        feared = self._feared(s)
        if feared and feared.at and me.knows(feared.id) != "unknown":
            places = (changed(me, at=at) for at in (me.at, *path))
            gaps = [grid.distance(s, place, feared) or 0 for place in places]
            if gaps != sorted(gaps):
                yield refuse("frightened", who=me.id, source=feared.id or self.source)

    def _feared(self, s: Situation) -> Creature | None:
        return grid.source_of(s, self.effect) if self.effect else None
