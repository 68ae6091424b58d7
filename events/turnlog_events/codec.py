"""Events as msgpack arrays, for the log, and as JSON objects, for everyone else."""

import functools
import operator
import typing
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from turnlog_events.base import Event, stamp
from turnlog_events.builders import EventBuilder, event_builder
from turnlog_events.core import CORE_EVENTS
from turnlog_events.data import thaw
from turnlog_events.errors import BadInput, LogError
from turnlog_events.names import AS_WRITTEN
from turnlog_events.shapes import fields_of, read, write


class Codec:
    """Knows the kernel's events and those of one ruleset."""

    def __init__(self, ruleset_events: Iterable[type[Event]] = ()) -> None:
        known: list[type[Event]] = [*CORE_EVENTS, *ruleset_events]
        self.types = {cls.type: cls for cls in known}
        self._builders: dict[str, EventBuilder] = {}

    def from_arrays(self, arrays: Iterable[tuple[Any, ...]], first: int) -> tuple[Event, ...]:
        known = self._builders
        return tuple(
            [
                (known.get(array[0]) or self._builder(array[0]))(array, n)
                for n, array in enumerate(arrays, first)
            ]
        )

    def from_json(self, record: Mapping[str, Any]) -> Event:
        fields = dict(record)
        cls = self.types[AS_WRITTEN.choose(str(fields.pop("type", "")), self.types, "event type")]
        n, cause = read(int, fields.pop("n", None)), read(int, fields.pop("cause", 0))
        if not 0 <= cause < n:
            raise BadInput(f"the cause of event {n} cannot be event {cause}", "cause")
        return stamp(read(cls, fields), n, cause)

    def _builder(self, tag: str) -> EventBuilder:
        name, _, written = tag.rpartition(".")
        cls = self.types.get(name)
        if cls is None or not 1 <= int(written) <= cls.version:
            raise LogError(f"the event type {tag} is unknown: a newer turnlog may read it")
        upcasters = [cls.upcasters[version] for version in range(int(written), cls.version)]
        build = event_builder(typing.cast(type, cls))

        def upcast(array: tuple[Any, ...], n: int) -> Event:
            fields = functools.reduce(lambda old, up: up(old), upcasters, array[2:])
            return build((*array[:2], *fields), n)

        return self._builders.setdefault(tag, upcast if upcasters else build)


def to_json(event: Event) -> dict[str, Any]:
    head = {"n": event.n, "type": event.type, "cause": event.cause}
    return head | dict(thaw(write(event, defaults=True)))


def to_array(value: Any) -> list[Any]:
    """msgpack's `default` hook: an attrs object as its fields, less those at the end that rest."""
    getter, defaults, tag = _layout(type(value))  # type: ignore[arg-type]
    array = getter(value)
    while array and array[-1] == defaults[len(array) - 1]:
        array.pop()
    return [tag, value.n - value.cause if value.cause else 0, *array] if tag else array


@functools.cache
def _layout(cls: type) -> tuple[Callable[[Any], list[Any]], list[Any], str]:
    names = [field.name for field in fields_of(cls)]
    # Given one name or none, attrgetter would not return a tuple.
    get = operator.attrgetter(*names, "__class__", "__class__")
    tag = f"{cls.type}.{cls.version}" if issubclass(cls, Event) else ""
    defaults = [field.default for field in fields_of(cls)]
    return (lambda value: list(get(value)[:-2])), defaults, tag
