"""Where creatures stand, and how far apart."""

import itertools
import math
from collections.abc import Collection, Iterator
from typing import get_args

from turnlog_engine.fifth.formats.glossary import FARTHEST_SQUARE, Compass
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model import state
from turnlog_engine.fifth.model.board import Cell, Wall
from turnlog_engine.fifth.model.sheet import Sheet
from turnlog_engine.fifth.model.state import Creature, Effect, Kit
from turnlog_engine.fifth.model.walls import Point, Walls, pierced
from turnlog_engine.fifth.model.walls import footprint as footprint

HEADINGS: dict[str, Cell] = dict(
    zip(
        get_args(Compass),
        ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)),
        strict=True,
    )
)
CLOSE = 10
"""With no positions, nobody is taken to be within so many feet."""
SECTION = "section"
UNDERGROUND = state.UNDERGROUND
STONE, PASSAGE, _ANTIMAGIC = "stone", "passage", "antimagic"
"""Kinds of zone. Antimagic leaves alone the first, and the kind `proof`."""
_HAIR = 1e-7
_NOBODY = Kit(Sheet("", ""))


def nobody_at(square: Cell, height: int = 0) -> Creature:
    """A stand-in, for measuring to a square as to a creature."""
    return Creature("", _NOBODY, at=square, height=height)


def squares(me: Creature) -> list[Cell]:
    return footprint(me.at, me.kit.span) if me.at else []


def overlapping(some: list[Creature], at: Cell, span: int) -> list[Creature]:
    """Those who have a square, at any height, in a space of this side."""
    x, y = at
    return [
        each
        for each in some
        if each.at and -span < x - each.at[0] < each.kit.span > y - each.at[1] > -span
    ]


def middle(me: Creature) -> Point:
    assert me.at
    return 2 * me.at[0] + me.kit.span, 2 * me.at[1] + me.kit.span


