"""Getting on a mount and off it, by one's own will or by a fall."""

from collections.abc import Iterator

import attrs

from turnlog_engine.fifth.battlefield import grid, presence, room, terrain
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.effect_state import EffectState
from turnlog_engine.fifth.model.state import RIDING, Creature, Effect, Kit
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.movement import holds, movement
from turnlog_engine.fifth.rules.rolls import d20
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import FrozenDict
from turnlog_events.drafts import changed

THROWN = "falling-off"
_MOUNTING = "mounting"
_DC = 10


class Riding(holds.Saddle):
    """What the editions share."""

    def settle(self, t: Table, who: str) -> None:
        s = t.state
        saddle = s.saddles.get(who) or s.saddles.get(s[who].kit.mount)
        if saddle is None:
            return
        rider, mount = s[saddle.on], s[saddle.by]
        if rider.dead or mount.sheet.bulk <= rider.sheet.bulk:
            self.throw(t, rider.id)
        elif not presence.share_a_plane(s, rider, mount):
            effects.end(t, saddle, "other-plane")
        elif mount.dead:
            self.topple(t, mount.id)
        elif saddle.data.span != mount.kit.span:
            data = saddle.data.plus(EffectState(span=mount.kit.span))
            effects.revise(t, attrs.evolve(saddle, data=data), "counted")

    def part(self, t: Table, rider: str, why: str) -> None:
        effects.remove(t, rider, RIDING, why)
        s, me = t.state, t.state.creatures.get(rider)
        if me and me.at and not room.is_free(s, me) and (at := _nearest(s, me)):
            movement.shift(t, ev.Moved(rider, at, why, height=me.height))
        if rider in t.state.creatures:
            movement.fall_if_unheld(t, rider)

    def throw(self, t: Table, rider: str) -> None:
        self.part(t, rider, THROWN)
        me = t.state.creatures.get(rider)
        nimble = me and not me.incapacitated and t.state.is_(me, "born-rider")
        if me and not me.dead and not nimble and "prone" not in me.conditions:
            effects.impose(t, rider, "prone")

    def hold_on(self, t: Table, rider: str) -> None:
        """It keeps its seat by a Dexterity save."""
        if not d20.make(t, d20.save(t.state, rider, "dex", THROWN, ("prone",)), _DC).succeeded:
            with t.because(t.events[-1]):
                self.throw(t, rider)


def cost(s: Situation, me: Creature) -> int:
    half = me.speeds.get(movement.mode_of(me), 0) // 2
    return min(half, 5) if s.is_(me, "born-rider") else half


def unfit(s: Situation, me: Creature, mount: Creature) -> Iterator[Refusal]:
    """What keeps the two from being rider and mount, wherever they are."""
    if me.kit.mount or me.id in s.saddles:
        yield refuse("not-available", "already-mounted", final=True, who=me.id)
    if mount.id == me.id or mount.dead or not presence.is_creature(mount):
        yield refuse("invalid-target", "no-mount", final=True, who=mount.id)
    if mount.id in s.saddles or mount.kit.mount:
        yield refuse("not-available", "already-mounted", final=True, who=mount.id)
    if mount.sheet.bulk <= me.sheet.bulk:
        yield refuse("too-large", "mount-too-small", final=True, who=me.id, target=mount.id)


def mount_objections(s: Situation, me: Creature, mount: Creature) -> Iterator[Refusal]:
    yield from unfit(s, me, mount)
    yield from _effort_objections(s, me)
    if mount.hostile(me):
        yield refuse("invalid-target", "unwilling-mount", who=mount.id)
    if "prone" in mount.conditions:
        yield refuse("invalid-target", "mount-is-down", who=mount.id)
    if not presence.within(s, me, mount, 5):
        yield refuse("out-of-range", what=_MOUNTING, distance=grid.distance(s, me, mount), most=5)
    if not grid.in_line(s, me, mount, "movement"):
        yield refuse("total-cover", who=me.id)


