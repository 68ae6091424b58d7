"""The best ways to aim a deed."""

import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from turnlog_engine.fifth.battlefield import areas, grid
from turnlog_engine.fifth.formats import Area, Power
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.body import forms
from turnlog_engine.fifth.rules.economy import slots
from turnlog_engine.fifth.tactics import shapes
from turnlog_engine.fifth.tactics.appraising import turn_of
from turnlog_engine.fifth.tactics.outlook import DISADVANTAGE, Outlook, Step
from turnlog_engine.fifth.tactics.repertoire import Deed
from turnlog_events.drafts import changed

_MOST_PLACEMENTS = 3
_MOST_PAIRED = 6
_FEET_A_CREATURE = {"sphere": 5, "cube": 5, "cone": 10, "line": 30}
"""With no map, an area is taken to catch one foe for so many feet of its size."""
_BURNING = frozenset({"fire", "acid"})
"""What every adventurer tries on a foe that will not stay down."""
_SECOND_SELF = 0.3
"""The share of a turn that a figure beside a foe is worth, if attacks can be made from it."""


class Aim(NamedTuple):
    value: float
    keys: Step
    toward: Creature | None = None
    """Whom it has to get near first."""
    within: int = 0


def of(view: Outlook, deed: Deed) -> Iterable[Aim]:
    worth, power = deed.worth, deed.power
    if power is None and view.is_groping:
        return (_reaching(view, deed, e, view.harm(deed, e), {"attack": e.at}) for e in view.foes)
    if power is None:
        return (_reaching(view, deed, e, view.harm(deed, e), {"attack": e.id}) for e in view.foes)
    if power.concentration and view.me.concentration:
        return ()
    if deed.shape:
        return _reshaping(view, deed, deed.shape, power)
    if deed.lends_space:
        return _second_self(view, deed)
    if worth.harm > worth.helps + worth.heals:
        return _in_area(view, deed, power) if power.area else _at_foes(view, deed, power)
    if worth.helps or worth.heals:
        return _at_friends(view, deed, power)
    if worth.own <= 0 or view.has(view.me, worth.leaves):
        return ()
    if worth.summons and _has_summoned(view, deed.name):
        return ()
    if power.only and power.only.is_ == "other":
        return (_reaching(view, deed, e, worth.own, {"targets": (e.id,)}) for e in view.foes)
    return [Aim(worth.own, {})]


def _has_summoned(view: Outlook, name: str) -> bool:
    """Another casting would most often send the first creature away."""
    return any(view.has(each, (name,)) for each in view.summoned)


def _reshaping(view: Outlook, deed: Deed, shape: shapes.Shape, power: Power) -> Iterator[Aim]:
    alone = power.range == "self"
    for it in ([view.me] if alone else view.friends) if view.foes else ():
        fit = shapes.level_of(it.sheet) >= shape.least_level and it.id in view.s.order
        if fit and not it.incapacitated and not forms.current(it):
            left = slots.left(it)
            # A caster with no slot left has less to lose by it.
            own_turn = turn_of(it.sheet) / (2 if left and not any(left.values()) else 1)
            value = shape.gain(own_turn, in_danger=it.bloodied)
            keys = {"targets": (it.id,)}
            yield Aim(value, {}) if alone else _reaching(view, deed, it, value, keys)


def _second_self(view: Outlook, deed: Deed) -> Iterator[Aim]:
    if any(not e.at or grid.near(view.s, e, foe) for e in view.figures for foe in view.foes):
        return
    for foe in view.foes[:2]:
        if view.gaps[foe.id] <= deed.reach + 5:
            spots = [each for each in _beside(view, foe) if each or not foe.at]
            yield from (Aim(_SECOND_SELF * view.turn, each) for each in spots)


def through_figure(view: Outlook, deed: Deed, aim: Aim, using: str) -> Aim:
    """An attack needs no move where a figure of its own is near enough to make it from."""
    foe = aim.toward
    if foe and any(grid.near(view.s, each, foe, aim.within) for each in view.figures):
        return Aim(aim.value, {**aim.keys, "using": (*deed.step.get("using", ()), using)})
    return aim


