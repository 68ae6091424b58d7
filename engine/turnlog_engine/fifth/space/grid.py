"""Where creatures stand, and how far apart."""

import math
from collections.abc import Collection, Iterator
from typing import get_args

from turnlog_engine.fifth.glossary import FARTHEST_SQUARE, Compass
from turnlog_engine.fifth.sheet import Sheet
from turnlog_engine.fifth.space.board import Cell
from turnlog_engine.fifth.space.walls import Point, Walls, centre
from turnlog_engine.fifth.state import Creature, Effect, Kit, State

HEADINGS: dict[str, Cell] = dict(
    zip(
        get_args(Compass),
        ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)),
        strict=True,
    )
)
_NOBODY = Kit(Sheet("", ""))


def nobody_at(square: Cell, height: int = 0) -> Creature:
    """A stand-in, for measuring to a square as to a creature."""
    return Creature("", _NOBODY, at=square, height=height)


def footprint(at: Cell, span: int) -> list[Cell]:
    return [(at[0] + dx, at[1] + dy) for dy in range(span) for dx in range(span)]


def squares(me: Creature) -> list[Cell]:
    return footprint(me.at, me.sheet.span) if me.at else []


def middle(me: Creature) -> Point:
    assert me.at
    return 2 * me.at[0] + me.sheet.span, 2 * me.at[1] + me.sheet.span


def feet(s: State, *steps: int) -> int:
    """The length of a move of so many squares along each axis."""
    *_, second, most = sorted((0, *steps))
    return 5 * (most + second // 2 if s.book.options.diagonals == "alternate" else most)


def distance(s: State, a: Creature, b: Creature) -> int | None:
    """Between their nearest squares, so 5 when adjacent. None where either has no position."""
    if a.at is None or b.at is None:
        return None
    span_a, span_b = a.kit.sheet.span, b.kit.sheet.span
    starts = zip((*a.at, a.height // 5), (*b.at, b.height // 5), strict=True)
    return feet(s, *[max(p - q - span_b + 1, q - p - span_a + 1, 0) for p, q in starts])


def within(s: State, a: Creature, b: Creature, reach: int) -> bool:
    """Without positions nothing is out of range."""
    gap = distance(s, a, b)
    return gap is None or gap <= reach


def near(s: State, a: Creature, b: Creature, reach: int = 5) -> bool:
    """Known to be this close, with no wall between. Without positions nobody is."""
    gap = distance(s, a, b)
    return gap is not None and gap <= reach and in_line(s, a, b)


def to_corner(s: State, me: Creature, point: Cell) -> int:
    """To the nearest of the four squares that meet there."""
    around = footprint((point[0] - 1, point[1] - 1), 2)
    return min(distance(s, me, nobody_at(square)) or 0 for square in around)


def walls(s: State) -> Walls:
    found: Walls | None = s.memo.get("walls")
    if found is None:
        raised = [wall for effect in s.zones if effect.zone for wall in effect.zone.walls]
        found = s.memo["walls"] = Walls((*s.board.walls, *raised)) if raised else s.board.barriers
    return found


def open_lines(s: State, a: Creature, b: Creature) -> Iterator[tuple[Cell, Cell]]:
    """The pairs of their squares whose centres no wall comes between."""
    barriers = walls(s)
    for mine in squares(a):
        for theirs in squares(b):
            if not barriers or not barriers.block(centre(mine), centre(theirs)):
                yield mine, theirs


def in_line(s: State, a: Creature, b: Creature) -> bool:
    return a.at is None or b.at is None or not walls(s) or any(open_lines(s, a, b))


def crossed(start: Point, end: Point, cell: Cell, span: int = 1) -> bool:
    """Whether a line passes through the inside of a creature's space."""
    left, top, size = 2 * cell[0], 2 * cell[1], 2 * span
    (x1, y1), (x2, y2) = start, end
    if max(x1, x2) <= left or min(x1, x2) >= left + size:
        return False
    if max(y1, y2) <= top or min(y1, y2) >= top + size:
        return False
    sides = [
        (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)
        for x in (left, left + size)
        for y in (top, top + size)
    ]
    return min(sides) < 0 < max(sides)


def heading(start: Point, end: Point) -> str | None:
    """The nearest of the eight compass points."""
    if start == end:
        return None
    eighths = round(math.atan2(end[1] - start[1], end[0] - start[0]) / (math.pi / 4))
    return list(HEADINGS)[eighths % 8]


def occupant(s: State, square: Cell, height: int = 0) -> Creature | None:
    spot = nobody_at(square, height)
    return next((each for each in s.living() if distance(s, each, spot) == 0), None)


def covers(s: State, effect: Effect, cell: Cell) -> bool:
    zone = effect.zone
    if zone is None:
        return False
    if zone.squares or not zone.radius:
        return cell in zone.cells
    return near(s, s[effect.on], nobody_at(cell, s[effect.on].height), zone.radius)


def in_zone(s: State, effect: Effect, me: Creature) -> bool:
    if effect.zone and (me.id in effect.zone.inside or (effect.zone.radius and me.id == effect.on)):
        return True
    return any(covers(s, effect, cell) for cell in squares(me))


def zone_squares(s: State, effect: Effect) -> Collection[Cell]:
    zone, bearer = effect.zone, s[effect.on]
    if zone is None or zone.squares or bearer.at is None:
        return zone.cells if zone else ()
    reach = zone.radius // 5
    around = footprint((bearer.at[0] - reach, bearer.at[1] - reach), 2 * reach + bearer.sheet.span)
    return [cell for cell in around if covers(s, effect, cell)]


def flanks(s: State, a: Creature, b: Creature, target: Creature) -> bool:
    """Whether they stand next to it on opposite sides or corners."""
    if not (target.at and near(s, a, target) and near(s, b, target)):
        return False
    start, span = target.at, target.sheet.span

    def sides(me: Creature) -> set[tuple[int, ...]]:
        return {
            tuple((at >= low + span) - (at < low) for at, low in zip(cell, start, strict=True))
            for cell in squares(me)
        }

    return any((-x, -y) in sides(b) for x, y in sides(a) if x or y)


def on_map(cell: Cell) -> bool:
    return max(map(abs, cell)) <= FARTHEST_SQUARE
