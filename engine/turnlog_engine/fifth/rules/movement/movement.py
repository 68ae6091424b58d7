"""Moving square by square, by one's own will or by another's; and falling."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import attrs

from turnlog_engine.fifth.battlefield import grid, presence, terrain
from turnlog_engine.fifth.battlefield.paths import TOILSOME, Ground, Place, is_diagonal
from turnlog_engine.fifth.formats.formula import Amount
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.records import Damage, Intent, Part, Stride
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import RIDING, Creature, Effect, Kit
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.effects import auras, effects
from turnlog_engine.fifth.rules.harm import damage
from turnlog_engine.fifth.rules.movement import (
    breathing,
    burrowing,
    holds,
    opportunity,
    squeezing,
    zones,
)
from turnlog_engine.fifth.rules.rolls import discovery
from turnlog_engine.fifth.rules.senses import other_senses, sight
from turnlog_engine.kernel.ruleset import GM, refuse
from turnlog_events.base import Refusal
from turnlog_events.drafts import changed

_MOST_FALL_DICE = 20
JUMP = "jump"
AIRBORNE = "airborne"
"""The tag of a step that does not touch the ground."""
_ON_FOOT = ("walk", *TOILSOME)
_SURE = ("fly", "climb", "swim", JUMP, "fell", "dragged", "ridden", "mount")
"""Ways of coming to be over a pit that are no fall into it."""


class Route(NamedTuple):
    places: list[Place]
    refusal: Refusal | None = None
    feet: int = 0


def mode_of(me: Creature) -> str:
    """A creature flies if that is no slower, or if it is aloft. One that can only swim swims."""
    walk, fly = me.speeds.get("walk", 0), me.speeds.get("fly", 0)
    if fly and (fly >= walk or me.height) and "prone" not in me.conditions:
        return "fly"
    return "walk" if walk or not me.speeds else max(me.speeds, key=me.speeds.__getitem__)


def mode_here(s: Situation, me: Creature) -> str:
    """`mode_of`, but that it swims where it is in water, and keeps flying over a pit."""
    mode = mode_of(me)
    if not s.board.is_varied:
        return mode
    if terrain.is_in_water(s, me) and (mode != "fly" or s.board.underwater):
        return "swim"
    return "fly" if me.speeds.get("fly") and terrain.is_over_a_pit(s, me) else mode


def speed_for(me: Creature, mode: str) -> int:
    """One swims, climbs and jumps by its walking speed, unless it has a speed for that."""
    if mode == burrowing.MODE and me.height > 0:
        return 0
    return me.speeds.get(mode, 0) or (me.speeds.get("walk", 0) if mode in (*TOILSOME, JUMP) else 0)


def feet_left(s: Situation, me: Creature, mode: str | None = None) -> int:
    """On its own turn. Off it, a readied move has the whole of its speed."""
    speed = speed_for(me, mode or mode_here(s, me))
    if not s.has_turn(me.id):
        return speed
    moved = s.turn.moved if s.turn.who == me.id else s.turn.ridden
    return max(speed * (1 + economy.has_done(s, me.id, "dash")) - moved, 0)


def most_feet(s: Situation, me: Creature, mode: str) -> int:
    """The most that a move could spend, by whichever speeds the ground lets it switch to."""
    by_mode = _feet_by_mode(s, me, mode)
    return max(by_mode.values()) if by_mode else feet_left(s, me, mode)


def _feet_by_mode(s: Situation, me: Creature, mode: str) -> dict[str, int] | None:
    if not s.board.is_varied or mode == burrowing.MODE:
        return None
    modes = _ON_FOOT if mode in _ON_FOOT or s.board.underwater else (mode,)
    # A speed is of no use where the map has no ground for it.
    idle = {"climb": not s.board.pits, "swim": not (s.board.water or s.board.underwater)}
    return {e: feet_left(s, me, "walk" if idle.get(e) and e != mode else e) for e in modes}


def mover(s: Situation, me: Creature) -> Creature:
    """Who goes when it declares a move: itself, or the mount that it controls."""
    return s[s.steed(me.id) or me.id]


def objections(s: Situation, me: Creature, path: Sequence[Cell] = ()) -> Iterator[Refusal]:
    if me.status != "up" or (me.incapacitated and not any(me.speeds.values())):
        yield refuse("incapacitated", who=me.id)
    yield from economy.barred(s, me, Intent("move"))
    yield from _path_objections(s, me, path)


def _path_objections(s: Situation, me: Creature, path: Sequence[Cell]) -> Iterator[Refusal]:
    for hook in s.hooks(me, Feature.bars_path) if path else ():
        yield from hook(s, me, path)


def ground(
    s: Situation, me: Creature, mode: str, *, paced: bool = False, only: Cell | None = None
) -> Ground:
    """If `paced`, it is held to what it has left of each of its speeds."""
    burdens = _dragged(s, me)
    if burdens and s.is_(me, "hauls-freely"):
        burdens = tuple(who for who in burdens if s[who].sheet.bulk > me.sheet.bulk)
    return Ground(s, me, mode, burdens, _feet_by_mode(s, me, mode) if paced else None, only)


def diagonals(s: Situation, me: Creature) -> int:
    return s.turn.diagonals if s.has_turn(me.id) else 0


def route(
    s: Situation,
    me: Creature,
    stops: Sequence[Cell],
    height: int,
    mode: str,
    feet: int,
    *,
    paced: bool = False,
) -> Route:
    """Through each stop: straight to one that is adjacent, by a shortest way to any other.

    Of the shortest ways it takes one that nothing forbids, as fear does, if there is one.
    """
    assert me.at
    field, here, parity = (
        ground(s, me, mode, paced=paced),
        Place(me.at, me.height),
        diagonals(s, me),
    )
    places: list[Place] = []
    left = feet

    def bars(start: Place, *way: Place) -> bool:
        there = changed(me, at=start.at, height=start.height)
        return any(_path_objections(s, there, [each.at for each in way]))

    for stop in stops:
        goal = Place(stop, max(height, field.floor(stop)) if mode != burrowing.MODE else height)
        way, search = None, partial(field.search, here, *goal, parity, gone=feet - left)
        if len(stops) > 1 and _is_step(here, goal):
            if field.cost(here, goal, parity) is None:
                return Route([], refuse("blocked", x=stop[0], y=stop[1]))
            cost = field.cost(here, goal, parity, feet - left)
            way = (cost, [goal]) if cost is not None and cost <= left else None
        elif not field.sharing(goal) or stop != stops[-1]:
            way = next(search(left), None)
            if way is None and field.drops(goal, goal):
                way = next(search(left, heedless=True), None)
            if way and bars(here, *way[1]):
                way = next(search(way[0], bars), way)
        if stop == stops[-1] and field.sharing(goal):
            return Route([], refuse("occupied", x=stop[0], y=stop[1]))
        if way is None:
            return Route([], refuse("no-movement", "no-way", who=me.id, left=feet))
        parity += sum(map(is_diagonal, (here, *way[1]), way[1]))
        left, here = left - way[0], goal
        places += way[1]
    return Route(places, feet=feet - left)


def walk(t: Table, who: str, places: Sequence[Place], mode: str, *, free: bool = False) -> None:
    """It stops where it is felled, held, slowed or moved, or meets someone or something hidden."""
    for place in places:
        before = t.state[who]
        assert before.at
        here = Place(before.at, before.height)
        after = changed(before, at=place.at, height=place.height)
        if t.state.zones and zones.balks(t, before, partial(grid.in_zone, t.state, me=after)):
            return
        opportunity.provoke(t, before, after, mode, dragged=_dragged(t.state, before))
        s, me = t.state, t.state.creatures.get(who)
        if me is None or me.status != "up" or (me.at, me.height) != here:
            return
        if mode != burrowing.MODE and _bumps(t, me, place):
            return
        field = ground(s, me, mode, paced=not free and not t.overruled, only=place.at)
        cost = field.cost(here, place, diagonals(s, me), 0)
        left = speed_for(me, mode) if free else most_feet(s, me, mode)
        if cost is None or (cost > left and not t.overruled):
            return
        if s.book.options.facing:
            sight.face(t, who, grid.heading(here.at, place.at))
        spent, diagonal = 0 if free else cost, is_diagonal(here, place)
        step = ev.Moved(who, place.at, field.how(here, place), spent, place.height, diagonal)
        shift(t, step, willing=True, feet=5)
        if who not in t.state.creatures or (t.state[who].at, t.state[who].height) != place:
            return
        if s.zones and mode != JUMP and not field.sharing(place) and discovery.notice(t, who):
            return


def shift(
    t: Table,
    step: ev.Moved,
    *,
    willing: bool = False,
    feet: int = 0,
    crossed: Iterable[Effect] = (),
) -> None:
    """Record one move of so many feet over the ground, and all that follows from the new place."""
    burrowing.follow(t, step)
    if t.state.saddles:
        _unseat(t, step)
    before, me = t.state, t.state[step.who]
    if me.sheet.thing:
        t.emit(ev.Unaffected(me.id, step.how, "thing"))
        return
    step = _grounded(before, me, step) if before.board.pits or step.height < 0 else step
    with t.because(t.emit(step)):
        for zone in crossed:
            effects.revise(t, zone, "crossed")
        squeezing.update(t, me.id, may_begin=willing or step.how == "placed")
        moved = [me.id]
        for other in _dragged(before, me) if willing and me.at else ():
            if not grid.near(t.state, t.state[me.id], t.state[other]):
                _drag(t, ev.Moved(other, me.at, "dragged", height=me.height))
                moved.append(other)
        for mount in moved if before.saddles else ():
            if saddle := t.state.saddles.get(mount):
                under = t.state[mount]
                t.emit(ev.Moved(saddle.on, under.at, "ridden", height=under.height))
                moved.append(saddle.on)
        bears_zone = [effect for effect in t.state.zones if effect.on in moved]
        sight.update(t, None if bears_zone or len(moved) > 1 else me.id)
        auras.update(t)
        for who in moved:
            other_senses.feel_tremors(t, who)
            tags = {"willing"} if willing and who == me.id else set()
            if step.how in ("fly", JUMP) or (before.saddles and before[who].kit.mount):
                tags.add(AIRBORNE)
            stride = Stride(tags, feet, before[who].at)
            zones.announce_move(t, before, who, stride)
            announce(t, moments.Moved, who, stride)
        if before.board.is_varied:
            for who in moved:
                breathing.update(t, who)
            if step.how not in _SURE:
                fall_into_pit(t, me.id, walking=step.how == "walk")


def _drag(t: Table, step: ev.Moved) -> None:
    """A rider is pulled from the saddle. One whose mount is dragged saves once a turn."""
    _unseat(t, step)
    saddle = t.state.saddles.get(step.who)
    if saddle and not t.state.turn.count(saddle.on, "once", step.how):
        economy.pay(t, saddle.on, "once", step.how)
        for moved in (False, True):
            t.state.rule(holds.Saddle).jolt(t, step.who, moved=moved)
    t.emit(_grounded(t.state, t.state[step.who], step))


def _unseat(t: Table, step: ev.Moved) -> None:
    """A rider who is moved by itself leaves its mount. So does one whose mount vanishes."""
    s = t.state
    if s[step.who].kit.mount and step.how != "mount":
        effects.remove(t, step.who, RIDING, step.how)
    elif step.who in s.saddles and step.how in (holds.TELEPORTED, burrowing.MODE):
        effects.remove(t, s.saddles[step.who].on, RIDING, step.how)


def _grounded(s: Situation, me: Creature, step: ev.Moved) -> ev.Moved:
    """Nobody ends up inside the ground, and one who is set down in a pit is on its floor."""
    floor = terrain.floor_under(s.board, step.to, me.kit.span)
    set_down = step.how in ("placed", holds.TELEPORTED) and not step.height
    if (set_down and not holds.is_aloft(s, me)) or (step.height < floor and not me.kit.buried):
        return attrs.evolve(step, height=floor)
    return step


def heed_ground(t: Table, who: str) -> None:
    """The map has changed under it: a pit may have been filled, or have opened."""
    s, me = t.state, t.state[who]
    if me.kit.mount or me.kit.buried:
        return
    floor = terrain.floor(s, me)
    if me.height < floor or (not s.round and terrain.is_over_a_pit(s, me)):
        shift(t, ev.Moved(who, me.at, "placed"))
    elif not me.height:
        fall_into_pit(t, who)


def fall_into_pit(t: Table, who: str, *, walking: bool = False) -> None:
    """If it is over one. Wings do not save one who chose to walk."""
    s, me = t.state, t.state.creatures.get(who)
    if me and not me.kit.mount and terrain.is_over_a_pit(s, me):
        walks = walking and not s.is_(me, "held-aloft") and not s.is_(me, "hover")
        if walks or not holds.is_aloft(s, me):
            fall(t, who)


def push(t: Table, who: str, origin: Creature, feet: int, source: str) -> None:
    """Away from `origin`, or toward it for negative feet, until something is in the way."""
    me = t.state[who]
    if me.sheet.thing:
        return
    if me.at is None or origin.at is None:
        t.leave_to_gm(who, source, "pushed-without-map")
        return
    ends = (grid.middle(origin), grid.middle(me))
    heading = grid.heading(*(ends if feet > 0 else ends[::-1]))
    saddle, start = t.state.rule(holds.Saddle), me.at
    for _ in range(abs(feet) // 5 if heading else 0):
        s, now = t.state, t.state.creatures.get(who)
        if now is None or now.at is None or now.height != me.height:
            break
        dx, dy = grid.HEADINGS[heading or ""]
        to = (now.at[0] + dx, now.at[1] + dy)
        field, span = Ground(s, now), min(now.kit.span, now.sheet.span)
        walled = field.walled(now.at, to, span) or field.floor(to) > now.height
        there = changed(now, kit=Kit(now.sheet)) if now.kit.mount else now
        others = [each for each in sharers(s, there, to) if each.id != me.kit.mount]
        if not grid.on_map(to) or walled or others:
            break
        if now.at == start and who in s.saddles:
            saddle.jolt(t, who, moved=False)
        shift(t, ev.Moved(who, to, "pushed", height=now.height), feet=5)
    if who in t.state.creatures and t.state[who].at != start:
        if me.kit.mount:
            saddle.part(t, who, "pushed")
        elif who in t.state.saddles:
            saddle.jolt(t, who, moved=True)


def sharers(s: Situation, me: Creature, at: Cell, height: int | None = None) -> list[Creature]:
    """Those whose space it would be in there, known to it or not."""
    there = changed(me, at=at, height=me.height if height is None else height)
    near = grid.overlapping(s.living(), at, me.kit.span)
    found = [e for e in near if e.id != me.id and grid.distance(s, there, e) == 0]
    found = [e for e in found if not grid.is_underground(e) and not grid.ride_together(me, e)]
    return [e for e in found if presence.is_here(s, e)]


def fall_if_unheld(t: Table, who: str) -> None:
    if not holds.is_aloft(t.state, t.state[who]):
        fall(t, who)


def fall(t: Table, who: str) -> None:
    """As far as there is to fall, if at all. A rider falls with its mount, and not by itself."""
    s, me = t.state, t.state[who]
    floor, wet = terrain.floor(s, me), partial(terrain.is_wet, s.board, me.at, me.kit.span)
    floor = 0 if wet(0) else floor
    if me.height <= floor or me.kit.mount or wet(me.height):
        return
    fallers = [who, *([s.saddles[who].on] if who in s.saddles else [])]
    portions = [impact(each, me.height - floor) for each in fallers]
    for portion in portions:
        announce(t, moments.Falling, portion.target, portion)
        announce(t, moments.Landing, portion.target, portion)
    shift(t, ev.Moved(who, me.at, "fell", height=floor))
    for portion in portions:
        splashes = wet(0) and portion.parts and portion.target in t.state.creatures
        strike(t, portion, s.rule(holds.Flight).splash(t, portion.target) if splashes else "")


def impact(who: str, feet: int) -> Damage:
    dice = min(feet // 10, _MOST_FALL_DICE)
    parts = [Part("bludgeoning", "falling", Amount(((dice, 6),)))] if dice else []
    return Damage(GM, "falling", {"damage", "fall"}, parts, who)


def strike(t: Table, portion: Damage, halved_by: str = "") -> None:
    """The end of a fall, which leaves it prone if it is hurt."""
    who = portion.target
    if damage.deal(t, portion, {who: halved_by}) and who in t.state.creatures:
        effects.impose(t, who, "prone")


def _is_step(a: Place, b: Place) -> bool:
    gaps = (a.at[0] - b.at[0], a.at[1] - b.at[1], (a.height - b.height) // 5)
    return max(map(abs, gaps)) == 1


def _dragged(s: Situation, me: Creature) -> tuple[str, ...]:
    held = {e.on for e in s.effects if e.by == me.id and "grappled" in e.conditions}
    return tuple(each.id for each in s.living() if each.at and each.id in held) if held else ()


def _bumps(t: Table, me: Creature, place: Place) -> bool:
    if {*me.unseen.values()} <= {None}:
        return False
    hidden = [e for e in sharers(t.state, me, *place) if me.knows(e.id) == "unknown"]
    for other in hidden:
        t.emit(ev.Noticed(me.id, other.id, "located", "bumped"))
    return bool(hidden)
