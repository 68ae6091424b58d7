"""Large sets of squares, kept row by row."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator

from turnlog_engine.fifth.model.walls import Point
from turnlog_events.data import EMPTY, FrozenDict

Rows = FrozenDict[int, tuple[int, ...]]
"""For each row, the columns at which its stretches begin and end: `(3, 6)` is 3, 4 and 5."""
Run = tuple[int, int, int]
"""A row, a first column, and the column after the last."""


def has(rows: Rows, square: Point) -> bool:
    return bisect_right(rows.get(square[1], ()), square[0]) % 2 == 1


def runs(rows: Rows) -> list[Run]:
    return [
        (y, edges[n - 1], edges[n]) for y, edges in rows.items() for n in range(1, len(edges), 2)
    ]


def squares(some: Iterable[Run]) -> Iterator[Point]:
    return ((x, y) for y, start, end in some for x in range(start, end))


def singly(some: Iterable[Point]) -> Iterator[Run]:
    return ((y, x, x + 1) for x, y in some)


def plus(rows: Rows, more: Iterable[Run]) -> Rows:
    grown = dict(rows)
    for y, start, end in more:
        if edges := grown.get(y):
            low, high = bisect_left(edges, start), bisect_right(edges, end)
            grown[y] = edges[:low] + (start, end)[low % 2 : 2 - high % 2] + edges[high:]
        else:
            grown[y] = start, end
    return FrozenDict(grown)


def of(some: Iterable[Run]) -> Rows:
    return plus(EMPTY, sorted(some))


def outside(rows: Rows, some: Iterable[Run]) -> list[Run]:
    """The parts of these runs that it lacks."""
    return _parts(rows, some, 0)


def inside(rows: Rows, some: Iterable[Run]) -> list[Run]:
    return _parts(rows, some, 1)


def gained(old: Rows, new: Rows) -> list[Run]:
    differing = FrozenDict({y: edges for y, edges in new.items() if old.get(y) != edges})
    return outside(old, runs(differing))


def bounds(rows: Rows) -> tuple[int, int, int, int]:
    """Left, top, width and height. It must have a square."""
    left, top = min(edges[0] for edges in rows.values()), min(rows)
    return left, top, max(edges[-1] for edges in rows.values()) - left, max(rows) + 1 - top


def boxes(rows: Rows) -> tuple[tuple[int, int, int, int], ...]:
    """Rectangles, each as its left, top, width and height."""
    tops: dict[Run, int] = {}
    for y, start, end in sorted(runs(rows)):
        tops[y, start, end] = tops.pop((y - 1, start, end), y)
    return tuple((start, top, end - start, y + 1 - top) for (y, start, end), top in tops.items())


def _parts(rows: Rows, some: Iterable[Run], parity: int) -> list[Run]:
    found = []
    for run in some:
        y, start, end = run
        edges = rows.get(y, ())
        low = bisect_right(edges, start)
        if low < len(edges) and edges[low] < end:
            marks = (start, *edges[low : bisect_left(edges, end)], end)
            for n in range((low + parity) % 2, len(marks) - 1, 2):
                found.append((y, marks[n], marks[n + 1]))
        elif low % 2 == parity:
            found.append(run)
    return found