def _reaching(view: Outlook, deed: Deed, it: Creature, value: float, keys: Step) -> Aim:
    """From where it stands if that will do, and otherwise after a move."""
    gap = view.gaps[it.id]
    if deed.worth.rolls == "ranged" and view.engaged:
        value *= DISADVANTAGE
    if it.id in view.in_line and gap <= deed.reach:
        return Aim(value if gap <= deed.easy_reach else value * DISADVANTAGE, keys)
    return Aim(value, keys, it, deed.easy_reach)


def _at_foes(view: Outlook, deed: Deed, power: Power) -> Iterator[Aim]:
    own = deed.worth.own
    own = own if own > 0 and not view.has(view.me, deed.worth.leaves) else 0
    if view.risers and not _BURNING.isdisjoint(deed.worth.types):
        yield from (Aim(view.turn, {"targets": (each.id,)}) for each in view.risers)
    aims = [_reaching(view, deed, e, view.harm(deed, e), {"targets": (e.id,)}) for e in view.foes]
    aims = sorted((each for each in aims if each.value), key=lambda each: -each.value)
    near = [each for each in aims if each.toward is None]
    if power.everyone and near and (view.me.at or deed.reach > grid.CLOSE):
        if deed.worth.spares_friends:
            yield Aim(sum(each.value for each in near), {})
        else:
            yield _together(near)
    elif power.remote:
        for aim, foe in ((each, view.s[each.keys["targets"][0]]) for each in aims[:2]):
            for spot in _beside(view, foe):
                yield Aim(aim.value + own, {**aim.keys, **spot})
    else:
        if deed.most > 1 and near[1:] and not power.repeat:
            yield _together(near[: deed.most])
        times = deed.most if power.repeat else 1
        yield from (each._replace(value=each.value * times + own) for each in aims)


def _beside(view: Outlook, foe: Creature) -> list[Step]:
    """Where to put a thing that is to strike at it."""
    if foe.at is None or view.me.at is None:
        return [{}]
    (x, y), ring = view.me.at, {*_around(foe)} - {*grid.squares(foe)}
    ring -= {cell for each in (*view.friends, *view.foes) for cell in grid.squares(each)}
    nearest = sorted(ring, key=lambda at: (abs(at[0] - x) + abs(at[1] - y), at))
    # It may burn those who are next to it, so it is kept away from friends if it can be.
    ours = {at for each in view.friends for at in _around(each)}
    clear = [at for at in nearest if at not in ours] if ring & ours else []
    return [*({"point": at} for at in clear[:2]), {}, *({"point": at} for at in nearest[:2])]


def _around(it: Creature) -> list[Cell]:
    """Its squares, and those next to them."""
    return grid.footprint((it.at[0] - 1, it.at[1] - 1), it.kit.span + 2) if it.at else []


def _together(aims: list[Aim]) -> Aim:
    named = tuple(who for each in aims for who in each.keys["targets"])
    return Aim(sum(each.value for each in aims), {"targets": named})


def _at_friends(view: Outlook, deed: Deed, power: Power) -> Iterator[Aim]:
    if power.range == "self" and not power.area:
        yield Aim(view.aid(deed, view.me), {})
        return
    valued = ((each, view.aid(deed, each)) for each in view.friends)
    wide = changed(deed, reach=deed.reach or (power.area.size if power.area else 0))
    aims = [_reaching(view, wide, e, value, {"targets": (e.id,)}) for e, value in valued if value]
    aims.sort(key=lambda each: -each.value)
    near = [each for each in aims if each.toward is None]
    if deed.most > 1 and near[1:]:
        yield _together(near[: deed.most])
    yield from aims


