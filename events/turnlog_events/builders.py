"""Frozen records from their unpacked arrays, checked by type, as fast as Python can make them.

Opening a log spends most of its time here. So a function is compiled for each class.
"""

import contextlib
import functools
import operator
import types
import typing
from collections.abc import Callable
from typing import Annotated, Any, Literal, NoReturn

import attrs

from turnlog_events.base import Event
from turnlog_events.data import FrozenDict
from turnlog_events.drafts import compiled
from turnlog_events.shapes import fields_of, is_sparse

Converter = Callable[[Any], Any]
EventBuilder = Callable[[tuple[Any, ...], int], Event]
_MOST_SHARED = 4096
_TEXT = frozenset([str])


@functools.cache
def event_builder(cls: type) -> EventBuilder:
    """From `(tag, distance to its cause, *fields)` and its number."""
    place = [
        "if type(distance) is not int or not 0 <= distance < n: misfit(distance)",
        "self.n, self.cause = n, n - distance if distance else 0",
    ]
    builder: EventBuilder = _compiled(cls, "array, n", ["_", "distance"], place)
    return builder


@functools.cache
def _converter(shape: Any) -> Converter:
    """What checks a field's unpacked form, and makes its value of that."""
    origin, arguments = typing.get_origin(shape), typing.get_args(shape)
    if origin is Annotated:
        return _converter(arguments[0])
    if origin in (typing.Union, types.UnionType):
        return _either(arguments)
    if origin is FrozenDict and arguments == (str, Any):
        return _data
    if shape is float:
        return lambda value: value if type(value) in (int, float) else _misfit(value)
    if is_sparse(shape):
        return lambda pairs: shape.of(_data(pairs))
    if origin is FrozenDict:
        return _map(*map(_converter, arguments))
    if origin is tuple and arguments[-1] is ...:
        convert = _array(_converter(arguments[0]))
    elif origin is tuple:
        convert = _row([_converter(each) for each in arguments])
    elif attrs.has(shape):
        convert = _compiled(shape, "array", [], []) if _is_plain(shape) else _by_init(shape)
    else:
        return (lambda value: value) if shape is Any else _scalar(_scalar_type(shape))
    # The same few modifiers come up again and again, and one immutable copy serves for all.
    return functools.lru_cache(_MOST_SHARED)(convert) if _is_plain(shape) else convert


def _misfit(value: Any) -> NoReturn:
    raise TypeError(f"a field cannot be {str(value)[:40]}")


def _scalar_type(shape: Any) -> type | None:
    if typing.get_origin(shape) is Annotated:
        return _scalar_type(typing.get_args(shape)[0])
    if typing.get_origin(shape) is Literal:
        return str
    return shape if shape in (str, int, bool) else None


def _optional_scalar_type(shape: Any) -> type | None:
    is_union = typing.get_origin(shape) in (typing.Union, types.UnionType)
    arguments = typing.get_args(shape)
    return _scalar_type(arguments[0]) if is_union and arguments[1:] == (type(None),) else None


def _scalar(kind: type | None) -> Converter:
    return lambda value: value if type(value) is kind else _misfit(value)


def _array(item: Converter) -> Converter:
    return lambda value: tuple(map(item, value)) if type(value) is tuple else _misfit(value)


def _row(items: list[Converter]) -> Converter:
    """A tuple of a fixed length, in which each place has a type of its own."""

    def convert(value: Any) -> tuple[Any, ...]:
        fits = type(value) is tuple and len(value) == len(items)
        return tuple(map(operator.call, items, value)) if fits else _misfit(value)

    return convert


def _map(key: Converter, item: Converter) -> Converter:
    return lambda pairs: FrozenDict({key(name): item(each) for name, each in pairs.items()})


def _data(pairs: Any) -> Any:
    fits = type(pairs) is FrozenDict and _TEXT.issuperset(map(type, pairs))
    return pairs if fits else _misfit(pairs)


def _either(shapes: tuple[Any, ...]) -> Converter:
    optional = type(None) in shapes
    *others, last = (_converter(shape) for shape in shapes if shape is not type(None))

    def convert(value: Any) -> Any:
        if value is None and optional:
            return None
        for other in others:
            with contextlib.suppress(TypeError):
                return other(value)
        return last(value)

    return convert


def _is_plain(shape: Any) -> bool:
    """Whether it is nothing but its written fields, at any depth: no memo, no check, no map."""
    if not attrs.has(shape):
        origin = typing.get_origin(shape)
        is_map = origin is FrozenDict or is_sparse(shape)
        return not is_map and all(map(_is_plain, typing.get_args(shape)))
    fields = attrs.fields(shape)
    return _is_bare(shape) and all(each.init and _is_plain(each.type) for each in fields)


def _is_bare(cls: type) -> bool:
    """Whether making one is nothing but filling its slots, from arguments and constants."""
    plain = (
        not (each.kw_only or each.converter or each.validator or hasattr(each.default, "factory"))
        for each in attrs.fields(cls)
    )
    return "__slots__" in vars(cls) and not hasattr(cls, "__attrs_post_init__") and all(plain)


def _by_init(cls: type) -> Converter:
    converters = [(field.name, _converter(field.type)) for field in fields_of(cls)]

    def build(array: tuple[Any, ...]) -> Any:
        pairs = zip(converters[: len(array)], array, strict=True)
        values = {name: convert(each) for (name, convert), each in pairs}
        return cls(**values) if type(array) is tuple else _misfit(array)

    return build


def _compiled(cls: type, parameters: str, head: list[str], more: list[str]) -> Any:
    fields = fields_of(cls)
    defaults = tuple(field.default for field in fields)
    scope: dict[str, Any] = {"misfit": _misfit, "rests": _rests(defaults, len(head))}
    targets = [*head, *(f"self.{field.name}" for field in fields)]
    lines = ["self = Draft()", f"{', '.join(targets)}, = array + rests[len(array)]"]
    for index, field in enumerate(fields):
        value = f"self.{field.name}"
        if kind := _scalar_type(field.type):
            lines.append(f"if type({value}) is not {kind.__name__}: misfit({value})")
        elif kind := _optional_scalar_type(field.type):
            wrong = f"{value} is not None and type({value}) is not {kind.__name__}"
            lines.append(f"if {wrong}: misfit({value})")
        else:
            scope[f"convert_{index}"] = _converter(field.type)
            lines.append(f"if len(array) > {len(head) + index}: {value} = convert_{index}({value})")
    lines += [*more, "self.__class__ = cls", "return self"]
    return compiled(cls, f"build({parameters})", lines, **scope)


def _rests(defaults: tuple[Any, ...], head: int) -> dict[int, tuple[Any, ...]]:
    """For each length that an array may have, the defaults that it leaves out."""
    ends = (defaults[count:] for count in range(len(defaults) + 1))
    whole = (end for end in ends if all(each is not attrs.NOTHING for each in end))
    return {head + len(defaults) - len(end): end for end in whole}
