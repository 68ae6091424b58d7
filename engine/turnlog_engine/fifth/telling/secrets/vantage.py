"""A state, as some combatants know it."""

import itertools
import weakref
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import attrs

from turnlog_engine.fifth.battlefield.grid import UNDERGROUND
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.board import Board, Zone
from turnlog_engine.fifth.model.effect_state import EffectState
from turnlog_engine.fifth.model.sheet import Sheet
from turnlog_engine.fifth.model.state import Creature, Effect, Kit, Turn
from turnlog_engine.fifth.rules.basics.announcing import SOMEONE
from turnlog_engine.fifth.telling.secrets import fog
from turnlog_events.data import EMPTY, Data, FrozenDict, texts_in
from turnlog_events.drafts import changed
from turnlog_events.shapes import write

_NO_MAP = Board()
_TELLING = {"dc": "0", "retches_at": "0", "gm": "0", "do": ()}
"""Stand-ins for the settings of a trait that are its maker's stat block, or meant for the GM."""
_PLAIN = ("independent", "span")
"""The data of an effect that anyone can see."""
_MAKERS_OWN = ("choice", "dismissible", "edition", "magical", "serves", "spell", *_PLAIN)
"""The data of an effect that tells nothing of its bearer."""
_CONTENT = ("cast", "choice", "from", "side", "source", "spell", "use", "using", "what", "with")
"""Keys whose values are never combatants, though one may have the same id, such as `wolf`."""


def commanded(s: Situation, viewers: tuple[str, ...]) -> tuple[str, ...]:
    """With those whom they dominate, and what they have summoned while it fights for them."""
    if ("commanded", viewers) not in s.memo:
        found = list(viewers)
        for master in (s[who] for who in found if who in s.creatures):
            # Those who serve a dominated foe are still its own side's.
            if master.id in viewers or master.kit.side == master.sheet.side:
                found += [who for who in s.creatures if who not in found and _obeys(s[who], master)]
        s.memo["commanded", viewers] = tuple(found)
    own: tuple[str, ...] = s.memo["commanded", viewers]
    return own


def _obeys(me: Creature, master: Creature) -> bool:
    lord = next((effect.by for effect in me.effects if effect.data.serves), None)
    bound = master.id == lord or (master.id == me.sheet.summoner and me.kit.side == me.sheet.side)
    return bound and me.kit.side == master.sheet.side


def witnesses(s: Situation, viewers: tuple[str, ...]) -> list[Creature]:
    """Those through whom they perceive. Until a summons is seated, what it sees is not settled."""
    own = (who for who in commanded(s, viewers) if who in viewers or who in s.order)
    present = (s[who] for who in own if who in s.creatures and not s[who].gone)
    # A dominated foe does as it is told, but does not tell what it and its own side know.
    return [each for each in present if each.id in viewers or each.kit.side == each.sheet.side]


class _Known(NamedTuple):
    """The last state that was cut down. It is kept in that state's memo, so it must not hold it."""

    whole: "weakref.ref[Situation]"
    creatures: Mapping[str, Creature]
    bounds: tuple[object, ...]
    state: Situation


def masked(s: Situation, viewers: tuple[str, ...]) -> Situation:
    last: _Known | None = s.memo.get(("known", viewers))
    return last.state if last and last.whole() is s else Vantage(s, viewers).state()