def feet(s: Situation, *steps: int) -> int:
    """The length of a move of so many squares along each axis."""
    *_, second, most = sorted((0, *steps))
    return 5 * (most + second // 2 if s.book.options.diagonals == "alternate" else most)


def distance(s: Situation, a: Creature, b: Creature) -> int | None:
    """Between their nearest squares, so 5 when adjacent. None where either has no position."""
    mine, theirs = a.at, b.at
    if mine is None or theirs is None:
        return None
    across, down = mine[0] - theirs[0], mine[1] - theirs[1]
    level = a.height == b.height and s.book.options.diagonals == "five"
    if level and a.kit.fills_one_square and b.kit.fills_one_square:
        across, down = abs(across), abs(down)
        return 5 * (across if across > down else down)
    span_a, span_b = a.kit.span, b.kit.span
    across, down = _gap(across, span_a, span_b), _gap(down, span_a, span_b)
    if level:
        gap = 5 * max(across, down)
    else:
        gap = feet(s, across, down, _gap(a.height // 5 - b.height // 5, span_a, span_b))
    # A section's space is the squares on both of its sides, and one in those is next to it.
    return gap + 5 if SECTION in (a.kit.sheet.thing, b.kit.sheet.thing) else gap


def _gap(ahead: int, span_a: int, span_b: int) -> int:
    """In squares along one axis, where the first space begins so far ahead of the second."""
    if ahead >= span_b:
        return ahead - span_b + 1
    return 1 - ahead - span_a if -ahead >= span_a else 0


def within(s: Situation, a: Creature, b: Creature, reach: int) -> bool:
    """Without positions nothing is out of range."""
    gap = distance(s, a, b)
    return gap is None or gap <= reach


def near(s: Situation, a: Creature, b: Creature, reach: int = 5) -> bool:
    """Known to be this close, with no wall between. Without positions nobody is."""
    gap = distance(s, a, b)
    return gap is not None and gap <= reach and in_line(s, a, b)


def to_corner(s: Situation, me: Creature, point: Cell) -> int:
    """To the nearest of the four squares that meet there."""
    if me.at is None:
        return 0
    span = me.kit.span
    across, down = (_gap(me.at[axis] - point[axis] + 1, span, 2) for axis in (0, 1))
    gap = feet(s, across, down, _gap(me.height // 5, span, 1))
    return gap + 5 if me.sheet.thing == SECTION else gap


def walls(s: Situation, stopping: str = "effects") -> Walls:
    """The map's, and those raised by magic that stop `effects`, `movement` or `sight`."""
    found: Walls | None = s.memo.get("walls")
    return _walls_now(s, stopping) if found is None else found


def _walls_now(s: Situation, stopping: str) -> Walls:
    if not any(each.zone and (each.zone.walls or each.zone.kind == PASSAGE) for each in s.zones):
        s.memo["walls"] = s.board.barriers
        return s.board.barriers
    fields = dead_zones(s)
    key = ("walls", stopping, *[s[each.on].at for each in fields])
    found: Walls | None = s.memo.get(key)
    if found is None:
        stone, raised = list(s.board.standing), list[Wall]()
        for effect in s.zones:
            zone = effect.zone
            if zone and zone.stops(stopping):
                gone = fields if _is_suppressible(effect) else ()
                standing = (w for w in zone.walls if not any(_engulfs(s, e, w) for e in gone))
                (stone if zone.kind == STONE else raised).extend(standing)
        everything = (*pierced(stone, passages(s)), *raised)
        found = s.memo[key] = (
            s.board.barriers if everything == s.board.standing else Walls(everything)
        )
    return found


def passages(s: Situation) -> list[tuple[Cell, Cell]]:
    """The steps through walls that magic has opened."""
    zones = (each.zone for each in s.zones if each.zone and each.zone.kind == PASSAGE)
    return [step for zone in zones for step in itertools.pairwise(zone.squares)]


def dead_zones(s: Situation) -> tuple[Effect, ...]:
    """Those in which the areas and walls of other magic are suppressed."""
    found: tuple[Effect, ...] | None = s.memo.get(_ANTIMAGIC)
    if found is None:
        found = s.memo[_ANTIMAGIC] = tuple(
            e for e in s.zones if e.zone and e.zone.kind == _ANTIMAGIC
        )
    return found


def is_suppressed(s: Situation, effect: Effect, cell: Cell, height: int | None = None) -> bool:
    """Whether a zone's magic fails in this square."""
    fields = dead_zones(s)
    if not fields or not _is_suppressible(effect):
        return False
    return any(covers(s, each, cell, height) for each in fields)


def _is_suppressible(effect: Effect) -> bool:
    lasting = effect.data.spell or effect.data.magical
    return bool(lasting and effect.zone and effect.zone.kind not in (_ANTIMAGIC, STONE, "proof"))


def _engulfs(s: Situation, field: Effect, wall: tuple[Cell, Cell]) -> bool:
    bearer, radius = s[field.on], field.zone.radius if field.zone else 0
    return bearer.at is not None and all(to_corner(s, bearer, end) < radius for end in wall)


def open_lines(
    s: Situation, a: Creature, b: Creature, stopping: str = "effects"
) -> Iterator[tuple[Cell, Cell]]:
    """The pairs of their squares whose centres no wall comes between."""
    barriers = walls(s, stopping)
    for mine in squares(a):
        for theirs in squares(b):
            if not barriers or not barriers.part(mine, theirs):
                yield mine, theirs


def in_line(s: Situation, a: Creature, b: Creature, stopping: str = "effects") -> bool:
    """Without positions, a raised wall parts those who are `inside` it from the rest."""
    if (a.kit.buried or b.kit.buried) and parted_by_earth(s, a, b):
        return False
    if a.at is None or b.at is None:
        return not _are_shut_apart(s, a, b, stopping)
    barriers = walls(s, stopping)
    # The first squares of their spaces nearly always tell.
    if not barriers.segments or not barriers.part(a.at, b.at):
        return True
    return a.kit.span + b.kit.span > 2 and has_open_line(barriers, a, b)


def has_open_line(barriers: Walls, a: Creature, b: Creature) -> bool:
    return not all(itertools.starmap(barriers.part, itertools.product(squares(a), squares(b))))


def _are_shut_apart(s: Situation, a: Creature, b: Creature, stopping: str) -> bool:
    zones = (each.zone for each in s.zones if each.zone and each.zone.stops(stopping))
    parted = any((a.id in zone.inside) != (b.id in zone.inside) for zone in zones)
    return parted and SECTION not in (a.sheet.thing, b.sheet.thing)


def touches(s: Situation, me: Creature, line: Wall) -> bool:
    """Whether a square of its own touches a door, with no wall in between. Off the map, it does."""
    if me.at is None:
        return True
    low = -5 * me.kit.span <= me.height <= 5 and not me.kit.buried
    return low and any(meets(line, cell) and faces(s, cell, line) for cell in squares(me))


def meets(line: Wall, cell: Cell) -> bool:
    """Whether a line has any point in a square or on its edge."""
    (x1, y1), (x2, y2), (x, y) = *line, cell
    if max(x1, x2) < x or min(x1, x2) > x + 1 or max(y1, y2) < y or min(y1, y2) > y + 1:
        return False
    corners = footprint(cell, 2)
    sides = [(x2 - x1) * (cy - y1) - (y2 - y1) * (cx - x1) for cx, cy in corners]
    return min(sides) <= _HAIR and max(sides) >= -_HAIR


def faces(s: Situation, cell: Cell, line: Wall, stopping: str = "effects") -> bool:
    """Whether there is a clear line from a square to the near side of a door's middle."""
    x, y = (
        0.97 * (line[0][axis] + line[1][axis]) / 2 + 0.03 * (cell[axis] + 0.5) for axis in (0, 1)
    )
    return not walls(s, stopping).screen((x, y), cell)


def ride_together(a: Creature, b: Creature) -> bool:
    """Whether one is the other's mount."""
    return bool(a.id and b.id) and (a.kit.mount == b.id or b.kit.mount == a.id)


def is_underground(me: Creature) -> bool:
    return me.kit.buried


def parted_by_earth(s: Situation, a: Creature, b: Creature) -> bool:
    """Whether either is under the ground, and the other is not there with it."""
    together = a.kit.buried and b.kit.buried and within(s, a, b, 0)
    return (a.kit.buried or b.kit.buried) and not together


def along(start: Cell, end: Cell) -> Iterator[Cell]:
    """The squares that a line from centre to centre passes through, its ends included."""
    (x, y), (wide, tall) = start, (abs(end[0] - start[0]), abs(end[1] - start[1]))
    east, south = (1 if end[0] > x else -1), (1 if end[1] > y else -1)
    across = down = 0
    yield start
    while (across, down) != (wide, tall):
        lead = (2 * across + 1) * tall - (2 * down + 1) * wide
        across, down = across + (lead <= 0), down + (lead >= 0)
        yield x + east * across, y + south * down


def crossed(start: Point, end: Point, cell: Cell, span: int = 1) -> bool:
    """Whether a line passes through the inside of a creature's space."""
    left, top, size = 2 * cell[0], 2 * cell[1], 2 * span
    (x1, y1), (x2, y2) = start, end
    if (x1 <= left and x2 <= left) or (x1 >= left + size and x2 >= left + size):
        return False
    if (y1 <= top and y2 <= top) or (y1 >= top + size and y2 >= top + size):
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


def occupant(s: Situation, square: Cell, height: int = 0) -> Creature | None:
    spot = nobody_at(square, height)
    return next((each for each in s.living() if distance(s, each, spot) == 0), None)


def covers(s: Situation, effect: Effect, cell: Cell, height: int | None = None) -> bool:
    zone = effect.zone
    if zone is None:
        return False
    if is_suppressed(s, effect, cell, height):
        return False
    if zone.squares or not zone.radius:
        return cell in zone.cells and (zone.top is None or (height or 0) < zone.top)
    bearer = s[effect.on]
    return near(
        s, bearer, nobody_at(cell, bearer.height if height is None else height), zone.radius
    )


def in_zone(s: Situation, effect: Effect, me: Creature) -> bool:
    if is_underground(me) and me.id != effect.on:
        return False
    fields = dead_zones(s)
    if fields and _is_suppressible(effect) and any(in_zone(s, each, me) for each in fields):
        return False
    if effect.zone and (me.id in effect.zone.inside or (effect.zone.radius and me.id == effect.on)):
        return True
    return any(covers(s, effect, cell, me.height) for cell in squares(me))


def zone_of(s: Situation, effect: Effect) -> Effect | None:
    """The effect itself if it covers ground, or else the zone that it came from."""
    kin = (each for each in s.zones if (each.name, each.by) == (effect.name, effect.by))
    return effect if effect.zone else next(kin, None)


def source_of(s: Situation, effect: Effect) -> Creature | None:
    """Where an effect is felt from: the middle of the zone that it came from, or its maker."""
    cause = zone_of(s, effect)
    if cause and cause.zone and cause.zone.at:
        return nobody_at(cause.zone.at)
    return s.creatures.get(effect.by)


def near_zone(s: Situation, effect: Effect, me: Creature, reach: int) -> bool:
    """In it, or this close to its squares or its walls."""
    if in_zone(s, effect, me):
        return True
    zone = effect.zone if reach else None
    cells = (zone.squares or [end for wall in zone.walls for end in wall]) if zone else ()
    if zone and not zone.squares:
        return me.at is not None and any(to_corner(s, me, end) + 5 <= reach for end in cells)
    return any(near(s, me, nobody_at(cell), reach) for cell in cells)


def passes_through(
    s: Situation, effect: Effect, start: Cell, end: Cell, *, ends: bool = True
) -> bool:
    """Whether a line meets a zone's squares; without `ends`, any but those that it joins."""
    cells = list(along(start, end))
    return any(covers(s, effect, cell) for cell in (cells if ends else cells[1:-1]))


def screened(s: Situation, effect: Effect, a: Creature, b: Creature) -> bool:
    """Whether a zone's squares come between them. Those who are over it see past it."""
    top = effect.zone.top if effect.zone else None
    if a.at is None or b.at is None or (top is not None and a.height + b.height >= 2 * top):
        return False
    lines = ((mine, theirs) for mine in squares(a) for theirs in squares(b))
    return all(passes_through(s, effect, *line, ends=False) for line in lines)


def zone_squares(s: Situation, effect: Effect) -> Collection[Cell]:
    zone, bearer = effect.zone, s[effect.on]
    if zone is None or zone.squares or bearer.at is None:
        return zone.cells if zone else ()
    reach = zone.radius // 5
    around = footprint((bearer.at[0] - reach, bearer.at[1] - reach), 2 * reach + bearer.sheet.span)
    return [cell for cell in around if covers(s, effect, cell)]


def flanks(s: Situation, a: Creature, b: Creature, target: Creature) -> bool:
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
    return abs(cell[0]) <= FARTHEST_SQUARE >= abs(cell[1])
