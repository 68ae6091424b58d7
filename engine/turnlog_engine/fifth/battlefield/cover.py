"""Cover from walls, from low obstacles, and from creatures in between."""

from collections.abc import Iterable
from typing import NamedTuple

from turnlog_engine.fifth.battlefield import grid, presence
from turnlog_engine.fifth.formats.glossary import COVERS
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.board import Cell, Wall
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.model.walls import Point, Walls, centre, corner
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal

BONUS = {"half": 2, "three-quarters": 5}
_BY_LINES_BLOCKED = ("none", "half", "half", "three-quarters", "three-quarters")


class Cover(NamedTuple):
    degree: str = "none"
    source: str = ""
    """`wall`, `obstacle`, `gm-call`, or the id of a combatant or of an effect."""


_NONE, _WALLED_OFF = Cover(), Cover("total", "wall")


def between(s: Situation, attacker: Creature, target: Creature) -> str:
    return against(s, attacker, target).degree


def against(s: Situation, attacker: Creature, target: Creature, called: str | None = None) -> Cover:
    """The GM's call takes the place of what the map gives."""
    if called:
        return Cover(called, "gm-call")
    found = _by_the_ground(s, attacker, target)
    if found is _NONE and attacker.kit.effects and s.is_(attacker, f"screened-from {target.id}"):
        return Cover("half")
    return found


def _by_the_ground(s: Situation, attacker: Creature, target: Creature) -> Cover:
    if attacker.at is None or target.at is None:
        return _NONE if not s.zones or grid.in_line(s, attacker, target) else _WALLED_OFF
    if not grid.walls(s) and (grid.distance(s, attacker, target) or 0) <= 5:
        return _NONE
    return _by_open_lines(s, attacker, target)


def _by_open_lines(s: Situation, attacker: Creature, target: Creature) -> Cover:
    return _least(
        _from(s, centre(mine), _corners(mine), theirs, attacker, target)
        for mine, theirs in grid.open_lines(s, attacker, target)
    )


def out_of_line(s: Situation, me: Creature, target: Creature, called: str | None) -> Refusal:
    """For a target with total cover: says what gives it. A secret door passes for a wall."""
    if called or me.at is None or target.at is None or grid.parted_by_earth(s, me, target):
        return refuse("total-cover", who=me.id)
    for id_, door in s.board.doors.items():
        shut = not door.open and door.is_known((me.kit.side,))
        if shut and grid.faces(s, me.at, door.between) and _parts(door.between, me.at, target.at):
            return refuse("total-cover", "behind-door", who=me.id, door=id_)
    return refuse("total-cover", "behind-wall", who=me.id)


def _parts(line: Wall, a: Cell, b: Cell) -> bool:
    return Walls([line]).part(a, b)


def from_point(s: Situation, point: Cell, target: Creature) -> Cover:
    """Against an area that has reached the target, so never total."""
    origin, source = corner(point), grid.nobody_at(point)
    return _least(_from(s, origin, [origin], each, source, target) for each in grid.squares(target))


def _rank(cover: Cover) -> int:
    return COVERS.index(cover.degree)


def _least(covers: Iterable[Cover]) -> Cover:
    least = _WALLED_OFF
    for each in covers:
        if each is _NONE:
            return each
        least = min(least, each, key=_rank)
    return least


def _corners(cell: Cell) -> list[Point]:
    x, y = corner(cell)
    return [(x, y), (x + 2, y), (x, y + 2), (x + 2, y + 2)]


def _from(
    s: Situation, eye: Point, corners: list[Point], cell: Cell, source: Creature, target: Creature
) -> Cover:
    walls, aim = grid.walls(s), centre(cell)
    for effect in s.zones:
        screens = effect.zone and "aim" in effect.zone.blocks
        if screens and grid.screened(s, effect, source, target):
            return Cover("three-quarters", effect.name)
    low, high = sorted((source.height, target.height))
    found = _of_obstacles(s, eye, cell) if s.board.obstacles and high < 5 else _NONE
    if walls and (blocked := _lines_blocked(walls, eye, corners, cell)):
        return max(Cover(_BY_LINES_BLOCKED[blocked], "wall"), found, key=_rank)
    for other in s.living() if found is _NONE else ():
        third = other.id not in (source.id, target.id)
        if other.at and third and grid.crossed(eye, aim, other.at, other.kit.span):
            level = other.height <= low and high < other.height + 5 * other.kit.span
            apart = not grid.ride_together(other, source) and not grid.ride_together(other, target)
            if level and apart and presence.is_here(s, other) and not grid.is_underground(other):
                return Cover("half", other.id)
    return found


def _of_obstacles(s: Situation, eye: Point, cell: Cell) -> Cover:
    """Not of one that either party stands on. The eye is at a centre, or else at a corner."""
    starts = {((eye[0] - dx) // 2, (eye[1] - dy) // 2) for dx in (0, 1) for dy in (0, 1)}
    between = (each for start in starts for each in grid.along(start, cell))
    found = [
        Cover(obstacle.cover, "obstacle")
        for each in between
        if (obstacle := s.board.obstacle_at(each)) and each != cell and centre(each) != eye
        if grid.crossed(eye, centre(cell), each)
    ]
    return max(found, key=_rank, default=_NONE)


def _lines_blocked(walls: Walls, eye: Point, corners: list[Point], cell: Cell) -> int:
    """Of the four to the corners of a square, from the best of `corners`."""
    aim, ends = centre(cell), _corners(cell)
    fewest = len(ends)
    for start in corners:
        before = None if start == eye else eye
        fewest = min(fewest, sum([walls.block(start, end, before, aim) for end in ends]))
        if not fewest:
            break
    return fewest
