"""What a log is to its users, wherever it is kept, and the bytes of one batch."""

import bisect
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, Protocol

import msgpack

from turnlog_events.base import Event
from turnlog_events.codec import Codec, to_array
from turnlog_events.core import Created
from turnlog_events.data import FrozenDict
from turnlog_events.errors import BadInput, LogError, Stale


class Batch(NamedTuple):
    """Events that are appended all or none, and their envelope, which is no part of the fight."""

    events: tuple[Event, ...]
    declaration: int
    """The number of the `Declared` event that the batch begins or continues."""
    time: int
    """Milliseconds since 1970, UTC."""
    author: str | None = None
    key: str | None = None
    """The writer's idempotency key."""


class Log(Protocol):
    def append(self, batch: Batch) -> None:
        """Keep the batch durably, or raise `Stale` if it does not follow the last one kept."""

    def batches(self, after: int = 0) -> Iterator[Batch]:
        """In order, every batch that has an event with a number above `after`."""

    def close(self) -> None: ...


class MemoryLog:
    def __init__(self, batches: Iterable[Batch] = ()) -> None:
        """It may begin with the batches of another log."""
        self._batches = list(batches)
        self._end = self._batches[-1].events[-1].n if self._batches else 0

    def append(self, batch: Batch) -> None:
        events = batch.events
        if events[0].n != self._end + 1:
            raise Stale(f"the log has moved on to event {self._end}")
        self._batches.append(batch)
        self._end = events[-1].n

    def batches(self, after: int = 0) -> Iterator[Batch]:
        first = bisect.bisect_right(self._batches, after, key=lambda batch: batch.events[-1].n)
        return map(self._batches.__getitem__, range(first, len(self._batches)))

    def close(self) -> None:
        """There is nothing to release."""


def events_of(log: Log, after: int = 0) -> Iterator[Event]:
    return (event for batch in log.batches(after) for event in batch.events if event.n > after)


def pack(batch: Batch) -> bytes:
    envelope = (batch.events[0].n, batch.declaration, batch.time, batch.author, batch.key)
    payload: bytes = msgpack.packb((envelope, batch.events), default=to_array)
    return payload


class Unpacker:
    """Decodes the batches of one log. The first names the ruleset, and so the event types."""

    def __init__(self, codec_for: Callable[[str], Codec], rules: str | None = None) -> None:
        """With `rules`, it can begin at any batch."""
        self._codec_for = codec_for
        self._codec = None if rules is None else codec_for(rules)

    def __call__(self, payload: bytes) -> Batch:
        try:
            (first, *envelope), arrays = msgpack.unpackb(
                payload, use_list=False, object_hook=FrozenDict, strict_map_key=False
            )
            if self._codec is None:
                (created,) = Codec().from_arrays(arrays[:1], 1)
                if not isinstance(created, Created):
                    raise LogError("the log does not begin with its creation")
                self._codec = self._codec_for(created.rules)
            events = self._codec.from_arrays(arrays, first)
            if not events:
                raise LogError("a batch is empty")
            return Batch(events, *envelope)
        except (ValueError, TypeError, LookupError, AttributeError, BadInput) as error:
            cause = f"a batch is not in a known format ({error}): a newer turnlog may read it"
            raise LogError(cause) from error
