"""What a game brings so that its fights can be played with nobody at the table."""

import abc
from collections.abc import Collection, Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from turnlog_events.base import Event
from turnlog_events.core import Offered
from turnlog_events.data import EMPTY, Data

S = TypeVar("S")
Keys = Mapping[str, Any]
"""A step, or an answer."""


class Fate(NamedTuple):
    """How a combatant stands."""

    side: str
    hp: int
    up: bool
    """Whether it is still in the fight, though it may be unable to act for a while."""
    dead: bool
    character: bool = False
    slots: Mapping[int, int] = EMPTY
    """The spell slots that it has left, by level."""


class Tactics(abc.ABC, Generic[S]):
    """Where a state is called `known`, it holds only what the one who decides knows."""

    @abc.abstractmethod
    def acting(self, state: S) -> str | None:
        """Who is to declare something next."""

    @abc.abstractmethod
    def passing(self, state: S, who: str) -> Keys:
        """The step by which it does nothing more."""

    @abc.abstractmethod
    def fates(self, state: S) -> Mapping[str, Fate]: ...

    def standing(self, state: S) -> set[str]:
        """The sides that still have someone in the fight."""
        return {each.side for each in self.fates(state).values() if each.up}

    @abc.abstractmethod
    def step(self, known: S, who: str, memory: Any, refused: Collection[Keys]) -> Keys | None:
        """A good legal step that is not among the `refused`. None if it has no more to do.

        It is declared without being read, so it holds exact ids, and tuples for lists.
        """

    @abc.abstractmethod
    def answer(self, known: S, offer: Offered, memory: Any) -> Keys | None:
        """None declines."""

    def remember(self, memory: Any, event: Event) -> Any:
        """What combatants have learned, after one more event. It begins as None, and is frozen."""
        return memory

    def opening(self, state: S) -> Iterable[Keys]:
        """The GM's steps that get a fight going which is to be played with no GM."""
        return ()

    def drops(self, event: Event) -> str | None:
        """Whom an event puts out of the fight, if only for a while."""
        return None

    def moves(self, event: Event) -> bool:
        """Whether an event changes the fight with no roll, so that it has not come to a stand."""
        return False

    def budget(self, state: S) -> Data | None:
        """What the game's own guidelines say of how hard the fight is."""
        return None

    def is_placed(self, state: S) -> bool:
        """False if it lacks the positions that some of the game's rules go by."""
        return True

    def left_to_gm(self, state: S) -> Iterable[tuple[str, str]]:
        """Each piece of the combatants' content that is not automated, with its reminder."""
        return ()

    def unused(self, state: S, who: str) -> Iterable[str]:
        """What a combatant can do and `step` never declares."""
        return ()

    def means(self, state: S, who: str) -> Mapping[str, Collection[str]]:
        """All of its own that a combatant can declare, each with the `marks` of its being used."""
        return {}

    def marks(self, step: Keys) -> Iterable[str]:
        """What a step or an answer draws on."""
        return ()

    def newcomer(self, state: S, kind: str, taken: Collection[Data]) -> Data | None:
        """A description of one more foe from the bestiary, placed clear of those `taken`."""
        return None
