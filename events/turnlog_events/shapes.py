"""Reading plain data into typed attrs classes, and writing it back.

The annotations are the one description of a format: this module reads and writes by them, and
`codec` packs by them.
"""

import functools
import re
import types
import typing
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

import attrs

from turnlog_events.data import MAPS, Data, FrozenDict, Sparse, freeze
from turnlog_events.errors import BadInput
from turnlog_events.names import AS_WRITTEN, Names, slug, unknown

T = TypeVar("T")
Reader = Callable[[Any, Names], Any]

LARGEST_NUMBER = 10**12
LONGEST_TEXT = 2_000
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,13}")
_FRACTION = re.compile(r"[+-]?[0-9]{0,13}\.[0-9]{1,30}")
DECIMALS = 3
_LISTS = (list, tuple)
_TRUTH = {"true": True, "yes": True, "on": True, "да": True}
_TRUTH |= {"false": False, "no": False, "off": False, "нет": False}


class Ref(NamedTuple):
    """Annotates a value that `Names.resolve` checks and puts in its canonical form."""

    kind: str


class Between(NamedTuple):
    """Annotates the bounds of a number, or of the length of a list, map or text."""

    least: int
    most: int


class Field(NamedTuple):
    name: str
    key: str
    type: Any
    default: Any


@functools.cache
def fields_of(cls: type) -> tuple[Field, ...]:
    """A class's fields under their written keys: `with_` is written `with`."""
    return tuple(
        Field(field.name, field.name.rstrip("_"), field.type, field.default)
        for field in attrs.fields(cls)
        if field.init
    )


def read(shape: type[T], value: Any, names: Names = AS_WRITTEN) -> T:
    result: T = reader(shape)(value, names)  # type: ignore[arg-type]
    return result


