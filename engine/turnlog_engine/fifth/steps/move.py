"""`move`."""

import itertools
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated, Literal

import attrs
from attrs import frozen

from turnlog_engine.fifth.battlefield.paths import TOILSOME, Place
from turnlog_engine.fifth.formats.glossary import Mode, Speed, Square
from turnlog_engine.fifth.formats.step_keys import FeatureId, Targets
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.magic import foiling
from turnlog_engine.fifth.rules.movement import jumping, movement, opportunity, zones
from turnlog_engine.fifth.rules.rolls import hiding
from turnlog_engine.fifth.steps import _provoking
from turnlog_engine.fifth.steps._plans import DeedPlan
from turnlog_engine.fifth.steps._readiable import Readiable
from turnlog_engine.kernel.plans import Plan, Prospect
from turnlog_engine.kernel.ruleset import Who, refuse
from turnlog_events.base import Refusal
from turnlog_events.errors import BadInput
from turnlog_events.shapes import Between

_OVERRULED_FEET = 300
_Means = tuple[Creature, str, int]
"""Who goes, by what mode, and the feet that it has left."""


@frozen
class Move(Readiable):
    """To a square or through several; or, with no position, so many feet. A rider's mount goes."""

    by: Who
    move: Speed | Square | Annotated[tuple[Square, ...], Between(1, 1_000)]
    height: Annotated[int, Between(-1_000, 1_000)] | None = None
    mode: Mode | Literal["jump"] | None = None
    leaving: Targets = ()
    into: tuple[FeatureId, ...] = ()
    """With no position, the zones that it enters. So too `out_of`, for those that it leaves."""
    out_of: tuple[FeatureId, ...] = ()

    def __attrs_post_init__(self) -> None:
        if self.mode == movement.JUMP and self.height is not None:
            raise BadInput("a jump is a long jump, and takes no height", "height")
        if self.mode == movement.JUMP and not isinstance(self.move, int) and self._stops[1:]:
            raise BadInput("a jump goes straight to one square", "move")

    def plan(self, state: Situation) -> Plan[Table]:
        means = self._means(state)
        route = self._way(state, means)
        follow = partial(self._go, route=route, planned_in=state)
        return DeedPlan(state, self, self._hindrances(state, means, route), follow)

    def unable(self, s: Situation) -> Iterator[Refusal]:
        if not s.has_turn(self.by):
            yield economy.off_turn(s, self.by)

    def hindrances(self, s: Situation) -> Iterator[Refusal]:
        means = self._means(s)
        return self._hindrances(s, means, self._way(s, means))

    def prospect(self, s: Situation) -> Prospect:
        me, mode, left = means = self._means(s)
        route = self._way(s, means)
        feet = self._cost(s, me, self.move) if isinstance(self.move, int) else route.feet
        squares = tuple(place.at for place in route.places)
        foes = _provoking.foes(s, me, route.places, mode, self.leaving)
        return Prospect({"movement": feet}, (), left, squares, foes)

    def act(self, t: Table) -> None:
        self._go(t, self._meant(t.state), t.state)

    def _meant(self, s: Situation) -> movement.Route:
        return self._way(s, self._means(s))

    def _hindrances(self, s: Situation, means: _Means, route: movement.Route) -> Iterator[Refusal]:
        me, mode, left = means
        if me.kit.mount:
            yield refuse("not-available", "carried-along", final=True, who=me.id)
        if isinstance(self.move, int) != (me.at is None):
            reason = "has-position" if me.at else ""
            yield refuse("no-position", reason, final=True, who=me.id)
        elif isinstance(self.move, int):
            if self._cost(s, me, self.move) > left:
                yield refuse("no-movement", who=me.id, left=left)
        elif route.refusal:
            yield route.refusal
        yield from zones.crossing_objections(s, me, self.into, self.out_of)
        if not left:
            yield refuse("no-movement", who=me.id, left=left)
        rises = self._height(me) > max(me.height, 0) and not s.board.underwater
        if rises and mode not in ("fly", "climb"):
            yield refuse("no-movement", "cannot-fly", who=me.id)
        if mode == movement.JUMP and isinstance(self.move, int):
            yield from jumping.objections(s, me, self.move)
        elif mode == movement.JUMP and me.at:
            yield from jumping.objections(s, me, jumping.length(s, me.at, self._stops[0]))
        for who in dict.fromkeys((self.by, me.id)):
            yield from movement.objections(s, s[who], [place.at for place in route.places])

    def _go(self, t: Table, route: movement.Route, planned_in: Situation) -> None:
        me, mode = self._mover(t.state), self._mode(t.state)
        effects.remove(t, me.id, hiding.CONCEALED, "moved")
        if (attempt := t.attempt(self.by)) and (attempt.unforeseen or self._gropes(attempt.known)):
            self._fall_short(t, me, attempt.known)
            return
        if isinstance(self.move, int):
            if zones.balks(t, me, lambda zone: zone.name in self.into):
                return
            opportunity.provoke(t, me, me, mode, self.leaving)
            now = t.state.creatures.get(me.id)
            if now and now.status == "up" and (t.overruled or movement.speed_for(now, mode)):
                cost = self._cost(t.state, me, self.move)
                crossed = list(zones.crossings(t.state, me, self.into, self.out_of))
                feet = 0 if cost == self.move else self.move
                step = ev.Moved(me.id, None, mode, cost, self._height(me), feet=feet)
                movement.shift(t, step, willing=True, feet=self.move, crossed=crossed)
            return
        route = route if t.state is planned_in else self._meant(t.state)
        if route.refusal:
            boundless = (self._mover(t.state), self._mode(t.state), _OVERRULED_FEET)
            route = self._way(t.state, boundless, paced=False)
        if route.refusal:
            movement.shift(t, ev.Moved(me.id, self._stops[-1], "placed", 0, self._height(me)))
        else:
            self._follow(t, me, route.places, mode)

    def _gropes(self, known: Situation) -> bool:
        """In fog, the best way would tell a player of what nobody has seen."""
        return bool(known.board.fog and self._meant(known).places)

    def _follow(self, t: Table, me: Creature, places: Sequence[Place], mode: str) -> None:
        movement.walk(t, me.id, places, mode)
        if mode == movement.JUMP and places:
            jumping.land(t, me.id)

    def _fall_short(self, t: Table, me: Creature, known: Situation) -> None:
        """It goes the way that its player meant, until it meets what the player did not know of."""
        s, mode = t.state, self._mode(t.state)
        if isinstance(self.move, int):
            shorter = (attrs.evolve(self, move=feet) for feet in range(self.move - 5, 0, -5))
            if possible := next((each for each in shorter if not any(each.hindrances(s))), None):
                possible.act(t)
        else:
            meant = self._meant(known)
            places = _short_of_a_fall(s, known, me, meant.places, mode)
            self._follow(t, me, foiling.open_part(s, me, places, mode), mode)

    @property
    def _stops(self) -> tuple[Cell, ...]:
        assert not isinstance(self.move, int)
        return (self.move,) if isinstance(self.move[0], int) else self.move

    def _way(self, s: Situation, means: _Means, *, paced: bool = True) -> movement.Route:
        """Off the map there is none."""
        me, mode, feet = means
        if isinstance(self.move, int) or me.at is None:
            return movement.Route([])
        if mode == movement.JUMP:
            return jumping.route(s, me, self._stops[0], feet)
        return movement.route(s, me, self._stops, self._height(me), mode, feet, paced=paced)

    def _mover(self, s: Situation) -> Creature:
        return movement.mover(s, s[self.by])

    def _means(self, s: Situation) -> _Means:
        me, mode = self._mover(s), self._mode(s)
        feet = movement.feet_left if isinstance(self.move, int) else movement.most_feet
        return me, mode, feet(s, me, mode)

    def _height(self, me: Creature) -> int:
        """Reached in whole squares from where it is."""
        return me.height if self.height is None else me.height + (self.height - me.height) // 5 * 5

    def _mode(self, s: Situation) -> str:
        me = self._mover(s)
        soars = self._height(me) > me.height and me.speeds.get("fly") and not s.board.underwater
        return self.mode or ("fly" if soars else movement.mode_here(s, me))

    def _cost(self, s: Situation, me: Creature, feet: int) -> int:
        extra = zones.extra_cost(s, me, self.into, self.out_of)
        mode = self._mode(s)
        at_ease = s.board.underwater and s.is_(me, "at-ease-under-water")
        extra += mode in TOILSOME and not me.speeds.get(mode) and not at_ease
        return feet * (1 + extra + ("prone" in me.conditions))


def _short_of_a_fall(
    s: Situation, known: Situation, me: Creature, places: list[Place], mode: str
) -> list[Place]:
    """It does not walk into a pit that its player could not see when it set out."""
    if not known.board.fog or not s.board.pits:
        return places
    true, meant = (movement.ground(each, each[me.id], mode) for each in (s, known))
    return list(itertools.takewhile(lambda e: meant.drops(e, e) or not true.drops(e, e), places))