def _in_area(view: Outlook, deed: Deed, power: Power) -> Iterator[Aim]:
    area, me = power.area, view.me
    assert area
    values = {each.id: view.harm(deed, each) for each in view.foes}
    if me.at is None or any(each.at is None for each in view.foes):
        shape = next(each for each in _FEET_A_CREATURE if getattr(area, each))
        count = -(-area.size // _FEET_A_CREATURE[shape])
        named = sorted(filter(values.get, values), key=lambda who: -values[who])[:count]
        yield Aim(sum(values[who] for who in named), {"targets": tuple(named)})
        return
    key = area, deed.reach, deed.worth.spares_friends
    if key not in view.placements:
        view.placements[key] = list(_placements(view, area, deed.reach, spares=key[2]))
    for point, caught in view.placements[key]:
        yield Aim(sum(values[who] for who in caught), {"point": point} if point else {})
    for foe in view.foes[:1] if not deed.reach and not view.engaged else ():
        if view.gaps[foe.id] > area.size:
            keys = {} if area.sphere else {"point": foe.at}
            yield Aim(values[foe.id], keys, foe, max(area.size // 10 * 5, 5))


def _placements(
    view: Outlook, area: Area, reach: int, *, spares: bool
) -> Iterator[tuple[Cell | None, list[str]]]:
    """Points at which it catches foes and no friend, each with those foes."""
    s, me = view.s, view.me
    height, depth = 0 if reach else me.height, area.high or area.size
    limit = reach + area.size + 5
    foes, friends = (
        {e.id: grid.squares(e) for e in some if abs(e.height - height) <= depth}
        for some in ([e for e in view.foes if view.gaps[e.id] <= limit], view.friends)
    )
    theirs = {cell for cells in foes.values() for cell in cells}
    ours = set() if spares else {cell for cells in friends.values() for cell in cells}
    points: Iterable[Cell | None] = [None]
    if reach:
        points = _promising(view, area, reach, [cells[0] for cells in foes.values()], ours)
    elif not area.sphere:
        corners = ((c[0], (c[-1][0] + 1, c[-1][1] + 1)) for c in foes.values())
        points = dict.fromkeys(itertools.chain.from_iterable(corners))
    for point in points if foes else ():
        if reach and point:
            cells = areas.around(s, point, area, me, theirs | ours)
        else:
            cells = areas.from_creature(s, me, area, point, theirs | ours)
        if cells and cells.isdisjoint(ours):
            yield point, [who for who, own in foes.items() if not cells.isdisjoint(own)]


def _promising(
    view: Outlook, area: Area, reach: int, theirs: list[Cell], ours: set[Cell]
) -> list[Cell]:
    """The corners that would be best on open ground, of those on, between and behind the foes."""
    radius = area.size / (10 if area.cube else 5)
    off, slant = max(int(radius - 0.2), 0), int(radius * 0.7)
    shifts = {(0, 0), (off, 0), (-off, 0), (0, off), (0, -off)}
    shifts |= {(dx * slant, dy * slant) for dx in (-1, 1) for dy in (-1, 1)}
    few = theirs[:_MOST_PAIRED]
    points = {(x + dx + (dx > 0), y + dy + (dy > 0)) for x, y in few for dx, dy in shifts}
    points |= {
        ((a[0] + b[0] + 1) // 2, (a[1] + b[1] + 1) // 2) for a, b in itertools.combinations(few, 2)
    }
    square, most = bool(area.cube), radius * radius

    def count(cells: Iterable[Cell], x: float, y: float) -> int:
        if square:
            return sum([abs(a - x) <= radius >= abs(b - y) for a, b in cells])
        return sum([(a - x) ** 2 + (b - y) ** 2 <= most for a, b in cells])

    ranked = sorted((-count(theirs, x - 0.5, y - 0.5), x, y) for x, y in points)
    safe = ((x, y) for caught, x, y in ranked if caught and not count(ours, x - 0.5, y - 0.5))
    return list(itertools.islice((e for e in safe if _reaches(view, e, reach)), _MOST_PLACEMENTS))


def _reaches(view: Outlook, point: Cell, reach: int) -> bool:
    s, me = view.s, view.me
    return grid.to_corner(s, me, point) <= reach and grid.in_line(s, me, grid.nobody_at(point))
