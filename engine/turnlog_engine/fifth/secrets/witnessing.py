"""An event, as some combatants witness it."""

from collections.abc import Iterator
from typing import Any

import attrs

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.reducers import REDUCERS
from turnlog_engine.fifth.secrets.vantage import Vantage, look, merged
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.base import Event
from turnlog_events.data import EMPTY, FrozenDict

_PUBLIC = (ev.MapSet, ev.Left, ev.RoundBegan, ev.TurnBegan, ev.TurnEnded, ev.Rested)


def censor(event: Event, before: State, after: State, viewers: tuple[str, ...]) -> Iterator[Event]:
    """The event as they witness it, then whatever else they now know of any creature."""
    then = Vantage(before, viewers)
    now = then if after is before else Vantage(after, viewers)
    shown = _witnessed(event, then, now)
    if after is before:
        yield from filter(None, [shown])
        return
    old, new = then.state(), now.state()
    # Homebrew is there before its first use, and goes only after its last.
    both = merged(old.learned, new.learned)
    if both != old.learned:
        yield ev.Learned(both)
    if shown is not None:
        yield shown
    reducer = REDUCERS[type(shown)] if shown is not None else None
    folded = reducer(old, shown) if reducer else old
    turn = new.turn if folded.turn != new.turn else None
    for who, creature in new.creatures.items():
        was = folded.creatures.get(who)
        if turn or (creature is not was and creature != was):
            yield ev.Glimpsed(creature, turn)
            turn = None
    if both != new.learned:
        yield ev.Learned(new.learned)


def _witnessed(event: Any, then: Vantage, now: Vantage) -> Event | None:
    if isinstance(event, _PUBLIC):
        return event
    if isinstance(event, ev.Glimpsed | ev.Learned):
        return None  # They are from a stream that was cut for others. `censor` makes its own.
    if isinstance(event, ev.OrderSet):
        ours = {who: total for who, total in event.initiative.items() if who in now.friends}
        return ev.OrderSet(event.order, FrozenDict(ours))
    if isinstance(event, ev.AttackRolled):
        return _attack(event, now)
    if isinstance(event, ev.EffectBegan):
        effect = now.effects(event.who).get(event.effect.id)
        return attrs.evolve(event, effect=effect) if effect else None
    if isinstance(event, ev.EffectEnded):
        effect = then.effects(event.who).get(event.id)
        return attrs.evolve(event, id=effect.id) if effect else None
    if event.who in now.friends:
        return _of_friend(event, now)
    if event.who in then.hidden or event.who in now.hidden:
        return None
    return _of_stranger(event, then, now)


def _attack(event: ev.AttackRolled, now: Vantage) -> Event | None:
    if event.who in now.hidden and event.target not in now.friends:
        return None
    if event.who not in now.friends:
        event = attrs.evolve(event, d20=ev.D20(), total=0, rule="")
    if event.target in now.friends:
        return event
    if event.square and (not event.target or event.target in now.hidden):
        # What gave it advantage or disadvantage would tell whether anyone is there.
        d20 = ev.D20(event.d20.natural, event.d20.terms)
        return attrs.evolve(event, target="", d20=d20, ac=None, defence=(), rule="")
    d20 = _without_items(event.d20, now.s.creatures.get(event.target))
    return attrs.evolve(event, d20=d20, ac=None, defence=(), rule="")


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
            return attrs.evolve(event, against=0) if wrestled else None
        case ev.Noticed() if event.knows == "unknown":
            return attrs.evolve(event, stealth=0)
        case ev.Damaged() if event.by not in now.friends:
            parts = tuple(attrs.evolve(part, terms=()) for part in event.parts)
            return attrs.evolve(event, parts=parts)
        case ev.Unleashed():
            return attrs.evolve(event, targets=now.in_sight(event.targets))
    return event


def _of_stranger(event: Event, then: Vantage, now: Vantage) -> Event | None:
    match event:
        case ev.Joined() | ev.Reshaped():
            return attrs.evolve(event, hp=0, sheet=look(event.sheet))
        case ev.Moved():
            return attrs.evolve(event, cost=0, diagonal=False, feet=0)
        case ev.Faced():
            return event
        case ev.Checked() if event.outcome and event.source != "concentration":
            return attrs.evolve(event, d20=ev.D20(), total=0, dc=None)
        case ev.Contested() if event.what not in ("hide", "search"):
            return attrs.evolve(event, total=0, against=0)
        case ev.Damaged():
            return ev.Damaged(event.who, event.by, event.source, (), event.total, 0)
        case ev.StatusSet() if event.status != then.s[event.who].status:
            rule = event.rule if then.s[event.who].sheet.thing else ""
            return ev.StatusSet(event.who, event.status, rule)
        case ev.Countered():
            return attrs.evolve(event, spell="")
        case ev.Unleashed():
            return attrs.evolve(event, targets=now.in_sight(event.targets))
    return None