def dismount_objections(s: Situation, me: Creature, at: Cell | None) -> Iterator[Refusal]:
    if not me.kit.mount:
        yield refuse("not-available", "not-mounted", final=True, who=me.id)
        return
    yield from _effort_objections(s, me)
    yield from landing_objections(s, me, at)


def landing_objections(s: Situation, me: Creature, at: Cell | None) -> Iterator[Refusal]:
    if at and me.at is None:
        yield refuse("no-position", final=True, who=me.id)
    elif at:
        there = changed(me, at=at, kit=Kit(me.sheet))
        if (gap := grid.distance(s, me, there) or 0) > 5:
            yield refuse("out-of-range", what="dismount", distance=gap, most=5)
        elif not room.is_free(s, there):
            yield refuse("occupied", x=at[0], y=at[1])
        elif not grid.in_line(s, me, there, "movement"):
            yield refuse("blocked", x=at[0], y=at[1])


def landings(s: Situation, me: Creature) -> list[Cell]:
    """Where it could get down."""
    assert me.at
    corner = (me.at[0] - me.sheet.span, me.at[1] - me.sheet.span)
    around = grid.footprint(corner, me.kit.span + me.sheet.span + 1)
    return [at for at in around if not any(landing_objections(s, me, at))]


def mount(t: Table, who: str, mount: str, *, independent: bool) -> None:
    feet = cost(t.state, t.state[who])
    _count_effort(t, who)
    seat(t, who, mount, independent=independent, feet=feet)
    match_initiative(t, who)


def seat(t: Table, who: str, mount: str, *, independent: bool, feet: int = 0) -> None:
    under = t.state[mount]
    independent = independent or t.state.is_(under, "independent")
    data = EffectState(span=under.kit.span, independent=independent)
    effects.begin(t, Effect(RIDING, who, mount, data=data))
    if feet or (under.at, under.height) != (t.state[who].at, t.state[who].height):
        movement.shift(t, ev.Moved(who, under.at, "mount", feet, under.height), willing=bool(feet))


def match_initiative(t: Table, who: str) -> None:
    """A controlled mount goes just before its rider, so that once let go it waits a round."""
    s, steed = t.state, t.state.steed(who)
    if steed and {who, steed} <= set(s.order):
        order = [each for each in s.order if each != steed]
        order.insert(order.index(who), steed)
        total = s[who].initiative
        matched = {} if total is None or total == s[steed].initiative else {steed: total}
        if matched or tuple(order) != s.order:
            t.emit(ev.OrderSet(tuple(order), FrozenDict(matched)))


def dismount(t: Table, who: str, at: Cell | None, *, free: bool = False) -> None:
    feet = 0 if free else cost(t.state, t.state[who])
    if not free:
        _count_effort(t, who)
    effects.remove(t, who, RIDING, "dismount")
    me = t.state[who]
    at = at or (me.at and (_nearest(t.state, me) or me.at))
    movement.shift(t, ev.Moved(who, at, "dismount", feet, me.height), willing=True)
    if who in t.state.creatures:
        movement.fall_if_unheld(t, who)


def _nearest(s: Situation, me: Creature) -> Cell | None:
    """Firm ground if there is any beside it."""
    assert me.at

    def is_firm(there: Creature) -> bool:
        return grid.near(s, me, there, 10) and terrain.floor(s, there) == terrain.floor(s, me)

    return (room.nearest(s, me, me.at, is_firm) if s.board.pits else None) or room.nearest(
        s, me, me.at
    )


def _effort_objections(s: Situation, me: Creature) -> Iterator[Refusal]:
    left = movement.feet_left(s, me, movement.mode_of(me))
    if not left or left < cost(s, me):
        yield refuse("no-movement", "cannot-mount", who=me.id, left=left, needed=cost(s, me))
    if not s.rule(holds.Saddle).remounts():
        yield from economy.once_objections(s, me, _MOUNTING)


def _count_effort(t: Table, who: str) -> None:
    s = t.state
    if not s.rule(holds.Saddle).remounts() and not s.turn.count(who, "once", _MOUNTING):
        economy.pay(t, who, "once", _MOUNTING)
