"""All the squares whose centres are in line of sight from one centre.

Walls are cut into the strips between one row's centres and the next row's. A line to a centre
passes through whole strips, so each strip in turn only narrows the directions that are still open.
Here a centre has whole coordinates, and a direction is so many columns for each row.
"""

import functools
import math
import weakref
from bisect import bisect_left
from collections.abc import Iterable

from turnlog_engine.fifth.model.rows import Run
from turnlog_engine.fifth.model.walls import Line, Point, Spot, Walls

_Piece = tuple[float, float, float, float, float, float]
"""Its least and its greatest x, and its two ends."""
_Strip = tuple[list[float], list[_Piece]]
"""Its pieces from left to right, after the least x of each."""
_Open = list[tuple[float, float]]
_Limits = tuple[int, int, int, int]
"""The first and the last column, and the first and the last row."""
_WIDEST_PIECE = 2.0
_HAIR = 1e-9
"""Each shadow is this much wider, so that no line slips through a joint."""
_MOST_REMEMBERED = 2_000
_indexes: "weakref.WeakKeyDictionary[Walls, _Strips]" = weakref.WeakKeyDictionary()


def in_view(walls: Walls, eye: Point, limits: _Limits) -> list[Run]:
    strips = _indexes.get(walls)
    if strips is None:
        strips = _indexes[walls] = _Strips(walls.segments)
    return strips.in_view(eye, limits)


class _Strips:
    def __init__(self, walls: Iterable[Line]) -> None:
        by_row: dict[int, list[_Piece]] = {}
        for wall in (each for each in walls if each[0] != each[1]):
            for row, piece in _pieces(wall):
                by_row.setdefault(row, []).append(piece)
        ordered = {row: sorted(pieces) for row, pieces in by_row.items()}
        self._strips = {row: ([e[0] for e in pieces], pieces) for row, pieces in ordered.items()}
        self._views: dict[tuple[Point, _Limits], list[Run]] = {}

    def in_view(self, eye: Point, limits: _Limits) -> list[Run]:
        found = self._views.get((eye, limits))
        if found is None:
            if len(self._views) > _MOST_REMEMBERED:
                self._views = {}
            found = self._own_row(eye, limits)
            self._sweep(eye, limits, 1, found)
            self._sweep(eye, limits, -1, found)
            self._views[eye, limits] = found
        return found

    def _own_row(self, eye: Point, limits: _Limits) -> list[Run]:
        (x, y), (first, last, _, _) = eye, limits
        for row in (y - 1, y):
            for _, _, x1, y1, x2, y2 in self._strips.get(row, ((), ()))[1]:
                if y1 == y or y2 == y:
                    at = x1 if y1 == y else x2
                    if x < at <= last:
                        last = math.ceil(at) - 1
                    elif first <= at < x:
                        first = math.floor(at) + 1
        return [(y, first, last + 1)]

    def _sweep(self, eye: Point, limits: _Limits, way: int, found: list[Run]) -> None:
        """Down the map for a `way` of 1, and up it for -1."""
        (x, y), (first, last, top, bottom) = eye, limits
        left, right = first - x, last - x
        # All in floats, as Python is slow at sums in which they are mixed with whole numbers.
        least, most, spot, depth = float(left), float(right), (float(x), float(y)), 0.0
        clear: _Open = [(least - 0.5, most + 0.5)]
        for row in range(y + way, bottom + 1 if way > 0 else top - 1, way):
            depth += 1.0
            if strip := self._strips.get(row - 1 if way > 0 else row):
                clear = _narrowed(clear, strip, spot, float(way), depth)
            kept = []
            for each in clear:
                low, high = each[0] * depth, each[1] * depth
                if low <= most and high >= least:
                    kept.append(each)
                    start = left if low < least else math.ceil(low)
                    end = right if high > most else math.floor(high)
                    if start <= end:
                        found.append((row, x + start, x + end + 1))
            if not (clear := kept):
                return


def _narrowed(clear: _Open, strip: _Strip, eye: Spot, way: float, depth: float) -> _Open:
    (x, y), (lefts, pieces), still = eye, strip, []
    for low, high in clear:
        least = x + low * (depth if low < 0.0 else depth - 1.0)
        most = x + high * (depth if high > 0.0 else depth - 1.0)
        near = pieces[bisect_left(lefts, least - _WIDEST_PIECE) : bisect_left(lefts, most + _HAIR)]
        shadows = []
        for _, right, x1, y1, x2, y2 in near:
            if right >= least:
                one = (x1 - x) / ((y1 - y) * way or _HAIR)
                other = (x2 - x) / ((y2 - y) * way or _HAIR)
                shadows.append((one, other) if one < other else (other, one))
        shadows.sort()
        for start, end in shadows:
            if start > high:
                break
            if start - _HAIR > low:
                still.append((low, start - _HAIR))
            if end + _HAIR > low:
                low = end + _HAIR
        if low < high:
            still.append((low, high))
    return still


@functools.lru_cache(maxsize=50_000)
def _pieces(wall: Line) -> list[tuple[int, _Piece]]:
    """Remembered, as all but one wall stay when a door swings."""
    (y1, x1), (y2, x2) = sorted((round(y - 0.5, 3), round(x - 0.5, 3)) for x, y in wall)
    found = []
    # One that lies along a row's centres hides that row from both sides.
    for row in range(math.ceil(y1) - 1, math.floor(y1) + 1) if y1 == y2 else _rows(y1, y2):
        top, bottom = max(y1, float(row)), min(y2, row + 1.0)
        start, end = x1, x2
        if y1 != y2:
            start, end = (x1 + (x2 - x1) * (y - y1) / (y2 - y1) for y in (top, bottom))
        count = math.ceil(abs(end - start) / _WIDEST_PIECE) or 1
        a = start, top
        for n in range(1, count + 1):
            part = start + (end - start) * n / count, top + (bottom - top) * n / count
            b = part if n < count else (end, bottom)
            found.append((row, (min(a[0], b[0]), max(a[0], b[0]), *a, *b)))
            a = b
    return found


def _rows(top: float, bottom: float) -> range:
    return range(math.floor(top), math.ceil(bottom))
