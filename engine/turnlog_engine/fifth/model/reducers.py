"""How each event changes the state, and the invariants that no log may break."""

import functools
from collections.abc import Callable
from typing import Any, TypeVar

import attrs

from turnlog_engine.fifth.model import charts, noticing
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.sheet import GONE
from turnlog_engine.fifth.model.state import Cast, Creature, Kit, Lurking, Spending, State, Turn
from turnlog_events.base import Event
from turnlog_events.data import FrozenDict
from turnlog_events.drafts import changed, changer

S = TypeVar("S", bound=State)
_with_turn: Callable[[State, Turn], State] = changer("turn")
_with_creatures: Callable[[State, FrozenDict[str, Creature]], State] = changer("creatures")
_with_hp: Callable[[Creature, int], Creature] = changer("hp")
_with_spent: Callable[[Turn, tuple[Spending, ...]], Turn] = changer("spent")
_with_over: Callable[[Turn, bool], Turn] = changer("over")


def _set(s: State, who: str, **fields: Any) -> State:
    return _with_creatures(s, s.creatures.set(who, changed(s.creatures[who], **fields)))


def _rearranged(s: S, **fields: Any) -> S:
    """For a change of kits, order or board, after which what was worked out no longer holds."""
    return changed(s, memo={}, **fields)


def _with(s: State, creature: Creature) -> State:
    return _rearranged(s, creatures=s.creatures.set(creature.id, creature))


def _joined(s: State, e: ev.Joined) -> State:
    place: dict[str, Any] = {"at": e.at, "height": e.height, "facing": e.facing}
    if e.sheet.thing and e.sheet.ac is not None:
        place |= {"ac": e.sheet.ac, "ac_bases": (e.sheet.ac,)}
    place["lurking"] = Lurking() if e.hidden else None
    s = charts.as_stranger(s, e.who) if s.explored else s
    # One who comes back finds the areas that it left.
    areas = s[e.who].effects if e.who in s.creatures and s[e.who].gone else ()
    return _with(s, Creature(e.who, Kit(e.sheet, areas), e.hp or 0, e.sheet.max_hp, **place))


def _reshaped(s: State, e: ev.Reshaped) -> State:
    me = s[e.who]
    return _with(s, changed(me, kit=Kit(e.sheet, me.effects), hp=e.hp or 0, max_hp=e.sheet.max_hp))


def _left(s: State, e: ev.Left) -> State:
    creatures = {
        who: changed(each, unseen=each.unseen.without(e.who))
        for who, each in s.creatures.without(e.who).items()
    }
    if areas := tuple(effect for effect in s[e.who].effects if effect.zone):
        kit = Kit(attrs.evolve(s[e.who].sheet, thing=GONE), areas)
        creatures[e.who] = Creature(e.who, kit, lurking=s[e.who].lurking)
    order = tuple(who for who in s.order if who != e.who)
    turn = Turn() if s.turn.who == e.who else s.turn
    departed = s.departed.set(e.who, s[e.who].sheet.side)
    s = _rearranged(s, creatures=FrozenDict(creatures), order=order, turn=turn, departed=departed)
    return noticing.thinned(s)


def _order_set(s: State, e: ev.OrderSet) -> State:
    for who, initiative in e.initiative.items():
        s = _set(s, who, initiative=initiative)
    return _rearranged(s, order=tuple(s[who].id for who in e.order))


_fresh_turn = functools.lru_cache(maxsize=1024)(Turn)
_spending = functools.lru_cache(maxsize=1024)(Spending)


def _turn_began(s: State, e: ev.TurnBegan) -> State:
    for me in s.with_steed(e.who):
        s = s if me.reaction else _set(s, me.id, reaction=True)
    return _with_turn(s, _fresh_turn(e.who))


def _turn_ended(s: State, e: ev.TurnEnded) -> State:
    for me in s.with_steed(e.who):
        s = _set(s, me.id, marks=()) if me.marks else s
    return _with_turn(s, Turn() if e.leaves_gap else _with_over(s.turn, True))


def _rested(s: State, e: ev.Rested) -> State:
    rested = {who: changed(each, marks=(), reaction=True) for who, each in s.creatures.items()}
    return changed(s, creatures=FrozenDict(rested), clock=e.clock, turn=Turn())