def write(value: Any, *, defaults: bool = False) -> Any:
    """Frozen plain data that `read` takes back. Fields at their default are left out."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, tuple):
        return tuple([write(item, defaults=defaults) for item in value])
    fields = _written_fields(type(value))  # type: ignore[arg-type]
    if fields is None and isinstance(value, MAPS):
        return FrozenDict({str(key): write(item, defaults=defaults) for key, item in value.items()})
    if fields is None:
        return value
    withheld = secret_fields(type(value)) if defaults and getattr(value, "secret", False) else ()
    return FrozenDict(
        {
            key: None if name in withheld else write(item, defaults=defaults)
            for name, key, default in fields
            if ((item := getattr(value, name)) is not default and item != default) or defaults
        }
    )


@functools.cache
def _written_fields(cls: type) -> list[tuple[str, str, Any]] | None:
    """Plain tuples, which unpack quickly. None for a class that is not of attrs."""
    return [(e.name, e.key, e.default) for e in fields_of(cls)] if attrs.has(cls) else None


def secret_fields(cls: type) -> tuple[str, ...]:
    """Those that only stand at their default where a record is `secret`. They are written null."""
    return getattr(cls, "secret_fields", ())


@functools.cache
def reader(shape: Any) -> Reader:
    origin, arguments = typing.get_origin(shape), typing.get_args(shape)
    if origin is Annotated:
        return functools.reduce(_constrained, arguments[1:], reader(arguments[0]))
    if origin is Literal:
        return _one_of(arguments)
    if origin in (typing.Union, types.UnionType):
        return _either(arguments)
    if origin is tuple:
        return _many(reader(arguments[0])) if arguments[-1] is ... else _fixed(arguments)
    if origin is FrozenDict:
        return _map(reader(arguments[0]), reader(arguments[1]))
    if attrs.has(shape):
        return _Record(shape)
    if is_sparse(shape):
        return lambda value, names: shape.of(reader(Data)(value, names))
    return _SCALARS[shape]


def is_sparse(shape: Any) -> bool:
    return isinstance(shape, type) and issubclass(shape, Sparse)


def _expected(what: str, value: Any) -> BadInput:
    if isinstance(value, Mapping | list | tuple):
        found = "a map" if isinstance(value, Mapping) else f"a list of {len(value)}"
    else:
        found = "nothing" if value is None else str(value)[:60]
    return BadInput(f"expected {what}, found {found}")


def _text(value: Any, names: Names) -> str:
    text = value
    if type(text) is not str:
        if isinstance(value, bool) or not isinstance(value, str | int):
            raise _expected("text", value)
        text = str(value)
    if len(text) > LONGEST_TEXT:
        raise BadInput(f"text is limited to {LONGEST_TEXT} characters")
    if not text.isascii() and any("\ud800" <= letter <= "\udfff" for letter in text):
        raise BadInput("the text is not valid Unicode")
    return text


def _number(value: Any, names: Names) -> int:
    if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(text := value.strip().replace("−", "-")):
        value = int(text)
    if isinstance(value, bool) or not isinstance(value, int):
        raise _expected("a whole number", value)
    if abs(value) > LARGEST_NUMBER:
        raise BadInput(f"numbers are limited to {LARGEST_NUMBER:,}")
    return value


def _measure(value: Any, names: Names) -> float:
    """To a thousandth. A whole one is an `int`, so that it is written as it always was."""
    if isinstance(value, str) and _FRACTION.fullmatch(value.strip()):
        value = float(value)
    if not isinstance(value, float):
        try:
            return _number(value, names)
        except BadInput:
            raise _expected("a number", value) from None
    if not abs(value) <= LARGEST_NUMBER:
        raise _expected("a number", value)
    rounded = round(value, DECIMALS)
    return int(rounded) if rounded.is_integer() else rounded


def _truth(value: Any, names: Names) -> bool:
    truth = _TRUTH.get(value.casefold()) if isinstance(value, str) else value
    if not isinstance(truth, bool):
        raise _expected("true or false", value)
    return truth


_SCALARS: dict[Any, Reader] = {
    str: _text,
    int: _number,
    float: _measure,
    bool: _truth,
    Any: lambda value, names: freeze(value),
}


def _one_of(words: tuple[str, ...]) -> Reader:
    def one_of(value: Any, names: Names) -> str:
        if value in words:
            return str(value)
        text = _text(value, names)
        # A number is no word in any language, which spares reading the catalogues.
        if text[:1].isdigit() or text[:1] == "-":
            raise BadInput(f"unknown word {text}: expected one of {', '.join(words)}")
        return names.choose(text, words, "word")

    return one_of


def _constrained(inner: Reader, marker: Ref | Between) -> Reader:
    if isinstance(marker, Ref):
        kind = marker.kind
        return lambda value, names: names.resolve(kind, inner(value, names))

    def bounded(value: Any, names: Names) -> Any:
        result = inner(value, names)
        size = result if isinstance(result, int | float) else len(result)
        if not marker.least <= size <= marker.most:
            unit = {int: "", float: "", str: " characters"}.get(type(result), " entries")
            raise BadInput(f"expected {marker.least:,} to {marker.most:,}{unit}, found {size}")
        return result

    return bounded


def _either(shapes: tuple[Any, ...]) -> Reader:
    readers = [reader(shape) for shape in shapes if shape is not type(None)]
    optional = len(readers) < len(shapes)
    if len(readers) == 1:
        (only,) = readers
        return lambda value, names: None if value is None else only(value, names)

    def either(value: Any, names: Names) -> Any:
        if value is None and optional:
            return None
        errors = []
        for candidate in readers:
            try:
                return candidate(value, names)
            except BadInput as error:
                # Its traceback would hold this list, and every frame above, in a cycle.
                errors.append(error.with_traceback(None))
        # The reading that got furthest is the one that the writer meant.
        raise max(errors, key=lambda error: (len(error.path), "unknown" in error.args[0]))

    return either


def _at(key: str | int, inner: Reader, value: Any, names: Names) -> Any:
    try:
        return inner(value, names)
    except BadInput as error:
        raise error.inside(key) from None


def _many(item: Reader) -> Reader:
    def many(value: Any, names: Names) -> tuple[Any, ...]:
        if not isinstance(value, _LISTS):
            return (item(value, names),)
        return tuple([_at(index, item, each, names) for index, each in enumerate(value)])

    return many


def _fixed(shapes: tuple[Any, ...]) -> Reader:
    readers = [reader(shape) for shape in shapes]

    def fixed(value: Any, names: Names) -> tuple[Any, ...]:
        if not isinstance(value, _LISTS) or len(value) != len(readers):
            raise _expected(f"a list of {len(readers)}", value)
        return tuple([_at(i, readers[i], each, names) for i, each in enumerate(value)])

    return fixed


def _map(key_reader: Reader, value_reader: Reader) -> Reader:
    def mapping(value: Any, names: Names) -> Data:
        if not isinstance(value, MAPS):
            raise _expected("a map", value)
        result = {}
        for written, item in value.items():
            key = _at(str(written), key_reader, written, names)
            if key in result:
                raise BadInput(f"{key} is given twice", str(written))
            result[key] = _at(str(written), value_reader, item, names)
        return FrozenDict(result)

    return mapping


def as_key(written: object) -> str:
    """`Two-Handed` as `two_handed`."""
    return slug(str(written)).replace("-", "_")


def _names_of_edition(value: Any, names: Names) -> Names:
    return names.of_edition(_text(value, names))


class _Record:
    """Reads an attrs class from a map. A class's `shorthand` field may be written alone.

    Where a class's `edition_key` is given, the words of the other keys are that edition's.
    One with `reworded_as` has the whole map resolved as that kind before its keys are read.
    """

    def __init__(self, cls: type) -> None:
        self.cls = cls
        self.edition_key = getattr(cls, "edition_key", None)
        self.reworded_as = getattr(cls, "reworded_as", None)

    @functools.cached_property
    def fields(self) -> dict[str, tuple[str, Reader]]:
        return {field.key: (field.name, reader(field.type)) for field in fields_of(self.cls)}

    @functools.cached_property
    def required(self) -> dict[str, str]:
        """The key of each, by its name."""
        return {e.name: e.key for e in fields_of(self.cls) if e.default is attrs.NOTHING}

    def __call__(self, value: Any, names: Names) -> Any:
        if not isinstance(value, MAPS):
            shorthand = getattr(self.cls, "shorthand", None)
            if shorthand is not None and value is not None:
                name, inner = self.fields[shorthand]
                return self._build({name: inner(value, names)})
            if value is not None:
                raise _expected("a map", value)
            value = {}
        for key, item in value.items() if self.edition_key else ():
            if item is not None and as_key(key) == self.edition_key:
                names = _at(str(key), _names_of_edition, item, names)
        if self.reworded_as:
            value = names.resolve(self.reworded_as, value)
        arguments, fields = {}, self.fields
        for key, item in value.items():
            field = fields.get(key) or fields.get(as_key(key))
            if field is None:
                raise unknown(str(key), self.fields, "key").inside(str(key))
            name, inner = field
            if name in arguments:
                raise BadInput("this key is given twice", str(key))
            try:
                if item is not None or name in self.required:
                    arguments[name] = inner(item, names)
            except BadInput as error:
                raise error.inside(str(key)) from None
        return self._build(arguments)

    def _build(self, arguments: dict[str, Any]) -> Any:
        for name, key in self.required.items():
            if name not in arguments:
                raise BadInput(f"the key {key} is missing")
        return self.cls(**arguments)
