"""An event, as some combatants witness it."""

from collections.abc import Iterator
from typing import Any

import attrs

from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.reducers import REDUCERS
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.basics.announcing import SOMEONE
from turnlog_engine.fifth.telling.secrets import fog
from turnlog_engine.fifth.telling.secrets.vantage import Vantage, look, merged
from turnlog_events.base import Event, total
from turnlog_events.data import EMPTY, FrozenDict
from turnlog_events.drafts import changed

_PUBLIC = (ev.StageSet, ev.RoundBegan, ev.Rested)
_OF_AN_AURA = ("aura-source-down", "aura-ended", "aura-unfit")


def censor(
    event: Event, before: Situation, after: Situation, viewers: tuple[str, ...]
) -> Iterator[Event]:
    """The event as they witness it, with whatever else they now know of any creature."""
    then = Vantage(before, viewers)
    now = then if after is before else Vantage(after, viewers)
    shown = _witnessed(event, then, now)
    if after is before:
        yield from filter(None, [shown])
        return
    folded, new = then.state(), now.state()
    # Homebrew is there before its first use, and goes only after its last.
    both = merged(folded.learned, new.learned)
    if both != folded.learned:
        yield ev.Learned(both)
    swung = isinstance(shown, ev.DoorChanged) and shown.door in folded.board.doors
    if not swung and new.board is not folded.board and new.board != folded.board:
        yield fog.change(folded.board, new.board)
        folded = changed(folded, board=new.board, memo={})
    appeared = [who for who in new.creatures if who in then.unnoticed] if then.unnoticed else []
    # One is forgotten where the viewer through whom it was known has left.
    forgotten = (ev.Left(who) for who in now.unnoticed - then.unnoticed if who in before.creatures)
    told = (*_appearing(appeared, new), shown, *sorted(forgotten, key=lambda left: left.who))
    for each in filter(None, told):
        yield each
        reducer = REDUCERS[type(each)]
        folded = reducer(folded, each) if reducer else folded
    turn = new.turn if folded.turn != new.turn else None
    for who, creature in new.creatures.items():
        was = folded.creatures.get(who)
        if turn or (creature is not was and creature != was):
            yield ev.Glimpsed(creature, turn)
            turn = None
    if both != new.learned:
        yield ev.Learned(new.learned)


def _appearing(some: list[str], known: Situation) -> Iterator[Event]:
    """To those who notice it, it joins the fight only now."""
    for me in (known[who] for who in some):
        hp = None if me.secret else me.hp
        yield ev.Joined(me.id, hp, me.sheet, me.at, me.height, me.facing)
    if any(who in known.order for who in some):
        yield ev.OrderSet(known.order)
    if known.turn.who in some:
        yield ev.TurnBegan(known.turn.who)


def _witnessed(event: Any, then: Vantage, now: Vantage) -> Event | None:
    if isinstance(event, _PUBLIC):
        return event
    if isinstance(event, ev.Glimpsed | ev.Learned | ev.MapSet | ev.Charted):
        return None  # `censor` makes its own, from what they know.
    if isinstance(event, ev.LairStirred | ev.Explored | ev.MapForgotten):
        return None
    if isinstance(event, ev.HazardChanged):
        return _hazard(event, then, now)
    if isinstance(event, ev.DoorChanged):
        return _door(event, then, now)
    if isinstance(event, ev.Noticed):
        return _noticed(event, now)
    if isinstance(event, ev.OrderSet):
        ours = {who: total for who, total in event.initiative.items() if who in now.friends}
        order = now.heard_of(event.order)
        changes = ours or order != then.heard_of(then.s.order)
        return ev.OrderSet(order, FrozenDict(ours)) if changes else None
    if event.who in now.unnoticed or (event.who in then.unnoticed and _is_out(event, now)):
        return None
    if isinstance(event, ev.Left | ev.TurnBegan):
        return event
    if isinstance(event, ev.TurnEnded):
        return ev.TurnEnded(event.who, leaves_gap=True)
    if isinstance(event, ev.AttackRolled):
        return _attack(event, now)
    if isinstance(event, ev.EffectBegan):
        effect = now.effects(event.who).get(event.effect.id)
        return attrs.evolve(event, effect=effect) if effect else None
    if isinstance(event, ev.EffectEnded):
        effect = then.effects(event.who).get(event.id)
        if effect and event.why in _OF_AN_AURA and effect.by in {SOMEONE, *then.hidden}:
            # Why it lapsed would tell what has become of one who is hidden.
            event = attrs.evolve(event, why="out-of-aura")
        return attrs.evolve(event, id=effect.id) if effect else None
    if event.who in now.friends:
        return _unsigned(_of_friend(event, now), now)
    if event.who in then.hidden or event.who in now.hidden:
        return None
    return _unsigned(_of_stranger(event, then, now), now)


def _is_out(event: Any, now: Vantage) -> bool:
    """One who is gone goes altogether with the last of its areas."""
    return isinstance(event, ev.Left) or event.who not in now.s.creatures


