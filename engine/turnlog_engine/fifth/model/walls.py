"""Whether a straight line meets a wall, in exact integers.

Points here are in half squares, so that both corners and centres are whole numbers. Walls
are in squares, and may end anywhere: where some are off the grid, all is reckoned in thousandths.
"""

import functools
import itertools
import math
from collections.abc import Iterable, Iterator
from typing import cast

from turnlog_engine.fifth.model.shadows import Shadows

Point = tuple[int, int]
Segment = tuple[Point, Point]
Spot = tuple[float, float]
Line = tuple[Spot, Spot]
_FINE = 500
_BUCKET = 8
_FEW = 24
"""So many walls are quicker to look through than to look up."""
_SQUARES_SEARCHED = 16
_MOST_REMEMBERED = 50_000


def corner(square: Point) -> Point:
    return 2 * square[0], 2 * square[1]


def centre(square: Point) -> Point:
    return 2 * square[0] + 1, 2 * square[1] + 1


def footprint(at: Point, span: int) -> list[Point]:
    """The squares of a space, from the one at its north-west."""
    if span == 1:
        return [at]
    return [(at[0] + dx, at[1] + dy) for dy in range(span) for dx in range(span)]


def spread(squares: Iterable[Point], span: int) -> set[Point]:
    """Where a space of this side would take in any of these squares."""
    if span == 1:
        return set(squares)
    back = footprint((1 - span, 1 - span), span)
    return {(x + dx, y + dy) for x, y in squares for dx, dy in back}


