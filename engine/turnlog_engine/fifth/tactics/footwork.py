"""Where a creature goes: into reach, after a distant foe, or back out of harm's way."""

import functools
import itertools
import math
from collections.abc import Iterator

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.battlefield.paths import Ground, Place, is_diagonal
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.movement import destinations, movement
from turnlog_engine.fifth.tactics.outlook import Outlook, Step
from turnlog_events.drafts import changed

SAFE_GAP = 20
"""One who shoots backs away from a foe who is nearer than this."""
_LONGEST_DETOUR = 150
_MOST_TRIED = 3


def _apart(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


class Footwork:
    def __init__(self, view: Outlook) -> None:
        self._view, self._s = view, view.s
        self._me = me = movement.mover(view.s, view.me)
        self._mode = movement.mode_here(view.s, me)
        self.speed = movement.speed_for(me, self._mode) if me.at else 0
        feet = movement.most_feet(view.s, me, self._mode) if me.at else 0
        self.feet = min(feet, destinations.FURTHEST_LISTED)
        self._squares: dict[int, dict[Cell, int]] = {}

    @functools.cached_property
    def _ground(self) -> Ground:
        return movement.ground(self._s, self._me, self._mode, paced=True)

    @property
    def _here(self) -> Place:
        assert self._me.at
        return Place(self._me.at, self._me.height)

    def _within(self, feet: int) -> dict[Cell, int]:
        if feet not in self._squares:
            diagonals = movement.diagonals(self._s, self._me)
            self._squares[feet] = self._ground.within(self._here, diagonals, feet)
        return self._squares[feet]

    def _is_exposed(self, at: Cell) -> bool:
        """Whether an area lies there that was not laid to spare it."""
        s, me = self._s, self._me
        zones = (e for e in s.zones if e.zone and e.on != me.id and me.id not in e.zone.spared)
        return any(grid.covers(s, each, at) for each in zones)

    def into_reach(self, it: Creature, reach: int) -> Iterator[Step]:
        """Moves of this turn that end within reach of it, with nothing in between."""
        s, me = self._s, self._me
        if it.at is None or not self.feet:
            return
        least = max(self._view.gaps[it.id] - reach, 5)
        farthest = reach // 5 + max(me.kit.span, it.kit.span)
        x, y = it.at
        # On open ground the shortest search finds it, and the whole one is not needed.
        for feet in sorted({least, self.feet}) if least <= self.feet else ():
            near = [e for e in self._within(feet).items() if _apart(e[0], it.at) <= farthest]
            near.sort(key=lambda e: (e[1], abs(e[0][0] - x) + abs(e[0][1] - y), e[0]))
            fitting = (at for at, _ in near if grid.near(s, changed(me, at=at), it, reach))
            found = sorted(itertools.islice(fitting, _MOST_TRIED), key=self._is_exposed)
            yield from ({"move": at} for at in found)

    def after(self, it: Creature) -> Iterator[Step]:
        """As far as it gets along the shortest way to it, or else to a door that is shut."""
        s, me = self._s, self._me
        if it.at is None or me.at is None or not self.feet:
            return
        free = me.speeds.get("fly") or s.board.underwater
        height = it.height if free else max(me.height, 0)
        span, (x, y) = me.kit.span, it.at
        ring = grid.footprint((x - span, y - span), it.kit.span + span + 1)
        level = changed(it, height=height)
        beside = [at for at in ring if grid.near(s, changed(me, at=at, height=height), level)]
        if me.at in beside and height == me.height:
            return
        if way := self._way(beside, height):
            yield from self._along(way)
        else:
            yield from self._to_a_door()

    def _to_a_door(self) -> Iterator[Step]:
        s, me = self._s, self._me
        shut = {id_: door for id_, door in s.board.doors.items() if not (door.open or door.locked)}
        yield from ({"open": id_} for id_, e in shut.items() if grid.touches(s, me, e.between))
        corners = sorted({(int(x), int(y)) for e in shut.values() for x, y in e.between})
        for x, y in sorted(corners, key=lambda at: _apart(at, self._here.at))[: 2 * _MOST_TRIED]:
            around = grid.footprint((x - me.kit.span, y - me.kit.span), me.kit.span + 1)
            if me.at not in around and (way := self._way(around, me.height)):
                yield from self._along(way)

    def _way(self, goals: list[Cell], height: int) -> list[Place] | None:
        here, ground = self._here, self._ground
        free = (at for at in goals if not ground.sharing(Place(at, height)))
        for goal in sorted(free, key=lambda at: math.dist(at, here.at))[:1]:
            budget = 5 * _apart(goal, here.at) + abs(height - here.height) + _LONGEST_DETOUR
            for _, way in ground.search(here, goal, height, 0, budget):
                return way
        return None

    def _along(self, way: list[Place]) -> Iterator[Step]:
        ground, here, left = self._ground, self._here, self.feet
        diagonals, stops = movement.diagonals(self._s, self._me), []
        for start, end in itertools.pairwise((here, *way)):
            left -= ground.cost(start, end, diagonals) or 5
            diagonals += is_diagonal(start, end)
            if left < 0:
                break
            if not ground.sharing(end):
                stops.append(end)
        for at, height in stops[: -_MOST_TRIED - 1 : -1]:
            yield {"move": at} if height == here.height else {"move": at, "height": height}

    def back(self, reach: int) -> Iterator[Step]:
        """Further from the foes, to where it can still reach the nearest."""
        s, me, foes = self._s, self._me, [each for each in self._view.foes if each.at]
        if not foes or not self.feet or (now := self._view.gaps[foes[0].id]) >= SAFE_GAP:
            return
        cells = [cell for each in foes[:4] for cell in grid.squares(each)]
        ranked = sorted(
            (-min(5 * min([_apart(at, cell) for cell in cells]), SAFE_GAP), cost, at)
            for at, cost in self._within(min(self.feet, SAFE_GAP - now + 5)).items()
        )
        further = (at for gap, _, at in ranked if -gap > now and not self._is_exposed(at))
        fitting = (at for at in further if grid.near(s, changed(me, at=at), foes[0], reach))
        for at in itertools.islice(fitting, 1):
            if (grid.distance(s, changed(me, at=at), foes[0]) or 0) > now:
                yield {"move": at}
