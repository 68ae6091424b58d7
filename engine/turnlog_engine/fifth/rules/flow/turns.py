"""Initiative, and the passing of turns and rounds."""

from collections.abc import Iterable, Mapping, Sequence

from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.situation import Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.economy import resources
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.flow import lair
from turnlog_engine.fifth.rules.harm import health
from turnlog_engine.fifth.rules.rolls import d20
from turnlog_events.data import EMPTY, FrozenDict


def roll_initiative(t: Table, newcomers: Iterable[str], given: Mapping[str, int] = EMPTY) -> None:
    """Those with a total `given` do not roll. Ties go to Dexterity, then to who joined first."""
    rolled = {who: given[who] if who in given else _initiative(t, who) for who in newcomers}
    seat(t, rolled)
    for who in rolled:
        announce(t, moments.InitiativeRolled, who)


def _initiative(t: Table, who: str) -> int:
    return d20.make(t, d20.check(t.state, who, "dex", "initiative", ("initiative",))).total


def seat(t: Table, rolled: Mapping[str, int]) -> None:
    """Put them in the order, or move them in it, by these totals."""
    s = t.state

    ranks = {
        who: (rolled.get(who, s[who].initiative or 0), s[who].sheet.abilities["dex"])
        for who in (*s.order, *rolled)
    }
    order = [who for who in s.order if who not in rolled]
    for who in rolled:
        slower = (place for place, other in enumerate(order) if ranks[other] < ranks[who])
        order.insert(next(slower, len(order)), who)
    t.emit(ev.OrderSet(tuple(order), FrozenDict(rolled)))


def conclude(t: Table) -> None:
    """Do what had to wait until no rule was in the middle of anything."""
    for who, hook in t.state.listeners(Feature.aftermath):
        if who in t.state.creatures:
            hook(t, t.state[who])


def advance(t: Table, skipping: int = 0) -> None:
    """End this turn, if one is under way, and begin that of the next who lives.

    If that begins a round, `skipping` whole rounds are left out before it.
    """
    current = t.state.turn.who
    if current:
        if steed := t.state.steed(current):
            announce(t, moments.TurnEnding, steed)
            effects.expire(t, "end", steed)
        announce(t, moments.TurnEnding, current)
        # Its own end-of-turn effects may have taken it out of the fight, and the turn on.
        if t.state.turn.who != current:
            return
        effects.expire(t, "end", current)
        if t.state.turn.who == current:
            announce(t, moments.BetweenTurns, current)
        conclude(t)
        if t.state.turn.who != current:
            return
        t.emit(ev.TurnEnded(current))
    order = t.state.order
    coming = [*order[order.index(current) + 1 :]] if current else []
    for who, hook in t.state.listeners(Feature.next_turns) if current else ():
        hook(t, t.state[who], coming)
    begin_next(t, coming, skipping)


def begin_next(t: Table, rest_of_round: Sequence[str], skipping: int = 0) -> None:
    if t.state.preparing or _begin_first_living(t, rest_of_round):
        return
    if lair.is_due(t.state, None) and _lair_moves_on(t):
        return
    if t.state.living():
        t.emit(ev.RoundBegan(t.state.round + 1 + skipping, t.state.clock + 1 + skipping))
        _begin_first_living(t, t.state.order)


def _begin_first_living(t: Table, order: Sequence[str]) -> bool:
    for who in order:
        if lair.is_due(t.state, who) and _lair_moves_on(t):
            return True
        s = t.state
        if s.saddles and s.controller(who) != who:
            continue
        if who in s.creatures and not s.creatures[who].dead:
            _begin(t, who)
            return True
        effects.expire(t, "start", who)
        effects.expire(t, "end", who)
    return False


def _lair_moves_on(t: Table) -> bool:
    """Lair actions. One that removes a creature may begin a turn."""
    first = len(t.events)
    lair.act(t)
    conclude(t)
    return any(isinstance(event, ev.TurnBegan) for event in t.events[first:])


def _begin(t: Table, who: str) -> None:
    with t.because(t.emit(ev.TurnBegan(who))):
        _start(t, who)
        if t.state.turn.who == who and (steed := t.state.steed(who)):
            _start(t, steed)


def _start(t: Table, who: str) -> None:
    effects.expire(t, "start", who)
    if not t.state.has_turn(who):
        return
    if t.state.creatures[who].used:
        resources.recover(t, who, ("turn",))
        resources.recharge(t, who)
    if t.state.creatures[who].status == "dying":
        if t.state.is_(t.state[who], "self-stabilizing"):
            health.stabilize(t, who, "self-stabilizing")
        else:
            health.death_save(t, who)
    announce(t, moments.TurnStarted, who)
