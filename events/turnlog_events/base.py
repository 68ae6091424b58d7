"""What every event has, and the parts that events of any game are made of."""

import functools
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, TypeVar

import attrs
from attrs import frozen

from turnlog_events.data import EMPTY, Data
from turnlog_events.drafts import quickly_made
from turnlog_events.records import Record

Upcaster = Callable[[tuple[Any, ...]], tuple[Any, ...]]


@frozen(eq=False, repr=False)
class Event(Record):
    """Something that was decided. `n` is its place in the log, from 1; `cause` is another's `n`.

    A released event may gain fields with defaults at its end. Any other change takes a new
    `version`, and an upcaster from the fields of the one before.
    """

    type: ClassVar[str]
    version: ClassVar[int] = 1
    upcasters: ClassVar[Mapping[int, Upcaster]] = {}
    details: ClassVar[tuple[str, ...]] = ()
    """Fields that explain the outcome and are not part of it, so that `verify` passes over them."""
    incidental: ClassVar[bool] = False
    """Whether the whole event is such a detail."""

    n: int = attrs.field(init=False, default=0)
    """Its place in the log, from 1."""
    cause: int = attrs.field(init=False, default=0)
    """The `n` of the event that led to it, or 0."""


E = TypeVar("E", bound=Event)
set_n = Event.__dict__["n"].__set__
set_cause = Event.__dict__["cause"].__set__


def stamp(event: E, n: int, cause: int) -> E:
    """Give a new event its place. Only its maker calls this, before anyone else has seen it."""
    set_n(event, n)
    set_cause(event, cause)
    return event


@quickly_made
@frozen
class Term:
    """One summand, with the id of the rule or feature that gave it, and its dice if it has any."""

    source: str
    """The id of the rule or feature that gave it."""
    value: int
    """What it adds, or takes away if below 0."""
    sides: int = 0
    """The sides of its dice, or 0 if it has none."""
    faces: tuple[int, ...] = ()
    """The faces that its dice showed."""
    replaced: tuple[int, ...] = ()
    """The faces that came up first, and were rolled again."""

    def rerolled(self, faces: tuple[int, ...], old: tuple[int, ...]) -> "Term":
        """With these faces, now that those in `old` have been rolled again."""
        return Term(self.source, sum(faces), self.sides, faces, self.replaced + old)


@functools.lru_cache(maxsize=4096)
def flat_term(source: str, value: int) -> Term:
    """The same few modifiers come up again and again, and one copy serves for all."""
    return Term(source, value)


def total(terms: tuple[Term, ...] | list[Term]) -> int:
    found = 0
    for term in terms:
        found += term.value
    return found


@quickly_made
@frozen
class Refusal:
    """The rule in the way. `reason` picks the message, which `facts` fill in."""

    rule: str
    """The id of the rule."""
    reason: str
    """The id of the message, as one rule may have several."""
    facts: Data = EMPTY
    """The names and numbers that the message holds."""
    final: bool = False
    """True where the step makes no sense, so that not even the GM can allow it."""