def _spent(s: State, e: ev.Spent) -> State:
    spent = (*s.turn.spent, _spending(e.who, e.what, e.on, e.with_, e.source))
    s = _set(s, e.who, reaction=False) if e.what == "reaction" else s
    if s.turn.run and e.on in ("attack", "multiattack") and e.who == s.turn.who:
        return _with_turn(s, changed(s.turn, spent=spent, run=0))
    return _with_turn(s, _with_spent(s.turn, spent))


def _used(s: State, e: ev.Used) -> State:
    used = s[e.who].used
    now = used.get(e.resource, 0) + e.amount
    return _set(s, e.who, used=used.set(e.resource, now) if now > 0 else used.without(e.resource))


def _moved(s: State, e: ev.Moved) -> State:
    me, turn = s.creatures[e.who], s.turn
    s = _with_creatures(s, s.creatures.set(e.who, changed(me, at=e.to, height=e.height)))
    if not e.cost or not s.has_turn(e.who):
        return s
    run = turn.run + (5 if e.to else e.feet or e.cost) if e.how == "walk" else 0
    diagonals = turn.diagonals + e.diagonal
    if turn.who != e.who:
        ridden = turn.ridden + e.cost
        return _with_turn(s, changed(turn, diagonals=diagonals, run=run, ridden=ridden))
    trail = () if e.how in ("stand", "mount", "dismount") else (*turn.trail, (me.at, e.cost))
    moved = turn.moved + e.cost
    return _with_turn(s, changed(turn, diagonals=diagonals, run=run, moved=moved, trail=trail))


def _damaged(s: State, e: ev.Damaged) -> State:
    me = s.creatures[e.who]
    if me.temp_hp != e.temp_hp:
        me = changed(me, temp_hp=e.temp_hp or 0)
    return _with_creatures(s, s.creatures.set(e.who, _with_hp(me, e.hp or 0)))


def _door_changed(s: State, e: ev.DoorChanged) -> State:
    door = s.board.doors[e.door]
    seen = {"secret": False, "dc": None, "known_to": ()}
    changes: dict[str, dict[str, Any]] = {
        "opened": {"open": True, "locked": False, **seen},
        "closed": {"open": False, **seen},
        "locked": {"locked": True},
        "unlocked": {"locked": False},
        "found": {"known_to": (*door.known_to, *e.sides)},
    }
    doors = s.board.doors.set(e.door, attrs.evolve(door, **changes[e.change]))
    return _rearranged(s, board=attrs.evolve(s.board, doors=doors))


def _status_set(s: State, e: ev.StatusSet) -> State:
    if s.turn.who == e.who and s[e.who].status == "up" != e.status:
        s = _with_turn(s, changed(s.turn, spent=(*s.turn.spent, Spending(e.who, "lost", ""))))
    saves = {"successes": e.successes, "failures": e.failures}
    s = _set(s, e.who, status=e.status, status_since=s.clock, **saves)
    return noticing.thinned(s) if e.status == "dead" else s


def _effect_began(s: State, e: ev.EffectBegan) -> State:
    me = s[e.who]
    effects = {effect.id: effect for effect in (*me.effects, e.effect)}
    return _with(s, changed(me, kit=Kit(me.kit.sheet, tuple(effects.values()))))


def _effect_ended(s: State, e: ev.EffectEnded) -> State:
    me = s[e.who]
    effects = tuple(effect for effect in me.effects if effect.id != e.id)
    s = _with(s, changed(me, kit=Kit(me.kit.sheet, effects)))
    return _left(s, ev.Left(e.who)) if me.gone and not any(e.zone for e in effects) else s


def _spell_cast(s: State, e: ev.SpellCast) -> State:
    casts = (*s.turn.casts, Cast(e.who, e.spell, e.level, e.time))
    return _with_turn(s, changed(s.turn, casts=casts))


def learned(s: S, e: ev.Learned) -> S:
    return _rearranged(s, learned=e.homebrew)


