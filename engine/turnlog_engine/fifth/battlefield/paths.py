"""What a step costs, and the shortest ways."""

import functools
import heapq
import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from turnlog_engine.fifth.battlefield import grid, terrain
from turnlog_engine.fifth.battlefield.crowding import Crowding
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.records import Hindrance
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.model.walls import Walls, centre, spread
from turnlog_events.drafts import changed

_MOST_SEARCHED = 200_000
_Node = tuple[int, ...]
"""A square, with a 1 after it if the next diagonal step from there is a long one."""
TOILSOME = ("swim", "climb")
"""Without a speed of its own, each foot of these costs one more of the walking speed."""


class Place(NamedTuple):
    at: Cell
    height: int = 0


_Bars = Callable[[Place, Place], bool]


class Ground:
    """The map as one creature can move over it. Those hidden from it are not in its way."""

    def __init__(
        self,
        s: Situation,
        me: Creature,
        mode: str = "walk",
        dragged: tuple[str, ...] = (),
        left: Mapping[str, int] | None = None,
        only: Cell | None = None,
    ) -> None:
        """`left` is the feet that it has for each mode, where one move may take several.

        One that is asked `only` about a single square need not know who stands anywhere else.
        """
        self._s, self._me, self._mode, self._left = s, me, mode, left
        qualities = self._qualities = s.qualities(me)
        self._flying = mode in ("fly", "jump") and not s.board.underwater
        burrowing = mode == "burrow"
        self._varied = s.board.is_varied and not burrowing
        self._pitted = bool(s.board.pits) and not burrowing
        self._dry_shod = self._varied and not s.board.underwater and "walks-on-water" in qualities
        self._at_ease = s.board.underwater and "at-ease-under-water" in qualities
        self._crowding = s.rule(Crowding)
        self._walls, self._span = grid.walls(s, "movement"), me.sheet.span
        self._hindrances = [] if burrowing else hindrances(s, me)
        self._alternate = s.book.options.diagonals == "alternate"
        self._ghostly = "incorporeal" in qualities
        self._surefooted = mode in ("burrow", "jump") or "ignores-difficult-terrain" in qualities
        self._forces = _walls_of_force(s) if self._ghostly else []
        rough = [each for each in s.zones if each.zone and each.zone.difficult]
        self._zones = [each for each in rough if not is_immune(s, me, each)]
        self._woodwise = "ignores-natural-terrain" in qualities
        self._nimble = "slips-past-larger" in qualities
        self._crawling = "prone" in me.conditions
        laden = dragged and not burrowing and "drags-freely" not in qualities
        self._load = [s[who] for who in dragged] if laden else []
        self._others: dict[Cell, list[Creature]] = {}
        others = [] if burrowing or "enters-spaces" in qualities else s.living()
        for other in grid.overlapping(others, only, self._span) if only else others:
            own = me.id in (other.id, other.kit.mount)
            hidden = me.unseen and me.knows(other.id) == "unknown"
            if other.at and not own and not hidden and not s.is_(other, "yields-space"):
                for cell in grid.footprint(other.at, other.kit.span):
                    self._others.setdefault(cell, []).append(other)

    def sharing(self, place: Place) -> list[Creature]:
        """Those whose space it would be in."""
        cells = grid.footprint(place.at, self._span)
        if self._others.keys().isdisjoint(cells):
            return []
        if self.squeezes_at(place.at):
            cells = grid.footprint(place.at, self._span - 1)
        return [
            other
            for cell in cells
            for other in self._others.get(cell, ())
            if other.height == place.height
            or -5 * self._span < place.height - other.height < 5 * other.sheet.span
        ]

    def walled(self, start: Cell, end: Cell, span: int = 0) -> bool:
        """For a space of this side, or else for its own."""
        return start != end and self._walls.stop(start, end, span or self._span)

    def squeezes_at(self, at: Cell) -> bool:
        """Whether it fits there only as one a size smaller, at the north-west of its space."""
        if self._span == 1 or self._ghostly or not self.straddles(at):
            return False
        return not self._walls.stop(at, at, self._span - 1)

    def _span_at(self, at: Cell) -> int:
        return self._span - self.squeezes_at(at)

    def floor(self, at: Cell) -> int:
        return terrain.floor_under(self._s.board, at, self._span_at(at)) if self._pitted else 0

    def how(self, start: Place, end: Place) -> str:
        """The mode of one step. One who is on foot swims in water, and climbs a pit's side."""
        board, mode = self._s.board, self._mode
        if not self._varied:
            return mode
        if board.underwater:
            return "swim"
        if mode != "walk" and not (mode == "swim" and board.water):
            return mode
        if not self._dry_shod and terrain.is_wet(board, end.at, self._span, end.height):
            return "swim"
        steep = start.height != end.height and min(start.height, end.height) < 0
        return "climb" if steep or self.floor(start.at) < start.height < 0 else "walk"

    def drops(self, start: Place, end: Place) -> bool:
        """Whether the step ends in a fall."""
        if not self._pitted or not self.floor(end.at) < end.height <= 0:
            return False
        wet = terrain.is_wet(self._s.board, end.at, self._span, end.height)
        return not wet and self.how(start, end) == "walk"

    def straddles(self, at: Cell) -> bool:
        """Whether a wall would run through its space there."""
        return self._walls.stop(at, at, self._span)

    def cost(
        self, start: Place, end: Place, diagonals: int, spent: int | None = None
    ) -> int | None:
        """Of one step, after so many diagonal ones this turn. None if it cannot be taken.

        With the feet `spent` on the way there, None too if the speed that it takes has run out.
        """
        if not grid.on_map(end.at) or (self._pitted and end.height < self.floor(end.at)):
            return None
        walled = self.walled(start.at, end.at)
        tight = walled and self._squeezes(start.at, end.at)
        walled = walled and not tight
        if walled and not (self._ghostly and self._passes_forces(start.at, end.at)):
            return None
        extra = self._hindered(start, end) if self._hindrances else 0
        foot = None if extra is None else self._foot(end, extra, walled=walled, tight=tight)
        if foot is None:
            return None
        length = 10 if self._alternate and diagonals % 2 and is_diagonal(start, end) else 5
        if self._varied or self._mode in TOILSOME:
            return self._paced(self.how(start, end), length, foot, spent)
        return length * self._hauling(foot)

    def _foot(
        self, end: Place, extra: int = 0, *, walled: bool = False, tight: bool = False
    ) -> int | None:
        """The feet that each foot of a step to there costs. None if someone bars the way."""
        others = self.sharing(end)
        if others and not self._ghostly and any(map(self._bars, others)):
            return None
        narrow = tight and self._crowding.narrows_are_difficult
        rough = extra + ((narrow and not self._surefooted) or self.is_difficult(*end))
        crowded = bool(others) and self._mode != "jump" and any(map(self._slows, others))
        return 1 + max(crowded or walled, rough) + self._crawling + (tight and not narrow)

    def _passes_forces(self, start: Cell, end: Cell) -> bool:
        return not any(each.touch(centre(start), centre(end)) for each in self._forces)

    def _squeezes(self, start: Cell, end: Cell) -> bool:
        able = self._span > 1 and not self._ghostly and self._mode != "jump"
        return able and not self.walled(start, end, self._span - 1)

    def _paced(self, how: str, length: int, foot: int, spent: int | None) -> int | None:
        """It takes its speed for that mode while that lasts, and then its walking speed."""
        ways = [(how, foot)] if how not in TOILSOME or self._me.speeds.get(how) else []
        ways += [("walk", foot + (not self._at_ease))] if how in TOILSOME else []
        for speed, each in ways:
            cost = length * self._hauling(each)
            if spent is None or self._left is None or spent + cost <= self._left[speed]:
                return cost
        return None

    def _hauling(self, foot: int) -> int:
        return self._crowding.hauling(self._me, self._load, foot) if self._load else foot

    def _slows(self, other: Creature) -> bool:
        return self._crowding.slows(self._me, other)

    def _hindered(self, start: Place, end: Place) -> int | None:
        """The further feet that zones make each foot of a step cost. None if one bars it."""
        s, extra = self._s, 0
        before, after = (changed(self._me, at=at, height=height) for at, height in (start, end))
        for each in self._hindrances:
            inside = grid.in_zone(s, each.zone, after)
            if each.stops(grid.in_zone(s, each.zone, before), inside):
                return None
            gaps = [grid.distance(s, place, s[each.zone.on]) or 0 for place in (before, after)]
            if inside and (not each.toward or gaps[1] < gaps[0]):
                extra = max(extra, each.extra)
        return extra

    def _bars(self, other: Creature) -> bool:
        gap = other.sheet.bulk - self._me.sheet.bulk
        alike = -2 < gap < (1 if self._nimble else 2)
        return alike and not self._crowding.lets_by(self._me, other)

    def is_difficult(self, at: Cell, height: int) -> bool:
        if self._surefooted:
            return False
        s, treads = self._s, not self._flying and not self._woodwise
        for cell in grid.footprint(at, self._span):
            if treads and s.board.is_difficult(cell):
                return True
            for zone in self._zones:
                if grid.covers(s, zone, cell, height):
                    return True
        return False

    def within(
        self,
        start: Place,
        diagonals: int,
        budget: int,
        bars: _Bars | None = None,
    ) -> dict[Cell, int]:
        """The free squares at its height that the budget takes it to, nearest first, with costs."""
        s, me = self._s, self._me
        if bars or self._is_special:
            return self._within(start, diagonals, budget, bars)
        # The options are asked for after each step of a turn, and few steps change any of this.
        places = [(each.at, each.height, each.status) for each in s.creatures.values()]
        terms = (self._qualities, self._zones, self._load, me.unseen, [*self._others])
        facts = (start, diagonals, budget, places, terms)
        last: tuple[object, dict[Cell, int]] | None = s.memo.get(key := ("ways", me.id, self._mode))
        if last is None or last[0] != facts:
            last = s.memo[key] = facts, self._within(start, diagonals, budget, None)
        return dict(last[1])

    @property
    def _is_special(self) -> bool:
        """Whether what a step costs may go by where it comes from, or by the way so far."""
        return bool(self._hindrances or self._varied or self._mode in TOILSOME)

    def _within(
        self, start: Place, diagonals: int, budget: int, bars: _Bars | None
    ) -> dict[Cell, int]:
        alternate, near_others = self._alternate, spread(self._others, self._span)
        first: _Node = (*start.at, 1) if alternate and diagonals % 2 else start.at
        least = 5 * self._hauling(1 + self._crawling)
        cost_of, notable = self._pricing(start, budget, bars, near_others)
        cheapest: dict[Any, int] = {}
        waiting, settled = defaultdict(list, {0: [first]}), {first}
        is_settled = settled.__contains__
        for spent in range(0, budget + 1, 5):
            settled.update(waiting[spent + 5])
            onward = waiting[spent + least]
            for node in waiting[spent]:
                if node in cheapest:
                    continue
                cheapest[node] = spent
                if spent + least > budget:
                    continue
                for after in itertools.filterfalse(is_settled, _neighbours(node, alternate)):
                    if notable is None or after in notable:
                        cost = cost_of(node, after, spent)
                        if cost != least:
                            if cost:
                                waiting[spent + cost].append(after)
                            continue
                    settled.add(after)
                    onward.append(after)
        found: dict[Cell, int] = {} if alternate else cheapest
        for node, spent in cheapest.items() if alternate else ():
            found.setdefault(node[:2], spent)
        for at in near_others.intersection(found):
            if self.sharing(Place(at, start.height)):
                del found[at]
        found.pop(start.at, None)
        return found

    def _pricing(
        self, start: Place, budget: int, bars: _Bars | None, near_others: set[Cell]
    ) -> tuple[Callable[[Any, Any, int], int | None], set[Cell] | None]:
        """`cost`, for the many steps of one search at one height.

        With it, if they can be told, the only squares into which a step may not cost the least.
        """
        s, span, height, stop = self._s, self._span, start.height, self._walls.stop

        def in_full(node: Any, after: Any, spent: int) -> int | None:
            here, to = Place(node[:2], height), Place(after[:2], height)
            barred = (bars and bars(here, to)) or self.drops(here, to)
            return None if barred else self.cost(here, to, len(node) - 2, spent)

        rough, farthest = s.board.near_difficult(span), max(map(abs, start.at)) + budget // 5
        if bars or self._is_special or rough is None or not grid.on_map((farthest, 0)):
            return in_full, None
        # Here a step that meets no wall costs the same from any side, and on open ground the least.
        zoned = (spread(grid.zone_squares(s, each), span) for each in self._zones)
        costly, near_walls = near_others.union(rough, *zoned), self._walls.near(span)
        entering: dict[Cell, int | None] = {}
        squeezing: dict[Cell, int | None] = {}
        easy = 1 + self._crawling

        def by_square(node: Any, after: Any, spent: int) -> int | None:
            to = after[:2]
            foot: int | None = easy
            if to in near_walls and stop(node[:2], to, span):
                if self._ghostly:
                    return in_full(node, after, spent)
                if not self._squeezes(node[:2], to):
                    return None
                if to not in squeezing:
                    squeezing[to] = self._foot(Place(to, height), tight=True)
                foot = squeezing[to]
            elif to in entering:
                foot = entering[to]
            elif to in near_others:
                foot = entering[to] = self._foot(Place(to, height))
            elif to in costly:
                foot = entering[to] = easy + self.is_difficult(to, height)
            length = 10 if len(node) > len(after) else 5
            return foot and length * self._hauling(foot)

        return by_square, None if self._alternate else costly | near_walls

    def search(
        self,
        start: Place,
        goal: Cell | None,
        height: int,
        diagonals: int,
        budget: int,
        bars: _Bars | None = None,
        *,
        gone: int = 0,
        heedless: bool = False,
    ) -> Iterator[tuple[int, list[Place]]]:
        """Shortest ways within the budget, nearest first: to `goal`, or with none to everywhere.

        Of equally short ways it takes the straightest. It climbs or dives to `height` on the way.
        It takes no step that `bars` holds for, and goes round pits unless it is `heedless`.
        `gone` is the feet that the same move has spent already.
        """

        (from_x, from_y), (to_x, to_y) = start.at, goal or start.at

        def left(x: int, y: int, level: int) -> int:
            rising = abs(height - level) // 5
            return 5 * (max(abs(x - to_x), abs(y - to_y), rising) if goal else rising)

        def price(node: tuple[Place, int], to: Place, spent: int) -> int | None:
            place, parity = node
            if self._pitted and not heedless and to.at != goal and self.drops(place, to):
                return None
            return None if bars and bars(place, to) else self.cost(place, to, parity, gone + spent)

        Node = tuple[Place, int]
        first: Node = (start, diagonals % 2 if self._alternate else 0)
        feet = left(*start.at, height)
        if (
            goal
            and start.height == height
            and feet <= budget
            and (feet == 5 or not self._alternate)
        ):
            # No other way is as short and as straight, if each step of this one costs the least.
            way = _straight(start, goal)
            steps = enumerate(itertools.pairwise((start, *way)))
            if way and all(price((a, first[1]), b, 5 * n) == 5 for n, (a, b) in steps):
                yield feet, way
                return
        came: dict[Node, Node | None] = {}
        # A step is queued at the least that any costs, and priced only if its turn comes.
        queue: list[tuple[int, int, int, int, tuple[tuple[Cell, int], int], Node | None, bool]]
        queue = [(left(*start.at, start.height), 0, 0, 0, first, None, True)]
        pushed = itertools.count(1)
        while queue and len(came) < _MOST_SEARCHED:
            least, strayed, order, spent, next_up, parent, is_priced = heapq.heappop(queue)
            if next_up in came:
                continue
            node = place, parity = Place(*next_up[0]), next_up[1]
            if parent and not is_priced:
                cost = price(parent, place, spent - 5)
                if cost is None or least + cost - 5 > budget:
                    continue
                if dearer := cost - 5:
                    priced = (least + dearer, strayed, order, spent + dearer, node, parent, True)
                    heapq.heappush(queue, priced)
                    continue
            came[node] = parent
            (x, y), level = place
            if not left(x, y, level):
                yield spent, _trace(came, node)
            rise = 5 * ((height > level) - (height < level))
            for dx, dy, up, diagonal in _steps(rise, self._pitted):
                at = x + dx, y + dy
                after = (at, level + up), parity ^ diagonal if self._alternate else 0
                if after in came or (least := spent + 5 + left(*at, level + up)) > budget:
                    continue
                stray = (to_x - from_x) * (at[1] - from_y) - (to_y - from_y) * (at[0] - from_x)
                entry = (least, strayed + abs(stray), next(pushed), spent + 5, after, node, False)
                heapq.heappush(queue, entry)


