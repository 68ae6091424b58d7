"""Events as msgpack arrays, for the log, and as JSON objects, for everyone else."""

import functools
import operator
import types
import typing
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Any

import attrs

from turnlog_events.base import Event, stamp
from turnlog_events.core import CORE_EVENTS
from turnlog_events.data import FrozenDict, thaw
from turnlog_events.errors import LogError
from turnlog_events.names import AS_WRITTEN
from turnlog_events.shapes import fields_of, read, write

Converter = Callable[[Any], Any]


class Codec:
    """Knows the kernel's events and those of one ruleset."""

    def __init__(self, ruleset_events: Iterable[type[Event]] = ()) -> None:
        known: list[type[Event]] = [*CORE_EVENTS, *ruleset_events]
        self.types = {cls.type: cls for cls in known}
        self._decoders: dict[str, Converter] = {}

    def from_array(self, array: Sequence[Any], n: int) -> Event:
        tag, distance = array[0], array[1]
        decode = self._decoders.get(tag) or self._decoders.setdefault(tag, self._decoder(tag))
        event: Event = stamp(decode(array[2:]), n, n - distance if distance else 0)
        return event

    def from_json(self, record: Mapping[str, Any]) -> Event:
        fields = dict(record)
        cls = self.types[AS_WRITTEN.choose(str(fields.pop("type", "")), self.types, "event type")]
        n, cause = read(int, fields.pop("n", None)), read(int, fields.pop("cause", 0))
        return stamp(read(cls, fields), n, cause)

    def _decoder(self, tag: str) -> Converter:
        name, _, written = tag.rpartition(".")
        cls = self.types.get(name)
        if cls is None or not 1 <= int(written) <= cls.version:
            raise LogError(f"the event type {tag} is unknown: a newer turnlog may read it")
        upcasters = [cls.upcasters[version] for version in range(int(written), cls.version)]
        build = _builder(typing.cast(type, cls))
        if not upcasters:
            return build
        return lambda fields: build(functools.reduce(lambda old, up: up(old), upcasters, fields))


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
    getters = [operator.attrgetter(field.name) for field in fields_of(cls)]
    tag = f"{cls.type}.{cls.version}" if issubclass(cls, Event) else ""
    defaults = [field.default for field in fields_of(cls)]
    return (lambda value: [get(value) for get in getters]), defaults, tag


@functools.cache
def _builder(cls: type) -> Converter:
    converters = [_converter(field.type) for field in fields_of(cls)]
    nested = [(index, convert) for index, convert in enumerate(converters) if convert]
    if not nested:
        return lambda array: cls(*array)

    def build(array: Sequence[Any]) -> Any:
        values = list(array)
        for index, convert in nested:
            if index < len(values) and values[index] is not None:
                values[index] = convert(values[index])
        return cls(*values)

    return build


def _converter(shape: Any) -> Converter | None:
    """What makes a field's value of its unpacked form; None where they are the same."""
    origin, arguments = typing.get_origin(shape), typing.get_args(shape)
    if attrs.has(shape):
        return _builder(shape)
    if origin in (Annotated, typing.Union, types.UnionType):
        return _converter(arguments[0])
    if origin is tuple and (item := _converter(arguments[0])):
        return lambda array: tuple([item(each) for each in array])
    if origin is FrozenDict and (value := _converter(arguments[1])):
        return lambda pairs: FrozenDict({key: value(each) for key, each in pairs.items()})
    return None
