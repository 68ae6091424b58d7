"""Whom and where a spell or an action reaches."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

import attrs

from turnlog_engine.fifth.battlefield import areas, grid, raised_walls
from turnlog_engine.fifth.battlefield.cover import out_of_line
from turnlog_engine.fifth.formats import Area, Power
from turnlog_engine.fifth.hooks.records import Intent, PowerUse
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.model.walls import Walls, centre, corner
from turnlog_engine.fifth.rules.basics import amounts
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.effects import filters
from turnlog_engine.fifth.rules.senses import sight
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.drafts import changed
from turnlog_events.errors import BadInput

RULES = frozenset(
    {"out-of-range", "total-cover", "must-see", "no-target", "invalid-target", "occupied"}
)
"""The refusals that depend on where things stand, and so may lapse before a readied release."""
_REACHES = {"self": 0, "touch": 5, "sight": 10**9}


def is_harmful(s: Situation, use: PowerUse) -> bool:
    steps = s.book.operations(use.power.do)
    return use.power.harmful or any(e.harmful and e.choice in (None, use.choice) for e in steps)


def attacks(use: PowerUse) -> bool:
    """Whether it makes attack rolls."""
    return wields(use.power) or any("attack" in each for each in use.power.do)


def wields(power: Power) -> bool:
    """Whether it makes attacks with a weapon."""
    return any("weapon_attack" in each or "weapon-attack" in each for each in power.do)


def reach(use: PowerUse) -> int:
    feet = use.power.range
    return feet if isinstance(feet, int) else _REACHES[feet]


def most_targets(s: Situation, use: PowerUse) -> int | None:
    power = use.power
    if power.targets is None:
        return None if power.area or power.everyone else 1 + use.more_targets
    return amounts.number(power.targets, s[use.who], use.values) + use.more_targets


def check_shares(s: Situation, use: PowerUse) -> None:
    """Darts and rays go to one creature, or else each has its own entry in `targets`."""
    named = len(use.targets or ())
    if use.power.repeat and 1 < named < (most := most_targets(s, use) or 0):
        cause = f"{use.source} strikes {most} times: name one target for all, or else {most}"
        raise BadInput(cause, "targets")


def objections(s: Situation, use: PowerUse) -> Iterator[Refusal]:
    me, power, harmful = s[use.who], use.power, is_harmful(s, use)
    # With no positions, those who are close have to be named.
    if _takes_everyone(use) and (me.at or reach(use) > grid.CLOSE):
        return
    if power.area or use.path or len(use.targets or ()) > 1:
        yield from _spread_objections(s, me, use)
        yield from _wall_objections(s, me, use)
    if use.point is not None:
        yield from _point_objections(s, me, use, use.point)
    elif use.targets is None and _needs_aim(s, me, use, harmful=harmful):
        yield refuse("no-target", "needs-aim", final=True, what=use.source)
    elif use.targets is None and power.point and power.see and not power.or_self:
        # With no square named, it is one like its user's own.
        here = changed(grid.nobody_at((0, 0), me.height), id=me.id, at=me.at)
        yield from _sight_objections(s, me, use, [here])
    named, most = use.targets or (), most_targets(s, use)
    if most is not None and len(named) > most:
        yield refuse("too-many-targets", what=use.source, most=most)
    if power.companions is not None:
        others = amounts.number(power.companions, me, use.values) + use.more_targets
        if len({*named} - {me.id}) > others:
            yield refuse("too-many-targets", "too-many-companions", what=use.source, most=others)
    if len(set(named)) < len(named) and not power.repeat:
        yield refuse("invalid-target", "named-twice", what=use.source)
    if (
        use.targets is None
        and not power.area
        and not power.point
        and (power.or_self or not harmful)
    ):
        named = (me.id,)
    for who in dict.fromkeys(named):
        yield from _target_objections(s, me, use, s[who])
        if (harmful or (who != me.id and not power.remote)) and economy.may_be_barred(s, me):
            intent = Intent("harm" if harmful else "aid", use.source, who, use)
            yield from economy.barred(s, me, intent)


def objections_by_target(
    s: Situation, use: PowerUse, targets: Sequence[str]
) -> list[list[Refusal]] | None:
    """`objections`, with each of these alone for its target. None if more than that one counts."""
    me = s[use.who]
    if use.point or use.power.area or not _is_plain(s, me, use) or (most_targets(s, use) or 0) < 1:
        return None
    return [[*_target_objections(s, me, use, s[who])] for who in targets]


def objections_by_point(
    s: Situation, use: PowerUse, points: Sequence[Cell]
) -> list[list[Refusal]] | None:
    """`objections`, with each of these for its point. None if more than that square counts."""
    me, power = s[use.who], use.power
    placed = (power.area or power.point) and use.targets is None and not power.targets
    if not placed or not _is_plain(s, me, use):
        return None
    return [[*_point_objections(s, me, use, point)] for point in points]


def _is_plain(s: Situation, me: Creature, use: PowerUse) -> bool:
    power = use.power
    several = power.everyone or power.companions or power.leaps or use.path
    return not several and not economy.may_be_barred(s, me)


def settle(s: Situation, use: PowerUse) -> tuple[str, ...]:
    """Fix its squares, and return those whom it reaches."""
    me, area = s[use.who], use.power.area
    if _takes_everyone(use):
        return _everyone(s, me, use)
    if use.power.repeat and use.targets and len(use.targets) == 1:
        use.targets *= most_targets(s, use) or 1
    if area is None:
        return (me.id,) if use.targets is None else use.targets
    cells = _squares(s, me, use, area)
    if area.wall or area.ring or not area.width:
        cells = _raise(me, use, area, cells)
    use.squares = tuple(sorted(cells))
    if use.targets is not None:
        return use.targets
    height = me.height if use.power.range == "self" else 0
    return tuple(caught(s, use, height)[: most_targets(s, use)])


def caught(s: Situation, use: PowerUse, height: int) -> list[str]:
    """Those whom it is for in the squares that `settle` has fixed, if it lies at this height."""
    area, cells = use.power.area, set(use.squares)
    assert area
    asker = filters.Asker(s, s[use.who], use.effect, use.values)
    inside = areas.caught(s, cells, height, area.high or area.size) if area.width else _cut(s, use)
    wanted = (use.power.only, use.power.everyone)
    return [who for who in inside if all(filters.fits(each, who, asker) for each in wanted)]


def _takes_everyone(use: PowerUse) -> bool:
    return bool(use.power.everyone and use.targets is None and not use.power.area)


def _everyone(s: Situation, me: Creature, use: PowerUse) -> tuple[str, ...]:
    asker = filters.Asker(s, me, use.effect, use.values)
    me_too = use.power.everyone and use.power.everyone.is_ == "friend"
    others = (s[who] for who in s.order if (me_too or who != me.id) and not s[who].dead)
    near = (each.id for each in others if grid.within(s, me, each, reach(use)))
    fitting = (who for who in near if filters.fits(use.power.everyone, who, asker))
    harmful = is_harmful(s, use)
    return tuple(
        who
        for who in fitting
        if not (harmful and any(economy.barred(s, me, Intent("harm", use.source, who, use))))
    )


def shape(use: PowerUse) -> None:
    """Give it the area that its choice, its slot and its amount call for."""
    area = use.power.areas.get(use.choice or "", use.power.area)
    if area and area.grows:
        size = area.size + area.grows * use.values.get("above", 0)
        area = attrs.evolve(area.sized(size), grows=0)
    if area and area.up_to and use.amount:
        if use.amount > area.size or use.amount % 5:
            wrong = refuse(
                "out-of-range", "wrong-size", final=True, what=use.source, most=area.size
            )
            use.refusals.append(wrong)
        else:
            area = area.sized(use.amount)
    if area is not use.power.area:
        use.power = attrs.evolve(use.power, area=area)


def _raise(me: Creature, use: PowerUse, area: Area, circle: set[Cell]) -> set[Cell]:
    """The squares of a wall or a ring. A thin one has `walls`, and a thin ring what it holds."""
    if not area.wall:
        circle |= set(grid.squares(me) if use.power.range == "self" else ())
        use.walls = () if area.width else tuple(raised_walls.outline(circle))
        return raised_walls.rim(circle) if area.width else circle
    if use.point is None or me.at is None:
        return set()
    steps = raised_walls.steps(
        use.path or raised_walls.across(me, use.point, area.wall, thin=not area.width)
    )
    use.walls = () if area.width else tuple(itertools.pairwise(steps))
    return set(steps) if area.width else set()


def _cut(s: Situation, use: PowerUse) -> list[str]:
    """Those whose space a thin wall runs through."""
    barriers = Walls(use.walls)
    return [who for who in s.order if not s[who].dead and barriers.cut(grid.squares(s[who]))]


def _wall_objections(s: Situation, me: Creature, use: PowerUse) -> Iterator[Refusal]:
    area = use.power.area
    if (
        use.path
        and not (area and (area.wall or area.gaps or area.pieces > 1))
        and not use.power.remote
    ):
        yield refuse("invalid-target", "no-path", final=True, what=use.source)
    elif area and area.wall and use.path:
        if (feet := raised_walls.length(s, use.path, thin=not area.width)) > area.wall:
            yield refuse("out-of-range", "wall-too-long", final=True, length=feet, most=area.wall)
    elif area and not area.width and me.at and use.point is None and reach(use):
        yield refuse("no-target", "needs-place", final=True, what=use.source)


def _spread_objections(s: Situation, me: Creature, use: PowerUse) -> Iterator[Refusal]:
    """How far its targets, or the pieces of its area, are from each other."""
    power, named = use.power, [s[who] for who in use.targets or ()]
    pairs = itertools.combinations(named, 2) if power.apart else ((named[0], e) for e in named[1:])
    most = power.apart or power.leaps
    if most and any(not grid.within(s, a, b, most) for a, b in pairs):
        yield refuse("out-of-range", "too-far-apart", what=use.source, most=most)
    if power.area and power.area.pieces > 1:
        if len(use.path) > power.area.pieces:
            yield refuse("too-many-targets", what=use.source, most=power.area.pieces)
        for point in use.path[1:]:
            yield from _point_objections(s, me, use, point)
        if power.area.cube and not areas.adjoin(use.path, power.area.cube):
            yield refuse("invalid-target", "cubes-apart", what=use.source)


def _squares(s: Situation, me: Creature, use: PowerUse, area: Area) -> set[Cell]:
    if area.wall:
        return set()
    if use.power.range != "self":
        points = use.path if area.pieces > 1 and use.path else filter(None, [use.point])
        cells = {cell for point in points for cell in areas.around(s, point, area, me)}
        return cells.difference(use.path if area.gaps else ())
    aimed = area.sphere or use.point
    return areas.from_creature(s, me, area, use.point) if me.at and aimed else set()


def _needs_aim(s: Situation, me: Creature, use: PowerUse, *, harmful: bool) -> bool:
    power = use.power
    if power.or_self:
        return False
    if power.only and power.only.is_ in ("other", "ally") and not power.area and not power.point:
        return True
    if power.remote:
        return harmful
    if power.point:
        placed = any(s.book.operation(each).finds_place for each in power.do)
        return (harmful or me.at is not None) and not placed
    if power.range == "self" and (power.area is None or power.area.sphere):
        return harmful and power.area is not None and me.at is None
    if power.area is None:
        # What is resisted only by a foe is by default for its user.
        steps = (s.book.operation(each) for each in power.do)
        aimed = any(e.harmful and not (e.if_ and e.if_.is_ == "enemy") for e in steps)
        return power.harmful or (harmful and aimed)
    return harmful or me.at is not None


def _point_objections(s: Situation, me: Creature, use: PowerUse, point: Cell) -> Iterator[Refusal]:
    power = use.power
    if power.area is None and not power.point:
        yield refuse("invalid-target", "no-point", final=True, what=use.source)
    elif me.at is None:
        if power.range == "self":
            yield refuse("no-position", final=True, who=me.id)
    elif power.range != "self":
        if power.area:
            gap = grid.to_corner(s, me, point)
        else:
            gap = grid.distance(s, me, grid.nobody_at(point)) or 0
        if gap > reach(use):
            yield refuse("out-of-range", what=use.source, distance=gap, most=reach(use))
        if (power.area or power.see) and _is_walled_off(s, me, power, point):
            yield refuse("total-cover", who=me.id)
        elif power.see:
            cells = grid.footprint((point[0] - 1, point[1] - 1), 2) if power.area else [point]
            yield from _sight_objections(s, me, use, map(grid.nobody_at, cells))


def _is_walled_off(s: Situation, me: Creature, power: Power, point: Cell) -> bool:
    barriers = grid.walls(s, "effects" if power.area else "sight")
    if power.area:
        return all(barriers.block(centre(own), corner(point)) for own in grid.squares(me))
    return all(barriers.part(own, point) for own in grid.squares(me))


def _sight_objections(
    s: Situation, me: Creature, use: PowerUse, spots: Iterable[Creature]
) -> Iterator[Refusal]:
    if all(sight.obstacle(s, me, spot) not in ("", "facing") for spot in spots):
        yield refuse("must-see", "must-see-place", who=me.id, what=use.source)


def _target_objections(
    s: Situation, me: Creature, use: PowerUse, target: Creature
) -> Iterator[Refusal]:
    power = use.power
    if power.only:
        asker = filters.Asker(s, me, use.effect, use.values)
        yield from filters.objections(power.only, target, asker, use.source, "invalid-target")
    leapt_to = power.leaps and use.targets and target.id != use.targets[0]
    if target is me or power.remote or leapt_to:
        return
    most = reach(use) + (power.area.size if power.area else 0)
    if not most:
        yield refuse("invalid-target", "self-only", what=use.source)
    elif (gap := grid.distance(s, me, target) or 0) > most:
        yield refuse("out-of-range", what=use.source, distance=gap, most=most)
    if power.area is None and power.everyone is None:
        if use.cover == "total" or (use.cover is None and not grid.in_line(s, me, target)):
            yield out_of_line(s, me, target, use.cover)
        if power.see and not me.sees(target):
            yield refuse("must-see", who=me.id, target=target.id)
