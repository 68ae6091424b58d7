"""What some combatants know of a 5e fight.

They know all of their own side. Of anyone else they know its look, its place, its conditions, and
how its deeds turn out, but no number of its sheet; and of one who is hidden, only that it exists.
"""

import itertools
from collections.abc import Callable, Iterator, Mapping
from typing import Any, cast

import attrs

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.reducers import REDUCERS
from turnlog_engine.fifth.sheet import Sheet
from turnlog_engine.fifth.space.board import Zone
from turnlog_engine.fifth.state import Creature, Effect, Kit, State, Turn
from turnlog_events.base import Event
from turnlog_events.data import EMPTY, Data, FrozenDict, changed, texts_in
from turnlog_events.shapes import write

_PUBLIC = (ev.MapSet, ev.Left, ev.RoundBegan, ev.TurnBegan, ev.TurnEnded, ev.Rested)
_TELLING = {"dc": "0", "retches_at": "0", "gm": "0", "do": ()}
"""Stand-ins for the settings of a trait that are its maker's stat block, or meant for the GM."""
_MAKERS_OWN = ("choice", "dismissible", "magical", "serves", "spell")
"""The data of an effect that tells nothing of its bearer."""


def commanded(s: State, viewers: tuple[str, ...]) -> tuple[str, ...]:
    """With what they have summoned, unless it has broken free or been made to serve a foe."""
    if ("commanded", viewers) not in s.memo:
        found = list(viewers)
        for master in (s[who] for who in found if who in s.creatures):
            found += [
                who
                for who, each in s.creatures.items()
                if each.sheet.summoner == master.id and who not in found
                if each.kit.side == each.sheet.side == master.sheet.side
            ]
        s.memo["commanded", viewers] = tuple(found)
    own: tuple[str, ...] = s.memo["commanded", viewers]
    return own


def witnesses(s: State, viewers: tuple[str, ...]) -> list[Creature]:
    """Those through whom they perceive. Until a summons is seated, what it sees is not settled."""
    own = (who for who in commanded(s, viewers) if who in viewers or who in s.order)
    return [s[who] for who in own if who in s.creatures]


