"""Who is in a zone, and what comes of crossing its edge."""

from collections.abc import Callable, Collection, Iterable, Iterator

import attrs

from turnlog_engine.fifth.battlefield import grid, paths
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.records import Stride
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.board import Cell, Zone
from turnlog_engine.fifth.model.effect_state import EffectState
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.model.walls import centre
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.effects import effects, wards
from turnlog_engine.fifth.rules.rolls import d20
from turnlog_engine.fifth.rules.senses import sight
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.drafts import changed


def ground(effect: Effect) -> Zone:
    assert effect.zone
    return effect.zone


def touches(s: Situation, effect: Effect, me: Creature) -> bool:
    """Whether the zone can do anything to it: it is neither spared nor warded."""
    spared = me.id in ground(effect).spared
    return not spared and not me.dead and not wards.against(s, effect, me)


def occupants(s: Situation, effect: Effect, within: int = 0) -> list[str]:
    return [
        who
        for who in s.order
        if grid.near_zone(s, effect, s[who], within) and touches(s, effect, s[who])
    ]


def unscreened(
    s: Situation, kind: str | None, at: Cell | None, cells: Iterable[Cell]
) -> tuple[Cell, ...]:
    """Of the squares around a point, those that no zone keeps this kind out of."""
    for screen in s.zones:
        if at and kind in ground(screen).blocks:
            cells = [cell for cell in cells if not grid.passes_through(s, screen, at, cell)]
    return tuple(sorted(cells))


def redraw(t: Table, effect: Effect, change: str, zone: Zone) -> Effect:
    """A zone that comes over a creature has not been entered by it."""
    redrawn = attrs.evolve(effect, zone=zone)
    effects.revise(t, redrawn, change)
    return redrawn


def breach(t: Table, effect: Effect, gone: Collection[tuple[Cell, Cell]]) -> None:
    """With no positions a wall has no lengths, and any breach opens it."""
    zone = ground(effect)
    left = tuple(wall for wall in zone.walls if wall not in gone)
    redraw(
        t, effect, "breached", attrs.evolve(zone, walls=left, blocks=zone.blocks if left else ())
    )


def crossings(
    s: Situation, me: Creature, into: Collection[str], out_of: Collection[str]
) -> Iterator[Effect]:
    """With no positions: the zones that a move names, each as it will be afterwards."""
    for effect in s.zones:
        zone = ground(effect)
        if effect.name in (out_of if me.id in zone.inside else into):
            others = tuple(who for who in zone.inside if who != me.id)
            inside = others if me.id in zone.inside else (*others, me.id)
            yield attrs.evolve(effect, zone=attrs.evolve(zone, inside=inside))


def onlookers(s: Situation, zone: Zone) -> list[str]:
    """Those who can see some of it. With no positions, it is a place like their own."""

    def sees(me: Creature) -> bool:
        own = changed(grid.nobody_at((0, 0)), id=me.id, at=None)
        spots = [grid.nobody_at(cell) for cell in zone.squares if me.at] or [own]
        return any(not sight.obstacle(s, me, spot) for spot in spots)

    return [each.id for each in s.living() if sees(each)]


def balks(t: Table, me: Creature, enters: Callable[[Effect], bool]) -> bool:
    """Whether it notices, just in time, a camouflaged zone that its next step would enter."""
    for effect in t.state.zones:
        noticed = effect.data.noticed
        if noticed is None or me.id in noticed or grid.in_zone(t.state, effect, me):
            continue
        if enters(effect):
            roll = d20.check(t.state, me.id, "perception", effect.name, ("sight",))
            d20.make(t, roll, effect.values.get("dc", 0), effect.by)
            data = effect.data.plus(EffectState(noticed=(*noticed, me.id)))
            effects.revise(t, attrs.evolve(effect, data=data), "counted")
            if roll.succeeded:
                return True
    return False


