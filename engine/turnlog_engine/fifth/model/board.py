"""The map, and the ground that an effect covers."""

import functools
import itertools
import math
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

import attrs
from attrs import frozen

from turnlog_engine.fifth.formats import Area
from turnlog_engine.fifth.formats.glossary import FARTHEST_SQUARE, Id, Light, Square
from turnlog_engine.fifth.model import openings, rows
from turnlog_engine.fifth.model.rows import Rows
from turnlog_engine.fifth.model.sheet import Remembering, memo
from turnlog_engine.fifth.model.walls import Walls, spread
from turnlog_events.data import EMPTY, Data, FrozenDict
from turnlog_events.errors import BadInput
from turnlog_events.pictures import PICTURE_ID
from turnlog_events.records import Record
from turnlog_events.shapes import Between, write

Cell = tuple[int, int]
Measure = Annotated[float, Between(-FARTHEST_SQUARE, FARTHEST_SQUARE)]
Spot = tuple[Measure, Measure]
"""Anywhere on the map, in squares and to a thousandth of one. Whole numbers are grid corners."""
Wall = tuple[Spot, Spot]
R = TypeVar("R", bound="Region")
MOST_WALLS = 20_000
LONGEST_WALLS = 200_000
MOST_DOORS = 1_000
WIDEST_DOOR = 100
MOST_LAMPS = 2_000
MOST_REGIONS = 10_000
WIDEST_PICTURE = 1_000
MOST_WALLS_A_SQUARE = 500
_MOST_REMEMBERED = 100_000


@frozen(eq=False, repr=False)
class Region(Record):
    """One square; or the rectangle up to `to`; or the squares within `radius` feet of one."""

    shorthand: ClassVar[str] = "at"
    at: Square
    to: Square | None = None
    radius: Annotated[int, Between(0, 10_000)] = 0

    @property
    def box(self) -> tuple[range, range]:
        """The columns and the rows that it lies in."""
        more = 0 if self.to else self.radius // 5
        ends = zip(self.at, self.to or self.at, strict=True)
        columns, rows = (range(min(each) - more, max(each) + more + 1) for each in ends)
        return columns, rows

    def __contains__(self, cell: Cell) -> bool:
        (x, y), (left, top) = cell, self.at
        if self.to is None:
            return ((x - left) ** 2 + (y - top) ** 2) * 25 <= self.radius**2
        right, bottom = self.to
        return (left <= x <= right or right <= x <= left) and (
            top <= y <= bottom or bottom <= y <= top
        )


@frozen(kw_only=False, eq=False, repr=False)
class Lit(Region):
    light: Light = "bright"


@frozen(eq=False, repr=False)
class Obstacle(Region):
    """Something low, which gives cover and is difficult ground."""

    cover: Literal["half", "three-quarters"] = "half"


@frozen(eq=False, repr=False)
class Pit(Region):
    depth: Annotated[int, Between(5, 10_000)] = 10

    def __attrs_post_init__(self) -> None:
        if self.depth % 5:
            raise BadInput(f"expected a multiple of 5 feet, found {self.depth}", "depth")


@frozen(eq=False, repr=False)
class Lamp(Record):
    """A light that walls cast shadows from: bright for so many feet, and dim for so many more."""

    at: Spot
    bright: Annotated[int, Between(0, 10_000)] = 0
    dim: Annotated[int, Between(0, 10_000)] = 0


@frozen(eq=False, repr=False)
class Door(Record):
    shorthand: ClassVar[str] = "between"
    between: Wall
    open: bool = False
    locked: bool = False
    secret: bool = False
    dc: Annotated[int, Between(0, 100)] | None = None
    """What a Search needs in order to find a secret one, if not 15."""
    known_to: Annotated[tuple[str, ...], Between(0, 100)] = ()
    """The sides that know of a secret one."""

    def __attrs_post_init__(self) -> None:
        if not 0 < math.dist(*self.between) <= WIDEST_DOOR:
            raise BadInput(f"a door has two ends, at most {WIDEST_DOOR} squares apart", "between")

    def is_known(self, sides: Collection[str]) -> bool:
        return not self.secret or self.open or any(side in sides for side in self.known_to)


@frozen(eq=False, repr=False)
class Picture(Record):
    """A background. The picture itself is kept beside the log, and the rules never look at it."""

    id: Annotated[str, Between(0, 64)] = ""
    """What it is kept under. Empty, like the rest, for a viewer who has not seen all of the map."""
    size: tuple[Measure, Measure] = (0, 0)
    """Its width and its height, in squares."""
    at: Spot = (0, 0)
    """Where its top left corner is."""

    @property
    def box(self) -> tuple[int, int, int, int]:
        """The left, the top, the width and the height of the whole squares that it lies in."""
        (x, y), (wide, tall) = self.at, self.size
        left, top = math.floor(x), math.floor(y)
        right, bottom = (math.ceil(round(each, 2)) for each in (x + wide, y + tall))
        return left, top, right - left, bottom - top

    def check(self) -> None:
        if not PICTURE_ID.fullmatch(self.id):
            raise BadInput("expected the id that importing the picture gave", "id")
        if not all(1 <= each <= WIDEST_PICTURE for each in self.size):
            raise BadInput(f"a picture is 1 to {WIDEST_PICTURE:,} squares each way", "size")


