"""`driven: away`: on its turn it moves only so, and as the turn ends it goes as far as it can."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.battlefield.paths import Place
from turnlog_engine.fifth.hooks.feature import settings
from turnlog_engine.fifth.hooks.listening import notices
from turnlog_engine.fifth.hooks.moments import TurnEnding
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.movement import movement
from turnlog_engine.fifth.vocabulary.traits._word import Word
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.drafts import changed


@settings
class Driven(Word):
    shorthand = "way"
    way: Literal["away", "toward", "chosen"]
    """From or to the maker of its effect; or the compass point that was its power's `choice`."""
    dashes: bool = False

    def bars_path(self, s: Situation, me: Creature, path: Sequence[Cell]) -> Iterator[Refusal]:
        if me.at and self._goal(s) and self.holds(s, me):
            gains = [self._gain(s, me, at) for at in (me.at, *path)]
            if any(later < earlier for earlier, later in itertools.pairwise(gains)):
                yield refuse("barred", who=me.id, source=self.source)

    @notices
    def on_turn_ending(self, t: Table, me: Creature, moment: TurnEnding) -> None:
        s = t.state
        if moment.creature != me.id or not self._goal(s) or not self.holds(s, me):
            return
        if any(movement.objections(s, me)) or not any(me.speeds.values()):
            return
        if self.dashes and not any(economy.objections(s, me, "action", "dash")):
            economy.pay(t, me.id, "action", "dash")
        go(t, me, lambda at: self._gain(s, me, at), self.source)

    def _goal(self, s: Situation) -> Creature | Cell | None:
        if self.effect is None:
            return None
        if self.way == "chosen":
            return grid.HEADINGS.get(self.effect.data.choice or "")
        return grid.source_of(s, self.effect)

    def _gain(self, s: Situation, me: Creature, at: Cell) -> int:
        goal = self._goal(s)
        if not isinstance(goal, Creature):
            return along(me, goal or (0, 0), at)
        gap = grid.distance(s, changed(me, at=at), goal) or 0
        return gap if self.way == "away" else -gap


def along(me: Creature, heading: Cell, at: Cell) -> int:
    """How far a square is along a heading, less how far it is aside."""
    dx, dy = (to - start for to, start in zip(at, me.at or at, strict=True))
    return dx * heading[0] + dy * heading[1] - abs(dx * heading[1] - dy * heading[0])


def go(
    t: Table, me: Creature, gain: Callable[[Cell], int], source: str, *, free: bool = False
) -> None:
    """By the shortest way to where `gain` is greatest: with the movement left, or `free` of it."""
    s, mode = t.state, movement.mode_of(me)
    left, start = me.speeds.get(mode, 0) if free else movement.feet_left(s, me, mode), me.at
    if start is None:
        if left:
            t.leave_to_gm(me.id, source, "pushed-without-map")
        return
    ground = movement.ground(s, me, mode)
    ways = ground.search(Place(start, me.height), None, me.height, movement.diagonals(s, me), left)

    def merit(way: list[Place]) -> tuple[int, int, int]:
        at = way[-1].at if way else start
        return gain(at), -len(way), -abs(at[0] - start[0]) - abs(at[1] - start[1])

    open_ = (way for _, way in ways if not way or not ground.sharing(way[-1]))
    movement.walk(t, me.id, max(open_, key=merit, default=[]), mode, free=free)
