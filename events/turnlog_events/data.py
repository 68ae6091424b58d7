"""Immutable plain data."""

import operator
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, NoReturn, Self, TypeAlias, TypeVar, dataclass_transform

K = TypeVar("K")
V = TypeVar("V")


class FrozenDict(dict[K, V]):
    """A dict that cannot change. It stays a dict, so msgpack and json take it as it is."""

    __slots__ = ()

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("a FrozenDict cannot change")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)

    def set(self, key: K, value: V) -> "FrozenDict[K, V]":
        copy = FrozenDict(self)
        dict.__setitem__(copy, key, value)
        return copy

    def without(self, *keys: K) -> "FrozenDict[K, V]":
        return FrozenDict({key: value for key, value in self.items() if key not in keys})


Data: TypeAlias = FrozenDict[str, Any]
EMPTY: FrozenDict[Any, Any] = FrozenDict()
MAPS = (dict, Mapping)
"""For `isinstance`, which is slow with `Mapping` alone."""


@dataclass_transform(kw_only_default=True)
class Sparse(FrozenDict[str, Any]):
    """A record of many declared fields, of which one value has few. It is kept as a map of those.

    A subclass declares each field with its default, and `from_` is kept under the key `from`.
    """

    __slots__ = ()

    _defaults: ClassVar[dict[str, tuple[str, Any]]]
    """The key and the default of each field."""

    def __init_subclass__(cls) -> None:
        cls._defaults = {name: (name.rstrip("_"), vars(cls)[name]) for name in cls.__annotations__}
        for name, (key, default) in cls._defaults.items():
            setattr(cls, name, property(operator.methodcaller("get", key, default)))

    def __init__(self, **fields: Any) -> None:
        keyed = [(*self._defaults[name], value) for name, value in fields.items()]
        super().__init__({key: value for key, default, value in keyed if value != default})

    def __reduce__(self) -> tuple[Any, ...]:
        return self.of, (dict(self),)

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Self:
        record = dict.__new__(cls)
        dict.update(record, stored)
        return record

    def plus(self, other: Self) -> Self:
        return self.of({**self, **other})

    def without(self, *keys: str) -> Self:
        return self.of(super().without(*keys))


def freeze(value: Any) -> Any:
    if isinstance(value, (str, int)):
        return value
    if isinstance(value, (list, tuple)):
        return tuple(map(freeze, value))
    if isinstance(value, MAPS):
        return FrozenDict(
            {str(key): item if type(item) is str else freeze(item) for key, item in value.items()}
        )
    return value


def thaw(value: Any) -> Any:
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, Mapping):
        return {key: thaw(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(thaw, value))
    return value


def texts_in(value: Any) -> Iterator[str]:
    """Every string in plain data, keys too."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for item in value.items() if isinstance(value, Mapping) else value:
            yield from texts_in(item)