class Patches(Generic[R]):
    """Regions, asked square by square. A later one lies over an earlier one."""

    def __init__(self, regions: Sequence[R]) -> None:
        numbered = list(enumerate(regions))
        self._single = {e.at: (n, e) for n, e in numbered if not e.to and not e.radius}
        self._wider = [(n, e) for n, e in reversed(numbered) if e.to or e.radius]
        self._asked: dict[Cell, R | None] = {}

    def at(self, cell: Cell) -> R | None:
        if cell not in self._asked:
            if len(self._asked) > _MOST_REMEMBERED:
                self._asked = {}
            wide = next((each for each in self._wider if cell in each[1]), None)
            top = max(filter(None, (wide, self._single.get(cell))), default=None)
            self._asked[cell] = top[1] if top else None
        return self._asked[cell]


@frozen(slots=False, eq=False, repr=False)
class Board(Remembering):
    walls: Annotated[tuple[Wall, ...], Between(0, MOST_WALLS)] = ()
    light: Light = "bright"
    lights: Annotated[tuple[Lit, ...], Between(0, MOST_REGIONS)] = ()
    """Where the light differs. A later entry lies over an earlier one."""
    difficult: Annotated[tuple[Region, ...], Between(0, MOST_REGIONS)] = ()
    doors: Annotated[FrozenDict[Id, Door], Between(0, MOST_DOORS)] = EMPTY
    """Each takes the place of any wall under it."""
    obstacles: Annotated[tuple[Obstacle, ...], Between(0, MOST_REGIONS)] = ()
    pits: Annotated[tuple[Pit, ...], Between(0, MOST_REGIONS)] = ()
    water: Annotated[tuple[Region, ...], Between(0, MOST_REGIONS)] = ()
    underwater: bool = False
    lamps: Annotated[tuple[Lamp, ...], Between(0, MOST_LAMPS)] = ()
    picture: Picture | None = None
    fog: bool | None = None
    """Whether a player is shown only what its character has seen."""
    explored: Rows | None = None
    """Only in a viewer's map with fog: the squares that it is all of."""
    memo: dict[Any, Any] = memo()

    def __attrs_post_init__(self) -> None:
        length = sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in self.walls)
        if length > LONGEST_WALLS:
            raise BadInput(f"walls are limited to {LONGEST_WALLS:,} squares in all", "walls")

    def as_laid_out(self) -> "Board":
        """From the GM's words. Unless they say, a map with a picture or a plain door has fog."""
        if self.explored is not None:
            raise BadInput("this is worked out in play: show ground with reveal", "map", "explored")
        try:
            if self.picture:
                self.picture.check()
        except BadInput as error:
            raise error.inside("map", "picture") from None
        if self.fog is not False and is_tangled(self.walls):
            cause = f"at most {MOST_WALLS_A_SQUARE} walls may begin in one square"
            raise BadInput(cause, "map", "walls")
        has_rooms = self.picture or any(not each.secret for each in self.doors.values())
        return attrs.evolve(self, fog=True) if self.fog is None and has_rooms else self

    @property
    def pictured(self) -> tuple[int, int, int, int] | None:
        """The squares of the picture that is shown: all of it, or as far as is explored."""
        if self.picture and self.explored is not None:
            return rows.bounds(self.explored) if self.explored else None
        return self.picture.box if self.picture else None

    @functools.cached_property
    def written(self) -> Data:
        """As a scenario would have it."""
        data: Data = write(self)
        return data

    @functools.cached_property
    def masonry(self) -> tuple[Wall, ...]:
        """Its walls, less the doorways. What a viewer has explored is given so already."""
        if self.explored is not None:
            return self.walls
        doorways = tuple(door.between for door in self.doors.values())
        return _with_doorways(self.walls, doorways) if doorways else self.walls

    @functools.cached_property
    def standing(self) -> tuple[Wall, ...]:
        """All that is in the way now: walls, and doors that are closed."""
        return (*self.masonry, *(door.between for door in self.doors.values() if not door.open))

    @functools.cached_property
    def barriers(self) -> Walls:
        return Walls(self.standing)

    @functools.cached_property
    def is_varied(self) -> bool:
        """Whether there is anywhere to swim or to climb."""
        return bool(self.pits or self.water or self.underwater)

    @functools.cached_property
    def _difficult(self) -> Patches[Region]:
        return Patches((*self.difficult, *self.obstacles))

    @functools.cached_property
    def _obstacles(self) -> Patches[Obstacle]:
        return Patches(self.obstacles)

    @functools.cached_property
    def _pits(self) -> Patches[Pit]:
        return Patches(self.pits)

    @functools.cached_property
    def _water(self) -> Patches[Region]:
        return Patches(self.water)

    @functools.cached_property
    def _lit(self) -> dict[Cell, str]:
        return {}

    @functools.cached_property
    def _known(self) -> dict[frozenset[str], "Board"]:
        return {}

    @functools.cached_property
    def _near_difficult(self) -> dict[int, set[Cell] | None]:
        return {}

    def near_difficult(self, span: int) -> set[Cell] | None:
        """Where a space of this side may be on difficult ground. None if too many to list."""
        if span not in self._near_difficult:
            boxes = [each.box for each in (*self.difficult, *self.obstacles)]
            vast = sum(len(columns) * len(rows) for columns, rows in boxes) > _MOST_REMEMBERED
            cells = (cell for box in boxes for cell in itertools.product(*box))
            self._near_difficult[span] = None if vast else spread(cells, span)
        return self._near_difficult[span]

    def is_difficult(self, cell: Cell) -> bool:
        return bool(self.difficult or self.obstacles) and self._difficult.at(cell) is not None

    def is_water(self, cell: Cell) -> bool:
        return self.underwater or self._water.at(cell) is not None

    def obstacle_at(self, cell: Cell) -> Obstacle | None:
        return self._obstacles.at(cell)

    def floor_at(self, cell: Cell) -> int:
        """The height of the ground, which is below 0 in a pit."""
        pit = self._pits.at(cell)
        return -pit.depth if pit else 0

    def light_at(self, cell: Cell) -> str:
        light = next((each.light for each in reversed(self.lights) if cell in each), self.light)
        if not self.lamps or light not in ("dim", "dark"):
            return light
        if cell not in self._lit:
            self._lit[cell] = self._lamplight(cell) or light
        return self._lit[cell]

    def _lamplight(self, cell: Cell) -> str | None:
        best, row = None, ("lamps", cell[1])
        if row not in self.memo:
            near = (e for e in self.lamps if 5 * abs(e.at[1] - cell[1] - 0.5) <= e.bright + e.dim)
            self.memo[row] = list(near)
        for lamp in self.memo[row]:
            feet = 5 * math.dist(lamp.at, (cell[0] + 0.5, cell[1] + 0.5))
            if feet <= lamp.bright + lamp.dim and not self.barriers.screen(lamp.at, cell):
                if lamp.bright and feet <= lamp.bright:
                    return "bright"
                best = "dim"
        return best

    def known_to(self, sides: frozenset[str]) -> "Board":
        """As their players know it. A door that they have not found is wall, and no lock shows."""
        if not self.doors:
            return self
        if sides not in self._known:
            walls, doors = list(self.walls), {}
            for id_, door in self.doors.items():
                if door.is_known(sides):
                    doors[id_] = Door(door.between, door.open)
                else:
                    walls = openings.sealed(walls, door.between)
            known = attrs.evolve(self, walls=tuple(walls), doors=FrozenDict(doors))
            self._known[sides] = self if known == self else known
        return self._known[sides]