REDUCERS: dict[type[Event], Callable[[Any, Any], Any] | None] = {
    ev.MapSet: lambda s, e: _rearranged(s, board=e.board),
    ev.Explored: charts.explored,
    ev.MapForgotten: charts.forgotten,
    ev.Charted: charts.charted,
    ev.DoorChanged: _door_changed,
    ev.HazardChanged: noticing.hazard_changed,
    ev.StageSet: lambda s, e: _rearranged(s, preparing=e.preparing),
    ev.LairStirred: lambda s, e: changed(s, lair_round=e.round),
    ev.Joined: _joined,
    ev.CameHidden: noticing.hid,
    ev.Reshaped: _reshaped,
    ev.Left: _left,
    ev.OrderSet: _order_set,
    ev.RoundBegan: lambda s, e: changed(s, round=e.round, clock=e.clock),
    ev.TurnBegan: _turn_began,
    ev.TurnEnded: _turn_ended,
    ev.Rested: _rested,
    ev.Spent: _spent,
    ev.Used: _used,
    ev.Marked: lambda s, e: _set(s, e.who, marks=(*s[e.who].marks, e.mark)),
    ev.Moved: _moved,
    ev.Faced: lambda s, e: _set(s, e.who, facing=e.facing),
    ev.Noticed: noticing.noticed,
    ev.ArmorClassSet: lambda s, e: _set(
        s, e.who, ac=e.ac, ac_bases=tuple(sorted({base.value for base in e.bases}))
    ),
    ev.SpeedSet: lambda s, e: _set(s, e.who, speeds=e.speeds),
    ev.MaxHpSet: lambda s, e: _set(s, e.who, max_hp=e.max_hp, hp=e.hp),
    ev.Checked: None,
    ev.Contested: None,
    ev.AttackRolled: noticing.attacked,
    ev.Damaged: _damaged,
    ev.Healed: lambda s, e: _set(s, e.who, hp=e.hp),
    ev.HpSet: lambda s, e: _set(s, e.who, hp=e.hp),
    ev.TempHpSet: lambda s, e: _set(s, e.who, temp_hp=e.temp_hp, temp_hp_from=e.source),
    ev.StatusSet: _status_set,
    ev.EffectBegan: _effect_began,
    ev.EffectEnded: _effect_ended,
    ev.Unaffected: None,
    ev.SpellCast: _spell_cast,
    ev.Countered: None,
    ev.Unleashed: None,
    ev.ConcentrationBegan: lambda s, e: _set(s, e.who, concentration=e.spell),
    ev.ConcentrationEnded: lambda s, e: _set(s, e.who, concentration=None),
    ev.Glimpsed: lambda s, e: _with(_with_turn(s, e.turn or s.turn), e.creature),
    ev.Learned: learned,
}


def _guard_spent(s: State, e: ev.Spent) -> str | None:
    if e.what == "reaction":
        return None if s[e.who].reaction else f"{e.who} takes a second reaction in a round"
    if e.what in ("action", "bonus", "attack") and not s.has_turn(e.who):
        return f"{e.who} acts on another's turn"
    for earlier in s.turn.spent:
        if earlier.who == e.who and earlier.what == e.what:
            if e.what == "bonus":
                return f"{e.who} takes a second bonus action in a turn"
            if e.what == "action" and earlier.source == e.source:
                return f"{e.who} takes a second action that nothing grants"
            if e.what == "once" and earlier.on == e.on:
                return f"{e.who} uses {e.on} twice in a turn"
    return None


def _guard_used(s: State, e: ev.Used) -> str | None:
    overspent = e.amount > 0 and s[e.who].used.get(e.resource, 0) + e.amount > e.of
    return f"{e.who} spends more {e.resource} than it has" if overspent else None


def _guard_concentration(s: State, e: ev.ConcentrationBegan) -> str | None:
    return f"{e.who} concentrates on two things" if s[e.who].concentration else None


def _guard_hp(s: State, e: ev.Joined | ev.Reshaped | ev.Damaged) -> str | None:
    return f"the hit points of {e.who} are missing" if e.hp is None else None


GUARDS: dict[type[Event], Callable[[State, Any], str | None]] = {
    ev.Joined: _guard_hp,
    ev.Reshaped: _guard_hp,
    ev.Damaged: _guard_hp,
    ev.Spent: _guard_spent,
    ev.Used: _guard_used,
    ev.ConcentrationBegan: _guard_concentration,
}
