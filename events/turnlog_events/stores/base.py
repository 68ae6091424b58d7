"""What every store does."""

import re
import threading
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Protocol

from turnlog_events.base import Event
from turnlog_events.errors import LogError
from turnlog_events.log import Batch, Log
from turnlog_events.records import frozen

ENCOUNTER_ID = re.compile(r"\w[\w .-]{0,59}")
Role = Literal["host", "gm", "player", "spectator"]


class Taken(LogError):
    """The store has an encounter of this id."""


class Unavailable(LogError):
    """The store does not answer. A write that ends so may or may not have been kept."""


@frozen
class Listed:
    """An encounter in a store."""

    id: str
    rules: str
    title: str


@frozen
class Grant:
    """What a token allows. The host's is for every encounter, and names none."""

    id: str
    role: Role
    encounter: str | None = None
    combatants: tuple[str, ...] = ()
    real_dice: bool = False
    name: str = ""


@frozen
class Fed:
    """An event with its `position` in the feed of all encounters. `time` is in ms since 1970."""

    position: int
    encounter: str
    rules: str
    time: int
    event: Event


class Change(NamedTuple):
    """Something that another process may have done. With no encounter, it may be anything."""

    encounter: str | None = None
    position: int | None = None
    """The log's new end, if that is known."""


class Store(Protocol):
    """It may be shared between threads, and its contents between processes."""

    def create(self, listed: Listed, batches: Sequence[Batch]) -> None:
        """Keep a whole new log durably, or raise `Taken`."""

    def log(self, encounter: str) -> Log | None: ...

    def encounters(self, after: str, limit: int) -> list[Listed]:
        """In the order of their ids."""

    def feed(self, after: int, limit: int) -> list[Fed]:
        """The next events of all encounters: about `limit`, and none only at the feed's end.

        A batch gets its positions once it is seen to be durable, not when it is written. So one
        that is slow to commit takes later positions, and no reader can have passed it by.
        """

    def add_grant(self, digest: str, grant: Grant) -> None: ...

    def grant(self, digest: str) -> Grant | None: ...

    def grants(self, encounter: str | None) -> dict[str, Grant]:
        """By the digests of their tokens."""

    def revoke(self, digest: str) -> None: ...

    def changes(self, stop: threading.Event) -> Iterator[Change]:
        """Blocks until `stop` is set, and outlasts an outage. It begins with a bare `Change`."""

    def check(self) -> None:
        """Raise `Unavailable` if the store cannot be used now."""

    def close(self) -> None: ...


def fed(batch: Batch, end: int, encounter: str, rules: str, after: int) -> Iterator[Fed]:
    """The events above `after` of a batch whose last one has the position `end`."""
    for position, event in enumerate(batch.events, end - len(batch.events) + 1):
        if position > after:
            yield Fed(position, encounter, rules, batch.time, event)