def _hazard(event: ev.HazardChanged, then: Vantage, now: Vantage) -> Event | None:
    news = event.change == "sprung" or event.hazard in then.unnoticed
    if event.hazard in now.unnoticed or not news:
        return None
    return ev.HazardChanged(
        event.hazard, event.change, "" if event.who in now.hidden else event.who
    )


def _door(event: ev.DoorChanged, then: Vantage, now: Vantage) -> Event | None:
    """A lock is not seen to turn, and another side's find is its own."""
    was, door = (each.state().board.doors.get(event.door) for each in (then, now))
    if door is None or door == was:
        return None
    unseen = event.who in now.hidden or (event.change == "found" and event.who not in now.friends)
    return ev.DoorChanged(event.door, event.change, "" if unseen else event.who)


def _unsigned(event: Event | None, now: Vantage) -> Event | None:
    match event:
        case ev.Damaged() | ev.Countered():
            return attrs.evolve(event, by=now.name(event.by))
        case ev.Checked() if event.cover_from:
            told = event.who in now.friends and event.cover_from not in now.hidden
            return event if told else attrs.evolve(event, cover_from="")
        case ev.Contested():
            return attrs.evolve(event, other=now.name(event.other))
        case ev.Unleashed() if now.fog:
            return attrs.evolve(event, squares=now.fog.among(event.squares))
    return event


def _noticed(event: ev.Noticed, now: Vantage) -> Event | None:
    ours = tuple([who for who in event.all_observers if who in now.friends])
    others = tuple([who for who in now.heard_of(event.all_others) if who not in now.lost])
    if not ours or not others:
        return None
    return ev.Noticed(ours[0], others[0], event.knows, event.why, None, ours[1:], others[1:])


def _attack(event: ev.AttackRolled, now: Vantage) -> Event | None:
    if event.who in now.hidden and event.target not in now.friends:
        return None
    if event.cover_from and (event.target not in now.friends or event.cover_from in now.hidden):
        event = attrs.evolve(event, cover_from="")
    if event.who not in now.friends:
        event = attrs.evolve(event, d20=ev.D20(), total=None, rule="")
    if event.target in now.friends:
        return event
    if event.square and (not event.target or event.target in now.hidden):
        # What gave it advantage or disadvantage would tell whether anyone is there.
        d20 = ev.D20(event.d20.natural, event.d20.terms)
        return attrs.evolve(event, target="", d20=d20, ac=None, defence=(), rule="")
    d20 = _without_items(event.d20, now.s.creatures.get(event.target))
    return attrs.evolve(event, target=now.name(event.target), d20=d20, ac=None, defence=(), rule="")


def _without_items(d20: ev.D20, other: Creature | None) -> ev.D20:
    """That a stranger is hard to hit is felt, but not which of its items does that."""
    items = other.sheet.items if other else EMPTY

    def told(sources: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys("unknown-cause" if e in items else e for e in sources))

    return attrs.evolve(d20, advantage=told(d20.advantage), disadvantage=told(d20.disadvantage))


def _of_friend(event: Event, now: Vantage) -> Event | None:
    match event:
        case ev.Checked() if event.source not in ("concentration", "death-save"):
            return attrs.evolve(event, dc=None)
        case ev.Contested() if event.other not in now.friends:
            wrestled = event.what not in ("hide", "search")
            return attrs.evolve(event, against=None) if wrestled else None
        case ev.Joined():
            return attrs.evolve(event, hidden=False)
        case ev.Damaged() if event.by not in now.friends:
            parts = tuple(attrs.evolve(part, terms=()) for part in event.parts)
            return attrs.evolve(event, parts=parts)
        case ev.Unleashed():
            return attrs.evolve(event, targets=now.in_sight(event.targets))
    return event


def _as_rolled(parts: tuple[ev.TypedDamage, ...]) -> Iterator[ev.TypedDamage]:
    """One's own dice, without what the target made of them. A part with no dice may be a number
    of the target's, such as what is left over when its form is lost."""
    for part in parts:
        if any(term.faces for term in part.terms):
            yield ev.TypedDamage(part.type, max(total(part.terms), 0), part.terms)


def _of_stranger(event: Event, then: Vantage, now: Vantage) -> Event | None:
    match event:
        case ev.Joined() | ev.Reshaped():
            return attrs.evolve(event, hp=None, sheet=look(event.sheet))
        case ev.Moved():
            return attrs.evolve(event, cost=None, diagonal=False, feet=None)
        case ev.Faced():
            return event
        case ev.Checked() if event.outcome and event.source != "concentration":
            return attrs.evolve(event, d20=ev.D20(), total=None, dc=None)
        case ev.Contested() if event.what not in ("hide", "search"):
            return attrs.evolve(event, total=None, against=None)
        case ev.Damaged():
            own = tuple(_as_rolled(event.parts)) if event.by in now.friends else ()
            return ev.Damaged(event.who, event.by, event.source, own, event.total, None, None, None)
        case ev.StatusSet() if event.status != then.s[event.who].status:
            rule = event.rule if then.s[event.who].sheet.thing else ""
            return ev.StatusSet(event.who, event.status, rule)
        case ev.Countered():
            return attrs.evolve(event, spell="")
        case ev.Unleashed():
            return attrs.evolve(event, targets=now.in_sight(event.targets))
    return None