def _straight(start: Place, goal: Cell) -> list[Place]:
    """The squares nearest to the line between them. Nothing, if two are as near at some step."""
    (x, y), height = start
    across, down = goal[0] - x, goal[1] - y
    count, way = max(abs(across), abs(down)), []
    for n in range(1, count + 1):
        dx, off_x = divmod(2 * n * across + count, 2 * count)
        dy, off_y = divmod(2 * n * down + count, 2 * count)
        if not (off_x and off_y):
            return []
        way.append(Place((x + dx, y + dy), height))
    return way


@functools.cache
def _steps(rise: int, pitted: bool) -> list[tuple[int, int, int, bool]]:
    """Each across, down and up, and whether it is diagonal.

    Among pits one may have to keep level for a while, to get to where one can climb.
    """
    ways = (*grid.HEADINGS.values(), (0, 0))
    return [
        (dx, dy, up, is_diagonal(Place((0, 0)), Place((dx, dy), up)))
        for up in ((rise, 0) if rise and pitted else (rise,))
        for dx, dy in ways[: 9 if up else 8]
    ]


def _walls_of_force(s: Situation) -> list[Walls]:
    return [each.zone.barriers for each in s.zones if each.zone and each.zone.kind == "force"]


def hindrances(s: Situation, mover: Creature) -> list[Hindrance]:
    return [each for who, hook in s.listeners(Feature.hinders) for each in hook(s, s[who], mover)]


def is_immune(s: Situation, me: Creature, zone: Effect) -> bool:
    return any(zone.name in hook(s, me, zone) for hook in s.hooks(me, Feature.immune_to))


@functools.lru_cache(maxsize=4096)
def _neighbours(node: _Node, alternate: bool) -> tuple[_Node, ...]:
    x, y, *parity = node
    turned = () if parity else (1,)
    return tuple(
        (x + dx, y + dy, *(turned if alternate and dx and dy else parity))
        for dx, dy in grid.HEADINGS.values()
    )


def is_diagonal(start: Place, end: Place) -> bool:
    moved = (start.at[0] != end.at[0], start.at[1] != end.at[1], start.height != end.height)
    return sum(moved) > 1


def _trace(
    came: dict[tuple[Place, int], tuple[Place, int] | None], node: tuple[Place, int]
) -> list[Place]:
    path = []
    while (parent := came[node]) is not None:
        path.append(node[0])
        node = parent
    return path[::-1]
