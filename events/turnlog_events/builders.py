"""Frozen records from their unpacked arrays, as fast as Python can make them.

Opening a log spends most of its time here. As attrs does for `__init__`, a function is compiled
for each class. It is written from the class's fields alone, never from a log.
"""

import functools
import types
import typing
from collections.abc import Callable
from typing import Annotated, Any

import attrs

from turnlog_events.base import Event
from turnlog_events.data import FrozenDict
from turnlog_events.shapes import fields_of

Converter = Callable[[Any], Any]
EventBuilder = Callable[[tuple[Any, ...], int], Event]
_MOST_SHARED = 4096


@functools.cache
def event_builder(cls: type) -> EventBuilder:
    """From `(tag, distance to its cause, *fields)` and its number."""
    place = ["self.n = n", "self.cause = n - distance if distance else 0"]
    builder: EventBuilder = _compiled(cls, "array, n", ["_", "distance"], place)
    return builder


@functools.cache
def _converter(shape: Any) -> Converter | None:
    """What makes a field's value of its unpacked form; None where they are the same."""
    origin, arguments = typing.get_origin(shape), typing.get_args(shape)
    if origin in (Annotated, typing.Union, types.UnionType):
        return _converter(arguments[0])
    convert: Converter | None = None
    if attrs.has(shape):
        convert = _compiled(shape, "array", [], []) if _is_plain(shape) else _by_init(shape)
    elif origin is tuple and (item := _converter(arguments[0])):
        convert = lambda array: tuple(map(item, array))  # noqa: E731
    elif origin is FrozenDict and (value := _converter(arguments[1])):
        convert = lambda pairs: FrozenDict(zip(pairs, map(value, pairs.values()), strict=True))  # noqa: E731
    # The same few modifiers come up again and again, and one immutable copy serves for all.
    return functools.lru_cache(_MOST_SHARED)(convert) if convert and _is_plain(shape) else convert


def _is_plain(shape: Any) -> bool:
    """Whether it is nothing but its written fields, at any depth: no memo, no check, no map."""
    if not attrs.has(shape):
        origin = typing.get_origin(shape)
        return origin is not FrozenDict and all(map(_is_plain, typing.get_args(shape)))
    bare = "__slots__" in vars(shape) and not hasattr(shape, "__attrs_post_init__")
    return bare and all(field.init and _is_plain(field.type) for field in attrs.fields(shape))


def _by_init(cls: type) -> Converter:
    converters = [_converter(field.type) for field in fields_of(cls)]

    def build(array: tuple[Any, ...]) -> Any:
        pairs = zip(converters[: len(array)], array, strict=True)
        return cls(*[each if each is None or not to else to(each) for to, each in pairs])

    return build


def _compiled(cls: type, parameters: str, head: list[str], more: list[str]) -> Any:
    """It fills in a subclass that is not frozen, and then makes that the class itself."""
    fields = fields_of(cls)
    thawed = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    defaults = tuple(field.default for field in fields)
    scope: dict[str, Any] = {
        "cls": cls,
        "Thawed": type(cls.__name__, (cls,), thawed),
        "new": object.__new__,
        "rests": _rests(defaults, len(head)),
    }
    targets = [*head, *(f"self.{field.name}" for field in fields)]
    lines = ["self = new(Thawed)", f"{', '.join(targets)}, = array + rests[len(array)]"]
    for index, field in enumerate(fields):
        if convert := _converter(field.type):
            scope[f"convert_{index}"] = convert
            given = f"len(array) > {len(head) + index} and self.{field.name} is not None"
            lines.append(f"if {given}: self.{field.name} = convert_{index}(self.{field.name})")
    body = "\n    ".join([*lines, *more, "self.__class__ = cls", "return self"])
    exec(f"def build({parameters}):\n    {body}", scope)
    return scope["build"]


def _rests(defaults: tuple[Any, ...], head: int) -> dict[int, tuple[Any, ...]]:
    """For each length that an array may have, the defaults that it leaves out."""
    ends = (defaults[count:] for count in range(len(defaults) + 1))
    whole = (end for end in ends if all(each is not attrs.NOTHING for each in end))
    return {head + len(defaults) - len(end): end for end in whole}
