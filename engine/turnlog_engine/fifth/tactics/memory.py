"""What each creature has seen come of its own deeds. A foe's numbers are never in it."""

from typing import TypeAlias

from attrs import frozen

from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.board import Cell
from turnlog_events.base import Event
from turnlog_events.core import Declared, Foiled
from turnlog_events.data import EMPTY, FrozenDict
from turnlog_events.drafts import changed
from turnlog_events.records import Record

_FORGETS = {"harmless": 0.05, "tried": 0.6}
_OF_WEAPONS = ("bludgeoning", "piercing", "slashing")
"""Where one weapon has failed, a magic one may not."""
HARMLESS = _FORGETS["harmless"]
_Trail: TypeAlias = "tuple[str, Cell | None, _Trail] | None"
"""The latest move, and the trail before it. Each memory is kept for undos, so none copies it."""
_Sightings: TypeAlias = "tuple[ev.Noticed, _Trail, _Sightings] | None"
"""The latest time that some came into sight or left it, the trail then, and the times before."""
_VEILS = ("wall", "darkness", "obscured")


@frozen(eq=False, repr=False)
class Memory(Record):
    dealt: FrozenDict[tuple[str, str], int] = EMPTY
    """The damage that one has done to another."""
    outcomes: FrozenDict[tuple[str, str, str, str], int] = EMPTY
    """How often a deed of one on another was `tried`, and how often it proved `harmless`."""
    lost: frozenset[tuple[str, str]] = frozenset()
    """Each with one who is hidden from it, and of whom it learns nothing meanwhile."""
    immune: frozenset[tuple[str, str, str]] = frozenset()
    """Each with another, and a type of damage that it has seen that one shrug off."""
    foiled: frozenset[tuple[str, str]] = frozenset()
    """Each deed with one on whom it has been seen to fail, as that one is no fit target."""
    falls: FrozenDict[str, str] = EMPTY
    """`dying` for one who has ever been. Else `stable` once it falls, and `risen` once it is up."""
    trail: _Trail = None
    """Where everyone has been. This is a secret, and serves only to tell where one was lost."""
    last_known: FrozenDict[tuple[str, str], Cell | None] = EMPTY
    """Where one lost track of another, for as long as that one has not had a turn since."""
    sightings: _Sightings = None
    is_joining: bool = False
    """Whether this step brings newcomers. One who starts out of sight was not seen to leave it."""

    def after(self, event: Event) -> "Memory":
        if type(event) is ev.Moved:
            return changed(self, trail=(event.who, event.to, self.trail))
        if type(event) is ev.Joined:
            return changed(self, trail=(event.who, event.at, self.trail), is_joining=True)
        if type(event) is Declared:
            return changed(self, is_joining=False) if self.is_joining else self
        if type(event) is ev.TurnBegan and self.last_known:
            stale = (pair for pair in self.last_known if pair[1] == event.who)
            return changed(self, last_known=self.last_known.without(*stale))
        if type(event) is ev.Damaged and (event.by, event.who) not in self.lost:
            if not event.total:
                types = (e.type for e in event.parts if e.type not in _OF_WEAPONS)
                immune = self.immune | {(event.by, event.who, each) for each in types}
                memory = self._noting("harmless", event.by, event.source, event.who)
                return changed(memory, immune=immune)
            pair = event.by, event.who
            return changed(self, dealt=self.dealt.set(pair, self.dealt.get(pair, 0) + event.total))
        if type(event) is ev.StatusSet:
            return self._after_status(event)
        if type(event) is ev.Unleashed:
            memory = self
            for who in {*event.targets}:
                if (event.who, who) not in self.lost:
                    memory = memory._noting("tried", event.who, event.power, who)
            return memory
        if type(event) is Foiled and event.refusal.rule == "invalid-target":
            facts = event.refusal.facts
            pair = facts.get("source", ""), facts.get("who", "")
            return changed(self, foiled=self.foiled | {pair})
        if type(event) is ev.Noticed:
            pairs = {(one, other) for one in event.all_observers for other in event.all_others}
            if event.knows != "unknown":
                plain = event.knows == "seen" or (event.why in _VEILS and not self.is_joining)
                sightings = (event, self.trail, self.sightings) if plain else self.sightings
                return changed(self, lost=self.lost - pairs, sightings=sightings)
            # One who comes into the fight hidden was never anywhere that they knew of.
            watched = pairs - self.lost if event.why == "hide" else ()
            known = self.last_known | {e: _place(self.trail, e[1]) for e in sorted(watched)}
            return changed(self, lost=self.lost | pairs, last_known=FrozenDict(known))
        return self

    def trust(self, outcome: str, who: str, deed: str, target: str) -> float:
        """How much of a deed's worth is left, after it has so often had this outcome."""
        return _FORGETS[outcome] ** self.outcomes.get((outcome, who, deed, target), 0)

    def vanished_at(self, who: str, other: str) -> Cell | None:
        """Where the other was as it passed out of its sight, unless it has seen that one since."""
        sightings = self.sightings
        while sightings:
            event, trail, sightings = sightings
            if who in event.all_observers and other in event.all_others:
                return None if event.knows == "seen" else _place(trail, other)
        return None

    def _after_status(self, event: ev.StatusSet) -> "Memory":
        was = self.falls.get(event.who)
        if was in (None, "stable") and event.status in ("dying", "stable"):
            return changed(self, falls=self.falls.set(event.who, event.status))
        if was == "stable" and event.status == "up":
            return changed(self, falls=self.falls.set(event.who, "risen"))
        return self

    def _noting(self, outcome: str, who: str, deed: str, target: str) -> "Memory":
        key = outcome, who, deed, target
        return changed(self, outcomes=self.outcomes.set(key, self.outcomes.get(key, 0) + 1))


def _place(trail: _Trail, who: str) -> Cell | None:
    while trail and trail[0] != who:
        trail = trail[2]
    return trail[1] if trail else None