class Walls:
    """Walls by bucket of the map, so that a line is tested only against those near it."""

    def __init__(self, walls: Iterable[Line]) -> None:
        self._buckets: dict[Point, list[Segment]] = {}
        self.segments = tuple(walls)
        whole = not any(x % 1 or y % 1 for wall in self.segments for x, y in wall)
        self._scale = 1 if whole else _FINE
        exact = [(self._end(a), self._end(b)) for a, b in self.segments if a != b]
        self._boxes = [(*_box(*wall), wall) for wall in exact]
        self._parted: dict[Segment, bool] = {}
        self._blockers: dict[Point, Segment] = {}
        """For a point, the wall that last cut a line to it, which will likely cut the next."""
        self._shadows = Shadows(2 * self._scale)
        self._near_by_span: dict[int, set[Point]] = {}
        self._stopped: dict[tuple[Point, Point, int], bool] = {}
        for wall in exact if len(exact) > _FEW else ():
            for bucket in _buckets(*wall, _BUCKET * self._scale):
                self._buckets.setdefault(bucket, []).append(wall)

    def __bool__(self) -> bool:
        return bool(self._boxes)

    def around(self, point: Point, reach: int) -> "Walls | None":
        """Itself, unless none comes so near to the point along both axes."""
        (x, y), reach = self._fine(point), reach * self._scale
        boxes = self._boxes
        near = (
            e[0] - reach <= x <= e[2] + reach and e[1] - reach <= y <= e[3] + reach for e in boxes
        )
        return self if self._buckets or any(near) else None

    def part(self, a: Point, b: Point) -> bool:
        """Whether one comes between the centres of two squares. Sight and aim ask this often."""
        parted = self._parted.get((a, b))
        if parted is None:
            if len(self._parted) > _MOST_REMEMBERED:
                self._parted = {}
            shadowed = self._is_shadowed(a, b) if self._buckets else False
            parted = shadowed or self.block(centre(a), centre(b))
            self._parted[a, b] = self._parted[b, a] = parted
        return parted

    def _is_shadowed(self, a: Point, b: Point) -> bool:
        """Whether a wall near either square plainly hides the other."""
        if self._shadows.hide(a, b) or self._shadows.hide(b, a):
            return True
        found, ends = False, (self._fine(centre(a)), self._fine(centre(b)))
        for eye, line in ((a, ends), (b, ends[::-1])):
            if wall := self._first_across(*line):
                self._shadows.add(eye, wall)
                found = True
        return found

    def _first_across(self, start: Point, end: Point) -> Segment | None:
        """It looks only a little way, and may pass one by."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        size, squares = _BUCKET * self._scale, max(abs(dx), abs(dy)) // (2 * self._scale)
        tried = None
        for n in range(0, min(squares, _SQUARES_SEARCHED), 2):
            bucket = (x + dx * n // squares) // size, (y + dy * n // squares) // size
            for wall in self._buckets.get(bucket, ()) if bucket != tried else ():
                if _cuts(wall, start, end):
                    return wall
            tried = bucket
        return None

    def stop(self, start: Point, end: Point, span: int) -> bool:
        """Whether a space of this side, stepping from square to square, meets or straddles one."""
        if span == 1 and start not in self.near(1):
            return False
        stopped = self._stopped.get((start, end, span))
        if stopped is None:
            if len(self._stopped) > _MOST_REMEMBERED:
                self._stopped = {}
            stopped = self._stopped[start, end, span] = self._stops(start, end, span)
        return stopped

    def _stops(self, start: Point, end: Point, span: int) -> bool:
        if end not in self.near(span):
            return False
        if start == end:
            return self.cut(footprint(end, span))
        if span == 1:
            return self.touch(centre(start), centre(end))
        # Larger spaces share these smaller questions with their neighbours.
        moves = map(self.stop, footprint(start, span), footprint(end, span), itertools.repeat(1))
        return self.stop(end, end, span) or any(moves)

    def cut(self, squares: list[Point]) -> bool:
        """Whether one runs through the space that these squares make."""
        beside = ((a, b) for a in squares for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)))
        return any(b in squares and self.touch(centre(a), centre(b)) for a, b in beside)

    def near(self, span: int) -> set[Point]:
        """All the squares into which a space of this side could not step without minding them."""
        if span not in self._near_by_span:
            self._near_by_span[span] = spread(self._beside, span)
        return self._near_by_span[span]

    @functools.cached_property
    def _beside(self) -> set[Point]:
        beside: set[Point] = set()
        for (x1, y1), (x2, y2) in self.segments:
            # A slanted wall is taken a square at a time, or its box would hold far too much.
            count = math.ceil(min(abs(x2 - x1), abs(y2 - y1))) or 1
            marks = ((x1 + (x2 - x1) * n / count, y1 + (y2 - y1) * n / count) for n in range(count))
            for a, b in itertools.pairwise((*marks, (x2, y2))):
                beside.update(itertools.product(_around(a[0], b[0]), _around(a[1], b[1])))
        return beside

    def _end(self, spot: Spot) -> Point:
        return round(2 * spot[0] * self._scale), round(2 * spot[1] * self._scale)

    def _fine(self, point: Point) -> Point:
        return point[0] * self._scale, point[1] * self._scale

    def screen(self, spot: Spot, square: Point) -> bool:
        """Whether one comes between a spot, which may be anywhere, and the centre of a square."""
        x, y = (2 * each * self._scale for each in spot)
        # Against walls on the grid the spot keeps its fractions, which sides can be told by too.
        exact = self._end(spot) if self._scale > 1 else cast(Point, (x, y))
        return self._block(exact, self._fine(centre(square)), None, None)

    def block(
        self, start: Point, end: Point, before: Point | None = None, after: Point | None = None
    ) -> bool:
        """Whether the line crosses a wall. Grazing a free end is not crossing; a joint is.

        An end that lies on a wall counts as being on the side of `before` or `after`.
        """
        if self._scale > 1:
            start, end = self._fine(start), self._fine(end)
            before, after = before and self._fine(before), after and self._fine(after)
        return self._block(start, end, before, after)

    def _block(self, start: Point, end: Point, before: Point | None, after: Point | None) -> bool:
        if start == end:
            return bool(before and after and _parts(start, before, after, self._rays(start)))
        for wall in (self._blockers.get(start), self._blockers.get(end)) if self._blockers else ():
            if wall and _cuts(wall, start, end):
                return True
        near = self._near(start, end)
        return self._is_blocked_by(near, start, end, before, after) if near else False

    def _is_blocked_by(
        self,
        near: Iterable[Segment],
        start: Point,
        end: Point,
        before: Point | None,
        after: Point | None,
    ) -> bool:
        touched: dict[Point, list[Point]] = {}
        for wall in near:
            first, second = _side(start, end, wall[0]), _side(start, end, wall[1])
            if first * second > 0:
                continue
            if first * second < 0 and _side(*wall, start) * _side(*wall, end) < 0:
                if self._buckets and len(self._blockers) < _MOST_REMEMBERED:
                    self._blockers[start] = self._blockers[end] = wall
                return True
            for tip, other, side in ((*wall, first), (wall[1], wall[0], second)):
                if not side and _between(start, end, tip) and tip not in (start, end):
                    touched.setdefault(tip, []).append(other)
        if touched and any(_parts(tip, start, end, others) for tip, others in touched.items()):
            return True
        return bool(
            (before and _parts(start, before, end, self._rays(start)))
            or (after and _parts(end, start, after, self._rays(end)))
        )

    def touch(self, start: Point, end: Point) -> bool:
        """Whether the line meets a wall at all. A body cannot graze one."""
        if self._scale > 1:
            start, end = self._fine(start), self._fine(end)
        for a, b in self._near(start, end):
            first, second = _side(start, end, a), _side(start, end, b)
            if first == second == 0:
                if _between(start, end, a) or _between(start, end, b) or _between(a, b, start):
                    return True
            elif first * second <= 0 and _side(a, b, start) * _side(a, b, end) <= 0:
                return True
        return False

    def _near(self, start: Point, end: Point) -> Iterable[Segment]:
        if self._buckets:
            return self._by_buckets(start, end)
        left, top, right, bottom = _box(start, end)
        return [
            wall
            for x1, y1, x2, y2, wall in self._boxes
            if x1 <= right and left <= x2 and y1 <= bottom and top <= y2
        ]

    def _by_buckets(self, start: Point, end: Point) -> Iterator[Segment]:
        """As they are asked for, since on a large map the first few mostly settle it."""
        for each in _buckets(start, end, _BUCKET * self._scale):
            yield from self._buckets.get(each, ())

    def _rays(self, point: Point) -> list[Point]:
        """The far ends of the walls that run from a point."""
        through = (
            w for w in self._near(point, point) if not _side(*w, point) and _between(*w, point)
        )
        return [tip for wall in through for tip in wall if tip != point]


def pierced(walls: Iterable[Line], steps: Iterable[Segment]) -> list[Line]:
    """Walls, by their corners, less the side that each of these straight steps crosses."""
    left = list(walls)
    for a, b in steps:
        low = max(a, b)
        high = (low[0], low[1] + 1) if a[1] == b[1] else (low[0] + 1, low[1])
        for wall in [each for each in left if not _side(*each, low) and not _side(*each, high)]:
            if min(wall) <= low and high <= max(wall):
                left.remove(wall)
                left += [(p, q) for p, q in ((min(wall), low), (high, max(wall))) if p != q]
    return left


def _around(a: float, b: float) -> range:
    """Along one axis, the squares from which a step could meet what lies between two places."""
    return range(math.ceil(min(a, b) - 1.501), math.floor(max(a, b) + 0.501) + 1)


def _box(a: Point, b: Point) -> tuple[int, int, int, int]:
    """Left, top, right and bottom."""
    (x1, y1), (x2, y2) = a, b
    if x1 > x2:
        x1, x2 = x2, x1
    return (x1, y1, x2, y2) if y1 <= y2 else (x1, y2, x2, y1)


def _side(a: Spot, b: Spot, point: Spot) -> float:
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def _cuts(wall: Segment, start: Point, end: Point) -> bool:
    """Whether they cross, and neither at an end."""
    ((ax, ay), (bx, by)), (x1, y1), (x2, y2) = wall, start, end
    dx, dy = x2 - x1, y2 - y1
    if (dx * (ay - y1) < dy * (ax - x1)) == (dx * (by - y1) < dy * (bx - x1)):
        return False  # As for most: the whole wall is on one side of the line.
    wide, tall = bx - ax, by - ay
    first, near = dx * (ay - y1) - dy * (ax - x1), wide * (y1 - ay) - tall * (x1 - ax)
    turn = dx * tall - dy * wide
    return first * (first + turn) < 0 and near * (near - turn) < 0


def _between(a: Point, b: Point, point: Point) -> bool:
    """For a point on the line through the two."""
    return (a[0] - point[0]) * (b[0] - point[0]) + (a[1] - point[1]) * (b[1] - point[1]) <= 0


def _parts(pivot: Point, a: Point, b: Point, tips: list[Point]) -> bool:
    """Whether walls from `pivot` to `tips` stand between `a` and `b` whichever way one turns."""
    if len(tips) < 2:
        return False
    turn = _side(pivot, a, b)
    if not turn and not _between(a, b, pivot):
        return False
    if turn < 0:
        a, b = b, a
    inner = outer = False
    for tip in tips:
        from_a, to_b = _side(pivot, a, tip), _side(pivot, tip, b)
        inner |= from_a > 0 and to_b > 0
        outer |= from_a < 0 or to_b < 0
    return inner and outer


def _buckets(start: Point, end: Point, size: int) -> Iterator[Point]:
    (x1, y1), (x2, y2) = sorted((start, end))
    for column in range(int(x1 // size), int(x2 // size) + 1):
        low, high = y1, y2
        if x1 != x2:
            left, right = max(x1, column * size), min(x2, (column + 1) * size)
            low, high = (math.floor(y1 + (y2 - y1) * (x - x1) / (x2 - x1)) for x in (left, right))
        for row in range(int(min(low, high) // size), int(max(low, high) // size) + 1):
            yield column, row
