"""What some combatants know of a 5e fight.

They know all of their own side. Of anyone else they know its look, its place, its conditions, and
how its deeds turn out, but no number of its sheet; and of one who is hidden, only that it exists.
"""

from collections.abc import Iterator
from typing import Any

import attrs

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.reducers import REDUCERS
from turnlog_engine.fifth.sheet import Sheet
from turnlog_engine.fifth.state import Creature, Effect, Kit, State, Turn
from turnlog_events.base import Event
from turnlog_events.data import EMPTY, FrozenDict, changed

_PUBLIC = (ev.MapSet, ev.Left, ev.RoundBegan, ev.TurnBegan, ev.TurnEnded, ev.Rested)


class Vantage:
    """One state, from where the viewers stand. With none, it is a spectator's."""

    def __init__(self, s: State, viewers: tuple[str, ...]) -> None:
        self.s = s
        present = [s[who] for who in viewers if who in s.creatures]
        sides = {each.sheet.side for each in present}
        self.friends = {who for who, each in s.creatures.items() if each.sheet.side in sides}
        judge = all if present else any
        eyes = present or s.creatures.values()
        self.hidden = {
            who
            for who in s.creatures.keys() - self.friends
            if judge(each.knows(who) == "unknown" for each in eyes)
        }

    def state(self) -> State:
        turn, friends = self.s.turn, self.friends
        own = turn.who in friends
        known = Turn(
            turn.who,
            tuple(each for each in turn.spent if each.who in friends),
            tuple(each for each in turn.casts if each.who in friends),
            turn.moved if own else 0,
            turn.diagonals if own else 0,
        )
        creatures = FrozenDict({who: self.creature(who) for who in self.s.creatures})
        return changed(self.s, creatures=creatures, turn=known, memo={})

    def creature(self, who: str) -> Creature:
        me = self.s[who]
        effects = tuple(filter(None, map(self.effect, me.effects)))
        if who in self.friends:
            unseen = {other: stealth and 0 for other, stealth in me.unseen.items()}
            kit = me.kit if effects == me.effects else Kit(me.sheet, effects)
            return changed(me, kit=kit, unseen=FrozenDict(unseen))
        kit = Kit(_look(me.sheet), effects)
        if who in self.hidden:
            return Creature(who, kit)
        return Creature(who, kit, status=me.status, at=me.at, height=me.height, facing=me.facing)

    def effect(self, effect: Effect) -> Effect | None:
        ours = effect.by in self.friends
        if effect.on in self.friends:
            return effect if ours or not effect.by else _without_numbers(effect)
        laid_out = effect.zone and (effect.zone.squares or effect.zone.walls)
        if effect.on in self.hidden and not laid_out:
            return None
        if not (ours or effect.conditions or effect.zone):
            return None
        # Its id is not its own, which would count the effects that are not known.
        alike = [each for each in self.s[effect.on].effects if each.name == effect.name]
        id_ = alike.index(effect) + 1 if effect in alike else 0
        shown = Effect(effect.name, effect.on, effect.by, -id_, effect.conditions, zone=effect.zone)
        return attrs.evolve(shown, expires=effect.expires, held=effect.held) if ours else shown


def censor(event: Event, before: State, after: State, viewers: tuple[str, ...]) -> Iterator[Event]:
    """The event as they witness it, then whatever else they now know of any creature."""
    then, now = Vantage(before, viewers), Vantage(after, viewers)
    shown = _witnessed(event, then, now)
    if shown is not None:
        yield shown
    if after is before:
        return
    reducer = REDUCERS[type(shown)] if shown is not None else None
    folded = reducer(then.state(), shown) if reducer else then.state()
    for who in after.creatures:
        if (creature := now.creature(who)) != folded.creatures.get(who):
            yield ev.Glimpsed(creature)


def _look(sheet: Sheet) -> Sheet:
    if "look" not in sheet.memo:
        sheet.memo["look"] = Sheet(sheet.name, sheet.side, sheet.size, secret=True)
    look: Sheet = sheet.memo["look"]
    return look


def _without_numbers(effect: Effect) -> Effect:
    data = effect.data.set("escape", 0) if "escape" in effect.data else effect.data
    return attrs.evolve(effect, values=EMPTY, data=data, level=effect.level and 0)


def _witnessed(event: Any, then: Vantage, now: Vantage) -> Event | None:
    if isinstance(event, _PUBLIC):
        return event
    if isinstance(event, ev.OrderSet):
        ours = {who: total for who, total in event.initiative.items() if who in now.friends}
        return ev.OrderSet(event.order, FrozenDict(ours))
    if isinstance(event, ev.AttackRolled):
        return _attack(event, now)
    if event.who in now.friends:
        return _of_friend(event, now)
    if event.who in then.hidden or event.who in now.hidden:
        return None
    return _of_stranger(event, now)


def _attack(event: ev.AttackRolled, now: Vantage) -> Event | None:
    if event.who in now.hidden and event.target not in now.friends:
        return None
    if event.who not in now.friends:
        event = attrs.evolve(event, d20=ev.D20(), total=0, rule="")
    if event.target in now.friends:
        return event
    if event.square and (not event.target or event.target in now.hidden):
        return attrs.evolve(event, target="", ac=None, defence=(), rule="")
    return attrs.evolve(event, ac=None, defence=(), rule="")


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
            known = tuple(who for who in event.targets if who not in now.hidden)
            return attrs.evolve(event, targets=known)
        case ev.EffectBegan():
            return attrs.evolve(event, effect=now.effect(event.effect) or event.effect)
    return event


def _of_stranger(event: Event, now: Vantage) -> Event | None:
    match event:
        case ev.Joined() | ev.Reshaped():
            return attrs.evolve(event, hp=0, sheet=_look(event.sheet))
        case ev.Moved():
            return attrs.evolve(event, cost=0, diagonal=False)
        case ev.Faced():
            return event
        case ev.Checked() if event.outcome and event.source != "concentration":
            return attrs.evolve(event, d20=ev.D20(), total=0, dc=None)
        case ev.Contested() if event.what not in ("hide", "search"):
            return attrs.evolve(event, total=0, against=0)
        case ev.Damaged():
            return ev.Damaged(event.who, event.by, event.source, (), event.total, 0)
        case ev.StatusSet() if not event.successes and not event.failures:
            return ev.StatusSet(event.who, event.status, "")
        case ev.Countered():
            return attrs.evolve(event, spell="")
        case ev.Unleashed():
            known = tuple(who for who in event.targets if who not in now.hidden)
            return attrs.evolve(event, targets=known)
        case ev.EffectBegan() if shown := now.effect(event.effect):
            return attrs.evolve(event, effect=shown)
    return None
