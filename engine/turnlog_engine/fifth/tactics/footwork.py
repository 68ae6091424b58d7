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
from turnlog_engine.fifth.tactics import dangers
from turnlog_engine.fifth.tactics.outlook import Outlook, Step
from turnlog_events.drafts import changed

SAFE_GAP = 20
"""One who shoots backs away from a foe who is nearer than this."""
_LONGEST_DETOUR = 150
_MOST_TRIED = 3


def _apart(one: Cell, other: Cell) -> int:
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    return across if across > down else down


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

    @functools.cached_property
    def _dangers(self) -> dangers.Dangers | None:
        found = dangers.of(self._s, self._me) if self._s.zones else None
        return found if found and found.squares else None

    def within(self, feet: int) -> dict[Cell, int]:
        """The squares that it can get to and enter no harmful area, nearest first, with costs."""
        if feet not in self._squares:
            diagonals = movement.diagonals(self._s, self._me)
            bars = self._dangers.is_entered if self._dangers else None
            self._squares[feet] = self._ground.within(self._here, diagonals, feet, bars)
        return self._squares[feet]

    def to(self, at: Cell) -> Iterator[Step]:
        """To one of those squares. Among harmful areas, it names each square of the way."""
        if self._dangers is None:
            yield {"move": at}
            return
        here, bars = self._here, self._dangers.is_entered
        diagonals = movement.diagonals(self._s, self._me)
        ways = self._ground.search(here, at, here.height, diagonals, self.feet, bars)
        for _, way in itertools.islice(ways, 1):
            yield {"move": tuple(each.at for each in way)}

    def is_fit(self, at: Cell) -> bool:
        """Whether it can be put there, on level ground that is free and harmless."""
        ground = self._ground
        unfit = ground.sharing(Place(at)) or ground.floor(at) or ground.straddles(at)
        return not unfit and not (self._dangers and at in self._dangers.squares)

    def out_of_danger(self) -> Iterator[Step]:
        """Out of an area that harms those who stay in it. It does not leave a foe's side."""
        if not self.feet or not self._dangers or self._me.at not in self._dangers.lasting:
            return
        s, me, view = self._s, self._me, self._view
        beside = [each for each in view.foes if view.gaps[each.id] <= 5]

        def stays_close(at: Cell) -> bool:
            return all(grid.near(s, changed(me, at=at), each) for each in beside)

        safe = (at for at in self.within(self.feet) if at not in self._dangers.squares)
        for at in itertools.islice(filter(stays_close, safe), _MOST_TRIED):
            yield from (step for step in self.to(at) if all(map(stays_close, step["move"])))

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
            near = [e for e in self.within(feet).items() if _apart(e[0], it.at) <= farthest]
            near.sort(key=lambda e: (e[1], abs(e[0][0] - x) + abs(e[0][1] - y), e[0]))
            fitting = (at for at, _ in near if grid.near(s, changed(me, at=at), it, reach))
            found = sorted(itertools.islice(fitting, _MOST_TRIED), key=self._is_exposed)
            yield from (step for at in found for step in self.to(at))

    def after(self, it: Creature, *, bold: bool) -> Iterator[Step]:
        """As far as it gets along the shortest way to it, or else to a door that is shut.

        It goes round harmful areas. Only if it is `bold` does it cross one that leaves no way.
        """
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
        yield from self._toward(beside, height, bold=bold)

    def onto(self, at: Cell) -> Iterator[Step]:
        """As `after`, but until its own space covers that square."""
        span, (x, y) = self._me.kit.span, at
        covering = grid.footprint((x - span + 1, y - span + 1), span)
        if self.feet and self._me.at not in covering:
            yield from self._toward(covering, max(self._me.height, 0), bold=False)

    def _toward(self, goals: list[Cell], height: int, *, bold: bool) -> Iterator[Step]:
        if way := self._dangers and self._way(goals, height, self._dangers):
            yield from self._along(way)
        elif self._dangers and not bold:
            return
        elif way := self._way(goals, height):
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

    def _way(
        self, goals: list[Cell], height: int, shunned: dangers.Dangers | None = None
    ) -> list[Place] | None:
        here, ground = self._here, self._ground
        bars, unfit = None, set[Cell]()
        if shunned:
            bars, unfit = shunned.is_entered, shunned.squares
        elif self._dangers:
            bars, unfit = self._dangers.is_barred, self._dangers.barred
        safe = (at for at in goals if at not in unfit)
        free = (at for at in safe if not ground.sharing(Place(at, height)))
        for goal in sorted(free, key=lambda at: math.dist(at, here.at))[:1]:
            budget = 5 * _apart(goal, here.at) + abs(height - here.height) + _LONGEST_DETOUR
            # The way takes several turns, so what is left of its speeds on this one is no limit.
            for _, way in ground.search(here, goal, height, 0, budget, bars, gone=-budget):
                return way
        return None

    def _along(self, way: list[Place]) -> Iterator[Step]:
        ground, here, spent = self._ground, self._here, 0
        diagonals, stops = movement.diagonals(self._s, self._me), []
        for start, end in itertools.pairwise((here, *way)):
            cost = ground.cost(start, end, diagonals, spent)
            if cost is None or (spent := spent + cost) > self.feet:
                break
            diagonals += is_diagonal(start, end)
            if not ground.sharing(end):
                stops.append(end)
        for stop in stops[: -_MOST_TRIED - 1 : -1]:
            if stop.height != here.height:
                yield {"move": stop.at, "height": stop.height}
            elif self._dangers:
                yield {"move": tuple(each.at for each in way[: way.index(stop) + 1])}
            else:
                yield {"move": stop.at}

    def back(self, reach: int) -> Iterator[Step]:
        """Further from the foes, to where it can still reach the nearest."""
        s, me, foes = self._s, self._me, [each for each in self._view.foes if each.at]
        if not foes or not self.feet or (now := self._view.gaps[foes[0].id]) >= SAFE_GAP:
            return
        within = self.within(min(self.feet, SAFE_GAP - now + 5))
        # Those who are further off are no danger to any square that it can get to.
        here, theirs = self._here.at, [cell for each in foes[:4] for cell in grid.squares(each)]
        cells = [each for each in theirs if 5 * _apart(each, here) < 2 * SAFE_GAP + 5 - now]
        ranked = sorted(
            (-min([SAFE_GAP, *[5 * _apart(at, cell) for cell in cells]]), cost, at)
            for at, cost in within.items()
        )
        further = (at for gap, _, at in ranked if -gap > now and not self._is_exposed(at))
        fitting = (at for at in further if grid.near(s, changed(me, at=at), foes[0], reach))
        for at in itertools.islice(fitting, 1):
            if (grid.distance(s, changed(me, at=at), foes[0]) or 0) > now:
                yield from self.to(at)
