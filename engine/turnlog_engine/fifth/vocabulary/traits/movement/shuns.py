"""`shuns: 30`: it steps no nearer its effect's maker, and within these feet only away."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.formats.glossary import Feet
from turnlog_engine.fifth.hooks.feature import settings
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.vocabulary.traits._word import Word
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.drafts import changed


@settings
class Shuns(Word):
    shorthand = "feet"

    feet: Feet

    def bars_path(self, s: Situation, me: Creature, path: Sequence[Cell]) -> Iterator[Refusal]:
        maker = s.creatures.get(self.effect.by) if self.effect else None
        if maker is None or maker.at is None:
            return
        gaps = [grid.distance(s, changed(me, at=at), maker) or 0 for at in (me.at, *path)]
        if any(b < a for a, b in pairwise(gaps)) or gaps[0] == gaps[-1] <= self.feet:
            yield refuse("barred", who=me.id, source=self.source)