class Vantage:
    """One state, from where the viewers stand. With none, it is a spectator's."""

    def __init__(self, s: Situation, viewers: tuple[str, ...]) -> None:
        self.s = s
        present = witnesses(s, viewers)
        if ("friends", viewers) not in s.memo:
            sides = {each.sheet.side for each in present}
            ours = {who for who, each in s.creatures.items() if each.sheet.side in sides}
            s.memo["friends", viewers] = ours | (s.creatures.keys() & commanded(s, viewers))
        self.friends: set[str] = s.memo["friends", viewers]
        self.fog = _fog(s, viewers, self.friends)
        self.lost: set[str] = self.fog.lost if self.fog else set()
        self.unnoticed: set[str] = _unnoticed(s, viewers) - self.friends
        """Those who came hidden and whom they have not noticed: they know nothing of these."""
        self.unnoticed |= self.fog.unmet if self.fog else set()
        # Until a newcomer is seated, who is hidden from it is not settled.
        if alive := [each for each in present if not each.dead and each.id in s.order]:
            self.hidden: set[str] = set.intersection(*map(_lost_by, alive)) - self.friends
        elif not s.order:
            self.hidden = set()
        else:
            known = [each for who, each in s.creatures.items() if who not in self.unnoticed]
            lost = set().union(*map(_lost_by, known)) - self.friends - self.unnoticed
            self.hidden = {who for who in lost if _hides(s[who], known)}
        self.hidden |= self.unnoticed | self.lost
        self._viewers = viewers
        self._present = present

    def state(self) -> Situation:
        """An event changes few creatures, so the rest are kept from the last state worked out."""
        last: _Known | None = self.s.memo.get(("known", self._viewers))
        if last and last.whole() is self.s:
            return last.state
        bounds, known = self._bounds(), last.state.creatures if last else EMPTY
        earlier = last.creatures if last and last.bounds == bounds else EMPTY
        creatures = {
            who: known[who] if earlier.get(who) is me and not me.gone else self.creature(who)
            for who, me in self.s.creatures.items()
            # That one who is gone has left an area behind may be a secret.
            if who not in self.unnoticed and (not me.gone or self.effects(who))
        }
        now = self._state_with(FrozenDict(creatures))
        if last and _has_the_same_parts(last.state, now):
            now = changed(now, memo=last.state.memo)
        kept = _Known(weakref.ref(self.s), self.s.creatures, bounds, now)
        self.s.memo["known", self._viewers] = kept
        return now

    def _bounds(self) -> tuple[object, ...]:
        """All but its own state that decides what is known of a creature."""
        ground = self.fog.squares if self.fog and self.s.zones else None
        return self.hidden, self.unnoticed, self.lost, ground

    def _state_with(self, creatures: FrozenDict[str, Creature]) -> Situation:
        turn, friends = Turn() if self.s.turn.over else self.s.turn, self.friends
        acting = None if turn.who in self.unnoticed else turn.who
        known = changed(
            turn if turn.who in friends else Turn(acting),
            spent=tuple(each for each in turn.spent if each.who in friends),
            casts=tuple(each for each in turn.casts if each.who in friends),
        )
        learned = self.learned()
        book = self.s.book.having(learned)
        return changed(
            self.s,
            creatures=creatures,
            order=self.heard_of(self.s.order),
            turn=known,
            board=self._board(),
            lair_round=0,
            explored=EMPTY,
            departed=EMPTY,
            learned=learned,
            book=book,
            memo={},
        )

    def _board(self) -> Board:
        """A map that is still being drawn would show what is about to be made secret."""
        sides = frozenset(each.sheet.side for each in self._present)
        board = _NO_MAP if self.s.preparing else self.s.board.known_to(sides)
        return fog.charted(board, self.fog.squares) if self.fog else board

    def creature(self, who: str) -> Creature:
        me = self.s[who]
        effects = tuple(self.effects(who).values()) if me.kit.effects else ()
        if who in self.friends:
            unseen = {other: me.unseen[other] and 0 for other in self.heard_of(me.unseen)}
            unseen |= dict.fromkeys(self.heard_of(sorted(self.lost)), 0)
            kit = me.kit if effects == me.effects else _kit(me.kit.sheet, effects)
            return changed(me, kit=kit, unseen=FrozenDict(unseen), lurking=None)
        kit = _kit(look(me.sheet), effects)
        if who in self.hidden:
            return Creature(who, kit)
        return Creature(who, kit, status=me.status, at=me.at, height=me.height, facing=me.facing)

    def effects(self, who: str) -> dict[int, Effect]:
        """Those on it that are known, as they are known, by their true ids."""
        known: dict[int, Effect] = {}
        for effect in self.s[who].effects:
            if who in self.friends:
                known[effect.id] = self._unsigned(self._on_friend(effect))
            elif self._shows(effect):
                # Its own id would count the effects that are not known.
                known[effect.id] = self._unsigned(self._on_stranger(effect, -1 - len(known)))
        return known

    def in_sight(self, some: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([who for who in some if who not in self.hidden])

    def heard_of(self, some: Iterable[str]) -> tuple[str, ...]:
        return tuple([who for who in some if who not in self.unnoticed])

    def name(self, who: str) -> str:
        return SOMEONE if who in self.unnoticed else who

    def unnamed(self, data: Any) -> Any:
        """A step, or facts, in which one whom they have not noticed is only `someone`."""
        if isinstance(data, Mapping):
            return FrozenDict({k: v if k in _CONTENT else self.unnamed(v) for k, v in data.items()})
        if isinstance(data, tuple):
            kept = (e for e in data if not isinstance(e, str) or e not in self.unnoticed)
            return tuple(map(self.unnamed, kept))
        return self.name(data) if isinstance(data, str) else data

    def knows_all_of(self, choice: Data) -> bool:
        """The squares that an offer lists were found on the true map."""
        point = choice.get("point")
        explored = not self.fog or not point or bool(self.fog.among((point,)))
        return explored and (not self.unnoticed or self.unnamed(choice) == choice)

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
        return merged(_needed(homebrew, suffered, _as_felt), _needed(homebrew, own, lambda e: e))

    def _shows(self, effect: Effect) -> bool:
        if effect.data.secret and effect.by not in self.friends:
            return False
        if effect.on in self.hidden:
            return bool((zone := self._zone(effect)) and zone.placed)
        plain = effect.conditions or effect.zone or effect.name == UNDERGROUND or effect.data.span
        return bool(plain or effect.by in self.friends)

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
            data = EffectState.of({key: effect.data[key] for key in _PLAIN if key in effect.data})
            return Effect(
                effect.name, effect.on, effect.by, id_, effect.conditions, data=data, zone=zone
            )
        data = EffectState.of({key: effect.data[key] for key in _MAKERS_OWN if key in effect.data})
        return attrs.evolve(effect, id=id_, values=_zeros(effect.values), data=data, zone=zone)

    def _unsigned(self, effect: Effect) -> Effect:
        if not self.unnoticed:
            return effect
        end = effect.expires and attrs.evolve(effect.expires, who=self.name(effect.expires.who))
        by, data = self.name(effect.by), EffectState.of(self.unnamed(effect.data))
        return attrs.evolve(effect, by=by, expires=end, data=data)

    def _zone(self, effect: Effect) -> Zone | None:
        zone = effect.zone
        if zone and self.fog:
            zone = self.fog.zone(zone, theirs=effect.by in self.friends)
        if zone is None or self.hidden.isdisjoint((*zone.inside, *zone.spared)):
            return zone
        return attrs.evolve(
            zone, inside=self.in_sight(zone.inside), spared=self.in_sight(zone.spared)
        )


def _kit(sheet: Sheet, effects: tuple[Effect, ...]) -> Kit:
    """The last one again if it is alike, as that has its features indexed."""
    last: Kit | None = sheet.memo.get("known-kit")
    if last is None or last.effects != effects:
        last = sheet.memo["known-kit"] = Kit(sheet, effects)
    return last


def _has_the_same_parts(one: Situation, other: Situation) -> bool:
    """Whether they may share what is worked out from their kits, order and board."""
    alike = one.board is other.board and one.book is other.book and one.order == other.order
    if not alike or [*one.creatures] != [*other.creatures]:
        return False
    return not [who for who, each in one.creatures.items() if each.kit is not other[who].kit]


def _fog(s: Situation, viewers: tuple[str, ...], friends: set[str]) -> fog.Fog | None:
    """None too for a viewer's own state, from which all has been cut already."""
    if not s.board.fog or s.preparing or s.board.explored is not None:
        return None
    last = s.memo.get(("fog", viewers))
    if not last or last[0] is not s.creatures or last[1] is not s.explored:
        last = s.memo["fog", viewers] = s.creatures, s.explored, fog.Fog(s, viewers, friends)
    found: fog.Fog = last[2]
    return found


def _unnoticed(s: Situation, viewers: tuple[str, ...]) -> set[str]:
    if s.preparing:
        return set(s.creatures)
    if "lurkers" not in s.memo:
        s.memo["lurkers"] = [who for who, each in s.creatures.items() if each.lurking]
    own = set(commanded(s, viewers))
    lurking = ((who, s[who].lurking) for who in s.memo["lurkers"])
    return {who for who, each in lurking if each and own.isdisjoint(each.noticed_by)}


def _lost_by(me: Creature) -> set[str]:
    """Those whose place it does not know."""
    if {*me.unseen.values()} <= {None}:
        return set()
    return {who for who, stealth in me.unseen.items() if stealth is not None}


def _hides(me: Creature, others: list[Creature]) -> bool:
    """From anyone. So it is for spectators, and for the dead, from whom nobody troubles to hide."""
    if any(not each.dead and each.knows(me.id) == "unknown" for each in others):
        return True
    living = (each for each in others if not each.dead and not each.sheet.thing)
    return not any(each.hostile(me) and each.sees(me) for each in living)


def _needed(homebrew: Data, named: set[str], as_known: Callable[[Any], Any]) -> Data:
    """The features and spells of these names, and what they name in turn."""
    found: dict[str, dict[str, Any]] = {}
    waiting = [(kind, id_) for kind in ("features", "spells") for id_ in sorted(named)]
    for kind, id_ in waiting:
        if id_ in homebrew.get(kind, ()) and id_ not in found.get(kind, ()):
            found.setdefault(kind, {})[id_] = entry = as_known(homebrew[kind][id_])
            waiting += itertools.product(homebrew, texts_in(entry))
    return FrozenDict({kind: FrozenDict(entries) for kind, entries in found.items()})


def merged(old: Data, new: Data) -> Data:
    kinds = old | new
    return FrozenDict({k: FrozenDict(old.get(k, EMPTY) | new.get(k, EMPTY)) for k in kinds})


def _named_by(sheet: Sheet) -> set[str]:
    if "named" not in sheet.memo:
        sheet.memo["named"] = set(texts_in(write(sheet)))
    named: set[str] = sheet.memo["named"]
    return named


def look(sheet: Sheet) -> Sheet:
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
            data=data.plus(EffectState(escape=0)) if "escape" in data else data,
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
