"""A base for attrs classes that every command has to define.

With `eq=False, repr=False`, a class inherits these three methods from `Record`. attrs would
compile them anew for each class, and that is a sixth of the time that a command takes to start.
"""

import functools
import operator
from collections.abc import Callable
from typing import Any

import attrs

from turnlog_events.drafts import quickly_made


class Record:
    __slots__ = ()

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        quickly_made(cls)

    def __eq__(self, other: object) -> bool:
        if other.__class__ is not self.__class__:
            return NotImplemented
        values = _getter(_class_of(self))
        return self is other or values(self) == values(other)

    def __hash__(self) -> int:
        return hash(_getter(_class_of(self))(self))

    def __repr__(self) -> str:
        shown = (each.name for each in attrs.fields(_class_of(self)) if each.repr)
        return f"{type(self).__name__}({', '.join(f'{e}={getattr(self, e)!r}' for e in shown)})"


_class_of: Callable[[object], Any] = type


@functools.cache
def _getter(cls: Any) -> Callable[[object], tuple[Any, ...]]:
    return operator.attrgetter("__class__", *(each.name for each in attrs.fields(cls) if each.eq))
