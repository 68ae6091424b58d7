"""The long jump."""

from collections.abc import Iterator
from itertools import pairwise

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.battlefield.paths import Place, is_diagonal
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.records import Leap, Stride
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.model.walls import centre
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.movement import movement
from turnlog_engine.fifth.rules.rolls import d20
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal, total

RUN_UP = 10
LANDED = "landed"
_LANDING_DC = 10


def has_run_up(s: Situation, me: Creature) -> bool:
    needed = 5 if s.is_(me, "short-run-up") else RUN_UP
    return s.has_turn(me.id) and s.turn.run >= needed


def farthest(s: Situation, me: Creature) -> int:
    """In feet, as it stands now."""
    score = me.sheet.abilities["str"]
    leap = Leap(score, score // 2)
    for hook in s.hooks(me, Feature.leap):
        hook(s, me, leap)
    feet = leap.running + total(leap.terms) if has_run_up(s, me) else leap.standing
    for factor in leap.factors.values():
        feet *= factor
    return feet


def objections(s: Situation, me: Creature, feet: int) -> Iterator[Refusal]:
    if "prone" in me.conditions or s.board.underwater:
        yield refuse("not-available", "no-footing", who=me.id)
    if feet > (most := farthest(s, me)):
        reason = "too-far-to-jump" if has_run_up(s, me) else "no-run-up"
        yield refuse("out-of-range", reason, who=me.id, distance=feet, most=most)


def length(s: Situation, start: Cell, end: Cell) -> int:
    return grid.feet(s, abs(end[0] - start[0]), abs(end[1] - start[1]))


def route(s: Situation, me: Creature, to: Cell, feet: int) -> movement.Route:
    """The squares that it passes over, in a straight line."""
    assert me.at
    (x, y), dx, dy = me.at, to[0] - me.at[0], to[1] - me.at[1]
    count = max(abs(dx), abs(dy))
    if 5 * count > feet:
        return movement.Route([], refuse("no-movement", who=me.id, left=feet))
    cells = (
        (x + (2 * dx * n + count) // (2 * count), y + (2 * dy * n + count) // (2 * count))
        for n in range(1, count + 1)
    )
    places = [Place(at, me.height) for at in cells]
    field, parity, spent = movement.ground(s, me, movement.JUMP), movement.diagonals(s, me), 0
    walled = grid.walls(s, "movement").touch(centre(me.at), centre(to))
    if places and field.sharing(places[-1]):
        return movement.Route([], refuse("occupied", x=to[0], y=to[1]))
    for start, end in pairwise((Place(me.at, me.height), *places)):
        cost = field.cost(start, end, parity)
        if cost is None or (walled and end.at == to):
            return movement.Route([], refuse("blocked", x=end.at[0], y=end.at[1]))
        spent, parity = spent + cost, parity + is_diagonal(start, end)
    if spent > feet:
        return movement.Route([], refuse("no-movement", who=me.id, left=feet))
    return movement.Route(places, feet=spent)


def land(t: Table, who: str) -> None:
    """Where its jump has ended, which may be short of where it meant."""
    movement.fall_into_pit(t, who)
    _touch_down(t, who)
    s, me = t.state, t.state.creatures.get(who)
    if me is None or me.at is None or me.status != "up" or "prone" in me.conditions:
        return
    if movement.ground(s, me, "walk").is_difficult(me.at, me.height):
        roll = d20.check(s, who, "acrobatics", "long-jump")
        if not d20.make(t, roll, _LANDING_DC).succeeded:
            effects.impose(t, who, "prone")


def _touch_down(t: Table, who: str) -> None:
    """It has passed over a trap that lies on the ground, but not over one that it lands on."""
    for id_, zone in t.state.hazards.items():
        s, me = t.state, t.state.creatures.get(who)
        if me and id_ in s.creatures and grid.in_zone(s, zone, me):
            announce(t, moments.ZoneEntered, who, id_, Stride({"willing", LANDED}), zone)