def is_tangled(walls: Sequence[Wall]) -> bool:
    """What shows of the walls in one square takes comparing each with each."""
    starts = Counter((x // 1, y // 1) for (x, y), _ in walls)
    return max(starts.values(), default=0) > MOST_WALLS_A_SQUARE


@functools.lru_cache(maxsize=8)
def _with_doorways(walls: tuple[Wall, ...], doorways: tuple[Wall, ...]) -> tuple[Wall, ...]:
    """Remembered, as the map is a new one each time that a door swings."""
    return tuple(functools.reduce(openings.cut, doorways, list(walls)))


@frozen(slots=False, eq=False, repr=False)
class Zone(Record):
    """These squares, or else all within `radius` feet of the effect's bearer, wherever it goes."""

    squares: tuple[Cell, ...] = ()
    radius: int = 0
    inside: tuple[str, ...] = ()
    """In a fight with no positions, those who are in it."""
    difficult: bool = False
    obscured: bool = False
    light: str | None = None
    walls: tuple[tuple[Cell, Cell], ...] = ()
    blocks: tuple[str, ...] = ()
    """What its walls stop; or, if it has none, what does not pass through its squares."""
    at: Cell | None = None
    """The point that it was laid out from."""
    area: Area | None = None
    top: int | None = None
    """The height from which one is above it."""
    sheds: tuple[int, int] | None = None
    """How far it gives bright light, and how much further dim."""
    spared: tuple[str, ...] = ()
    kind: str | None = None
    lets: tuple[str, ...] = ()
    """`missiles` and `magic-missiles`, where they pass though it blocks `effects`."""

    def stops(self, what: str) -> bool:
        if what.endswith("missiles"):
            return "effects" in self.blocks and what not in self.lets
        return what in self.blocks

    @property
    def placed(self) -> bool:
        """Whether it has ground of its own on the map."""
        return bool(self.squares or self.walls)

    @functools.cached_property
    def barriers(self) -> Walls:
        return Walls(self.walls)

    @functools.cached_property
    def cells(self) -> frozenset[Cell]:
        return frozenset(self.squares)