class Vantage:
    """One state, from where the viewers stand. With none, it is a spectator's."""

    def __init__(self, s: State, viewers: tuple[str, ...]) -> None:
        self.s = s
        present = witnesses(s, viewers)
        sides = {each.sheet.side for each in present}
        if ("friends", viewers) not in s.memo:
            ours = {who for who, each in s.creatures.items() if each.sheet.side in sides}
            s.memo["friends", viewers] = ours
        self.friends: set[str] = s.memo["friends", viewers]
        if alive := [each for each in present if not each.dead]:
            self.hidden: set[str] = set.intersection(*map(_lost_by, alive)) - self.friends
        else:
            lost = set().union(*map(_lost_by, s.creatures.values())) - self.friends
            self.hidden = {who for who in lost if _hides(s, who)}
        self._viewers = viewers

    def state(self) -> State:
        """An event changes few creatures, so the rest are kept from the last state worked out."""
        last, kept, known_state = self.s.memo.get(("known", self._viewers), (None, EMPTY, None))
        if last and last.s is self.s:
            return cast(State, known_state)
        earlier = last.s.creatures if last and last.hidden == self.hidden else EMPTY
        creatures = {
            who: kept[who] if earlier.get(who) is me else self.creature(who)
            for who, me in self.s.creatures.items()
        }
        known_state = self._state_with(FrozenDict(creatures))
        self.s.memo["known", self._viewers] = self, creatures, known_state
        return known_state

    def _state_with(self, creatures: FrozenDict[str, Creature]) -> State:
        turn, friends = self.s.turn, self.friends
        known = changed(
            turn if turn.who in friends else Turn(turn.who),
            spent=tuple(each for each in turn.spent if each.who in friends),
            casts=tuple(each for each in turn.casts if each.who in friends),
        )
        learned = self.learned()
        book = self.s.book.having(learned)
        return changed(self.s, creatures=creatures, turn=known, learned=learned, book=book, memo={})

    def creature(self, who: str) -> Creature:
        me = self.s[who]
        effects = tuple(self.effects(who).values())
        if who in self.friends:
            unseen = {other: stealth and 0 for other, stealth in me.unseen.items()}
            kit = me.kit if effects == me.effects else Kit(me.kit.sheet, effects)
            return changed(me, kit=kit, unseen=FrozenDict(unseen))
        kit = Kit(_look(me.sheet), effects)
        if who in self.hidden:
            return Creature(who, kit)
        return Creature(who, kit, status=me.status, at=me.at, height=me.height, facing=me.facing)

    def effects(self, who: str) -> dict[int, Effect]:
        """Those on it that are known, as they are known, by their true ids."""
        known: dict[int, Effect] = {}
        for effect in self.s[who].effects:
            if who in self.friends:
                known[effect.id] = self._on_friend(effect)
            elif self._shows(effect):
                # Its own id would count the effects that are not known.
                known[effect.id] = self._on_stranger(effect, -1 - len(known))
        return known

    def in_sight(self, some: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([who for who in some if who not in self.hidden])

    def learned(self) -> Data:
        """The homebrew that their side's sheets and effects need, and what that needs in turn."""
        homebrew = self.s.book.library.homebrew
        if not homebrew:
            return EMPTY
        own = {id_ for who in self.friends for id_ in _named_by(self.s[who].sheet)}
        suffered: set[str] = set()
        for effect in self.s.effects:
            if effect.by in self.friends:
                own |= set(texts_in(effect.traits))
            elif effect.on in self.friends:
                suffered |= set(texts_in(_without_numbers(effect).traits))
        return _merged(_needed(homebrew, suffered, _as_felt), _needed(homebrew, own, lambda e: e))

    def _shows(self, effect: Effect) -> bool:
        if "secret" in effect.data and effect.by not in self.friends:
            return False
        if effect.on in self.hidden:
            return bool(effect.zone and effect.zone.placed)
        return bool(effect.by in self.friends or effect.conditions or effect.zone)

    def _on_friend(self, effect: Effect) -> Effect:
        if (zone := self._zone(effect)) is not effect.zone:
            effect = attrs.evolve(effect, zone=zone)
        if effect.by not in self.friends:
            return _without_numbers(effect)
        # The damage may have been done to one who is hidden.
        dealt = effect.values.get("dealt")
        return attrs.evolve(effect, values=effect.values.set("dealt", 0)) if dealt else effect

    def _on_stranger(self, effect: Effect, id_: int) -> Effect:
        zone = self._zone(effect)
        if effect.by not in self.friends:
            return Effect(effect.name, effect.on, effect.by, id_, effect.conditions, zone=zone)
        data = FrozenDict({key: effect.data[key] for key in _MAKERS_OWN if key in effect.data})
        return attrs.evolve(effect, id=id_, values=_zeros(effect.values), data=data, zone=zone)

    def _zone(self, effect: Effect) -> Zone | None:
        zone = effect.zone
        if zone is None or self.hidden.isdisjoint((*zone.inside, *zone.spared)):
            return zone
        return attrs.evolve(
            zone, inside=self.in_sight(zone.inside), spared=self.in_sight(zone.spared)
        )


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
    both = _merged(old.learned, new.learned)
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


def _lost_by(me: Creature) -> set[str]:
    """Those whose place it does not know."""
    if {*me.unseen.values()} <= {None}:
        return set()
    return {who for who, stealth in me.unseen.items() if stealth is not None}


def _hides(s: State, who: str) -> bool:
    """From anyone. So it is for spectators, and for the dead, from whom nobody troubles to hide."""
    misled = [each for each in s.creatures.values() if each.knows(who) == "unknown"]
    if misled and all(each.dead for each in misled):
        return not any(each.hostile(s[who]) and each.sees(s[who]) for each in s.living())
    return bool(misled)


def _needed(homebrew: Data, named: set[str], as_known: Callable[[Any], Any]) -> Data:
    """The features and spells of these names, and what they name in turn."""
    found: dict[str, dict[str, Any]] = {}
    waiting = [(kind, id_) for kind in ("features", "spells") for id_ in sorted(named)]
    for kind, id_ in waiting:
        if id_ in homebrew.get(kind, ()) and id_ not in found.get(kind, ()):
            found.setdefault(kind, {})[id_] = entry = as_known(homebrew[kind][id_])
            waiting += itertools.product(homebrew, texts_in(entry))
    return FrozenDict({kind: FrozenDict(entries) for kind, entries in found.items()})


def _merged(old: Data, new: Data) -> Data:
    kinds = old | new
    return FrozenDict({k: FrozenDict(old.get(k, EMPTY) | new.get(k, EMPTY)) for k in kinds})


def _named_by(sheet: Sheet) -> set[str]:
    if "named" not in sheet.memo:
        sheet.memo["named"] = set(texts_in(write(sheet)))
    named: set[str] = sheet.memo["named"]
    return named


def _look(sheet: Sheet) -> Sheet:
    if "look" not in sheet.memo:
        sheet.memo["look"] = Sheet(
            sheet.name,
            sheet.side,
            sheet.size,
            secret=True,
            named_for=sheet.named_for,
            thing=sheet.thing,
        )
    look: Sheet = sheet.memo["look"]
    return look


def _without_numbers(effect: Effect) -> Effect:
    if "without-numbers" not in effect.memo:
        data = effect.data.without("ability")
        effect.memo["without-numbers"] = attrs.evolve(
            effect,
            traits=_as_felt(effect.traits),
            level=effect.level and 0,
            values=_zeros(effect.values),
            data=data.set("escape", 0) if "escape" in data else data,
        )
    bare: Effect = effect.memo["without-numbers"]
    return bare


def _zeros(values: Mapping[str, int]) -> FrozenDict[str, int]:
    return FrozenDict(dict.fromkeys(values, 0))


def _as_felt(data: Any) -> Any:
    """Traits as their bearer knows them: how they hold it now, and not what they will do to it."""
    if isinstance(data, Mapping):
        return FrozenDict({k: _TELLING[k] if k in _TELLING else _as_felt(data[k]) for k in data})
    if isinstance(data, tuple):
        return tuple([_as_felt(each) for each in data if not _acts_by_itself(each)])
    return data


def _acts_by_itself(trait: Any) -> bool:
    settings = trait.values() if isinstance(trait, Mapping) and len(trait) == 1 else ()
    return any(isinstance(each, Mapping) and "do" in each for each in settings)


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
            return attrs.evolve(event, hp=0, sheet=_look(event.sheet))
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
