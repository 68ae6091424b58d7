"""The squares of a sphere, cone, cube or line. A square is in it if its centre is."""

import heapq
import itertools
from collections.abc import Callable, Collection, Sequence

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.formats import Area
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.model.walls import Point, centre, corner


def around(
    s: Situation, point: Cell, area: Area, maker: Creature, among: Collection[Cell] | None = None
) -> set[Cell]:
    """An area with its middle at a grid corner; or just those of its squares `among` some."""
    origin, size = corner(point), area.size * 2 // 5

    def inside(dx: int, dy: int) -> bool:
        if area.cube == 5:
            # A single square cannot be around a corner. It is the one with the same numbers.
            return dx == dy == 1
        if area.cube:
            return -size <= 2 * dx < size and -size <= 2 * dy < size
        return dx * dx + dy * dy <= size * size

    # A corner on a wall counts as on its maker's side.
    side = grid.middle(maker) if maker.at else None
    shape = _squares(origin, size, inside, among)
    walls = grid.walls(s).around(origin, size)
    reached = {e for e in shape if not walls.block(origin, centre(e), side)} if walls else shape
    if area.around_corners and among is not None and reached != shape:
        return around(s, point, area, maker) & shape
    return _spread(s, origin, size, shape, reached) if area.around_corners else reached


def from_creature(
    s: Situation,
    me: Creature,
    area: Area,
    toward: Cell | None,
    among: Collection[Cell] | None = None,
) -> set[Cell]:
    """An area that starts at a creature and leaves it out. `toward` is a corner to aim at."""
    origin, span, size = grid.middle(me), me.sheet.span, area.size * 2 // 5
    aim_x, aim_y = _aim(me, toward) if toward else (1, 0)
    norm = aim_x * aim_x + aim_y * aim_y

    def inside(dx: int, dy: int) -> bool:
        if area.sphere:
            return True
        # Both are scaled by the length of the aim, so squares are compared and no root is taken.
        along, aside = dx * aim_x + dy * aim_y, abs(dx * aim_y - dy * aim_x)
        if along <= 0 or along * along > (size + span) ** 2 * norm:
            return False
        if area.cone:
            return 2 * aside <= along
        width = size if area.cube else area.width * 2 // 5
        if span % 2 != (width // 2) % 2 and not (aim_x and aim_y):
            # An even creature's axis runs between two rows: take one of them, not both.
            return (
                -width * width * norm
                < _signed(2 * (dx * aim_y - dy * aim_x))
                <= width * width * norm
            )
        return 4 * aside * aside <= width * width * norm

    cells = _squares(origin, 2 * (size + span), inside, among) - set(grid.squares(me))
    spots = (grid.nobody_at(cell, me.height) for cell in cells)
    limit = area.sphere or 2 * area.size
    return {spot.at for spot in spots if spot.at and grid.near(s, me, spot, limit)}


def caught(s: Situation, cells: set[Cell], height: int, size: int) -> list[str]:
    """Those in these squares and no further than `size` above or below, in initiative order."""
    return [
        who
        for who in s.order
        if not s[who].dead
        and abs(s[who].height - height) <= size
        and not cells.isdisjoint(grid.squares(s[who]))
    ]


def adjoin(middles: Sequence[Cell], side: int) -> bool:
    """Whether each of several cubes has a face against another's."""

    def touch(a: Cell, b: Cell) -> bool:
        across, along = sorted((abs(a[0] - b[0]), abs(a[1] - b[1])))
        return across < along == side // 5

    return len(middles) < 2 or all(any(touch(a, b) for b in middles) for a in middles)


def _signed(value: int) -> int:
    return value * abs(value)


def _aim(me: Creature, toward: Cell) -> Point:
    """From the nearest point of its space, so that a corner in its own row aims along the row."""
    assert me.at
    dx, dy = (
        aim - min(max(aim, start), start + me.sheet.span)
        for aim, start in zip(toward, me.at, strict=True)
    )
    if dx or dy:
        return dx, dy
    (x, y), (middle_x, middle_y) = corner(toward), grid.middle(me)
    return (x - middle_x, y - middle_y) if (x, y) != (middle_x, middle_y) else (1, 0)


def _squares(
    origin: Point, reach: int, inside: Callable[[int, int], bool], among: Collection[Cell] | None
) -> set[Cell]:
    columns, rows = (range((at - reach) // 2 - 1, (at + reach) // 2 + 1) for at in origin)
    return {
        (x, y)
        for x, y in (itertools.product(columns, rows) if among is None else among)
        if x in columns and y in rows and inside(2 * x + 1 - origin[0], 2 * y + 1 - origin[1])
    }


def _spread(s: Situation, origin: Point, size: int, shape: set[Cell], lit: set[Cell]) -> set[Cell]:
    """Around corners, as far as the way around is within the radius."""

    def length(a: Point, b: Point) -> float:
        return float(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) ** 0.5)

    reached: set[Cell] = set()
    queue = sorted((length(origin, centre(cell)), cell) for cell in lit) if lit != shape else []
    while queue:
        gone, cell = heapq.heappop(queue)
        if cell in reached or gone > size:
            continue
        reached.add(cell)
        for dx, dy in grid.HEADINGS.values():
            beside = (cell[0] + dx, cell[1] + dy)
            hidden = beside in shape and beside not in lit
            if hidden and not grid.walls(s).block(centre(cell), centre(beside)):
                heapq.heappush(queue, (gone + length(centre(cell), centre(beside)), beside))
    return reached | lit