def crossing_objections(
    s: Situation, me: Creature, into: Collection[str], out_of: Collection[str]
) -> Iterator[Refusal]:
    crossed = list(crossings(s, me, into, out_of))
    for name in (*into, *out_of):
        if me.at or all(each.name != name for each in crossed):
            yield refuse("no-position", "no-crossing", final=True, who=me.id, what=name)
    for effect in crossed:
        is_in = me.id in ground(effect).inside
        # To be `inside` a thing that has no area is to be next to it, which it does not bar.
        own = (e for e in paths.hindrances(s, me) if _same(e.zone, effect) and ground(effect).area)
        if "movement" in ground(effect).blocks or any(e.stops(not is_in, is_in) for e in own):
            yield refuse("blocked", "zone-bars", who=me.id, what=effect.name)


def extra_cost(s: Situation, me: Creature, into: Collection[str], out_of: Collection[str]) -> int:
    """With no positions: what each foot costs beyond itself, by the zones that a move ends in."""

    def ends_in(effect: Effect) -> bool:
        return effect.name in into or (me.id in ground(effect).inside and effect.name not in out_of)

    rough = any(
        ground(each).difficult and ends_in(each) and not paths.is_immune(s, me, each)
        for each in s.zones
    )
    extras = (e.extra for e in paths.hindrances(s, me) if ends_in(e.zone) and not e.toward)
    return max(extras, default=0) + (rough and not s.is_(me, "ignores-difficult-terrain"))


def announce_move(t: Table, before: Situation, who: str, stride: Stride) -> None:
    """The zones that it has entered, and those whom the edge of its own zone has passed over."""
    for old in before.zones:
        s, new = t.state, effects.as_it_is(t.state, old)
        if new is None or who not in s.creatures:
            continue
        if _has_entered(before, old, s, new, who, walked=bool(stride.feet)):
            announce(t, moments.ZoneEntered, who, new.on, stride, new)
        for other in s.order if new.on == who and s.listeners(moments.ZoneSweptOver.id) else ():
            if grid.in_zone(before, old, before[other]) != grid.in_zone(s, new, s[other]):
                announce(t, moments.ZoneSweptOver, other, who, stride, new)


def announce_sweep(t: Table, before: Situation, old: Effect) -> None:
    """Those whom a zone has been moved over. A thing has no edge, so all hear of its move."""
    for who in before.order if t.state.listeners(moments.ZoneSweptOver.id) else ():
        s, new = t.state, effects.as_it_is(t.state, old)
        if new is None or who not in s.creatures:
            continue
        covered = grid.in_zone(s, new, s[who]) and not grid.in_zone(before, old, before[who])
        if covered or ground(new).area is None:
            announce(t, moments.ZoneSweptOver, who, new.on, Stride(set()), new)


def lets_teleport(t: Table, who: str, to: Cell | None, source: str) -> bool:
    """With no square named, it goes out of every zone that it is in."""
    s, me = t.state, t.state[who]
    if s.is_(me, "no-teleport"):
        t.emit(ev.Unaffected(who, source, "no-teleport"))
        return False
    for each in paths.hindrances(s, me):
        was_in = grid.in_zone(s, each.zone, me)
        is_in = to is not None and grid.in_zone(s, each.zone, changed(me, at=to))
        if each.teleport == "cha-save" and each.stops(was_in, is_in):
            roll = d20.save(t.state, who, "cha", each.zone.name, ("spell", "magical"))
            barred = not d20.make(t, roll, each.zone.values.get("dc", 0), each.zone.by).succeeded
        else:
            barred = each.teleport == "barred" and (was_in or is_in)
            barred |= each.teleport == "not-into" and is_in
            barred |= each.teleport == "not-across" and was_in != is_in
        if barred:
            t.emit(ev.Unaffected(who, source, each.zone.name))
            return False
    return True


def _has_entered(
    before: Situation, old: Effect, s: Situation, new: Effect, who: str, *, walked: bool
) -> bool:
    """A thin wall is entered by passing through it, either way."""
    zone, start, end = ground(new), before[who].at, s[who].at
    was_in, is_in = grid.in_zone(before, old, before[who]), grid.in_zone(s, new, s[who])
    if zone.area is None or zone.area.width:
        return is_in and not was_in
    if start and end:
        return walked and zone.barriers.touch(centre(start), centre(end))
    return is_in != was_in


def _same(a: Effect, b: Effect) -> bool:
    return (a.on, a.id) == (b.on, b.id)
