"""Finding a free place."""

from collections.abc import Callable, Sequence

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.battlefield.paths import Ground
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.model.walls import Walls, centre
from turnlog_events.drafts import changed

_FARTHEST = 24
_LARGEST_ROOM = 400
_SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


def is_free(s: Situation, me: Creature) -> bool:
    """Whether it shares its space with nobody, and straddles no wall."""
    others = (each for each in s.living() if each.id != me.id and each.kit.mount != me.id)
    if not me.at or not grid.on_map(me.at) or any(grid.distance(s, me, e) == 0 for e in others):
        return False
    return not Ground(s, me).straddles(me.at)


def nearest(
    s: Situation, me: Creature, to: Cell, suits: Callable[[Creature], bool] | None = None
) -> Cell | None:
    """The free place closest to a square that suits; by default, one with no wall in between."""
    spot = grid.nobody_at(to, me.height)
    for reach in range(_FARTHEST):
        around = grid.footprint((to[0] - reach, to[1] - reach), 2 * reach + 1)
        rim = [at for at in around if max(abs(at[0] - to[0]), abs(at[1] - to[1])) == reach]
        for at in sorted(rim, key=lambda at: abs(at[0] - to[0]) + abs(at[1] - to[1])):
            there = changed(me, at=at)
            if is_free(s, there) and (suits(there) if suits else grid.in_line(s, spot, there)):
                return at
    return None


def shut_in(s: Situation, raised: Sequence[tuple[Cell, Cell]]) -> set[Cell]:
    """The squares that new walls would close off. Of a room that they part, the smaller part."""
    barriers = Walls((*grid.walls(s, "movement").segments, *raised))
    regions: dict[Cell, set[Cell]] = {}

    def region(start: Cell) -> set[Cell]:
        if start not in regions:
            found, edge = {start}, {start}
            while edge and len(found) < _LARGEST_ROOM:
                moves = ((at, (at[0] + x, at[1] + y)) for at in edge for x, y in _SIDES)
                new = (move for move in moves if move[1] not in found)
                edge = {b for a, b in new if not barriers.touch(centre(a), centre(b))}
                found |= edge
            regions.update(dict.fromkeys(found, found))
        return regions[start]

    shut: set[Cell] = set()
    for a, b in raised:
        x, y = min(a, b)
        sides = region((x, y)), region((x - 1, y) if a[0] == b[0] else (x, y - 1))
        smaller, larger = sorted(sides, key=len)
        if len(smaller) < min(len(larger), _LARGEST_ROOM):
            shut |= smaller
    return shut


def reachable(s: Situation, start: Cell, feet: int) -> set[Cell]:
    """Where a floating thing can get to, around the walls."""
    if (reachable, start, feet) not in s.memo:
        s.memo[reachable, start, feet] = _flood(s, start, feet)
    found: set[Cell] = s.memo[reachable, start, feet]
    return found


def _flood(s: Situation, start: Cell, feet: int) -> set[Cell]:
    barriers, origin = grid.walls(s, "movement"), grid.nobody_at(start)
    found, edge = {start}, {start}
    for _ in range(feet // 5):
        moves = ((at, (at[0] + x, at[1] + y)) for at in edge for x, y in grid.HEADINGS.values())
        edge = {b for a, b in moves if b not in found and not barriers.touch(centre(a), centre(b))}
        found |= edge
    return {at for at in found if grid.within(s, origin, grid.nobody_at(at), feet)}
