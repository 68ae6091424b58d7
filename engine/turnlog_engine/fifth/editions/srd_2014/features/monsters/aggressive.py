"""Aggressive."""

from collections.abc import Iterator, Sequence

from turnlog_engine.fifth.battlefield import grid, presence
from turnlog_engine.fifth.editions.srd_2014.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.movement import movement
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import freeze
from turnlog_events.drafts import changed


class Aggressive(Usable):
    """A bonus action gives it its speed again, for moves that end nearer a foe that it sees."""

    power = Power("bonus", do=freeze([{"take": "dash"}]))

    def plan(self, s: Situation, me: Creature, use: PowerUse) -> Iterator[Refusal]:
        if not _foes(s, me):
            yield refuse("must-see", "toward-a-foe", who=me.id, what=self.source)

    def minds_path(self, s: Situation, me: Creature) -> bool:
        return bool(s.turn.count(me.id, "bonus", self.source))

    def bars_path(self, s: Situation, me: Creature, path: Sequence[Cell]) -> Iterator[Refusal]:
        if not self.minds_path(s, me):
            return
        # One of its dashes is this one, and stands here for the movement that it had anyway.
        own = me.speeds.get(movement.mode_of(me), 0) * economy.has_done(s, me.id, "dash")
        there = changed(me, at=path[-1])
        gaps = ((grid.distance(s, there, foe), grid.distance(s, me, foe)) for foe in _foes(s, me))
        nearer = any(after is None or after < (before or 0) for after, before in gaps)
        if s.turn.moved + 5 * len(path) > own and not nearer:
            yield refuse("no-movement", "toward-a-foe", who=me.id, what=self.source)


def _foes(s: Situation, me: Creature) -> list[Creature]:
    return [each for each in presence.enemies(s, me) if me.sees(each)]
