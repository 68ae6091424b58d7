"""`frozen` is `attrs.frozen`, made cheaper both to define and to call.

attrs compiles four methods for each class, which was a third of a command's start. Here all classes
share three of them. And it sets each field through `object.__setattr__`, which was an eighth of an
attack. Here a record is filled in as a subclass that is not frozen, and then takes its own class.
"""

import functools
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import attrs

_FEWEST_FIELDS_TO_GAIN = 3

if TYPE_CHECKING:
    from attrs import frozen as frozen
else:

    def frozen(cls=None, /, **options):
        if cls is None:
            return functools.partial(frozen, **options)
        cls = attrs.frozen(cls, eq=False, repr=False, **options)
        cls.__eq__, cls.__hash__, cls.__repr__ = _equals, _hash, _shown
        if is_bare(cls) and len(attrs.fields(cls)) >= _FEWEST_FIELDS_TO_GAIN:
            _quicken_on_first_call(cls)
        return cls


def is_bare(cls: type) -> bool:
    """Whether making one is nothing but filling its slots, from arguments and constants."""
    plain = (
        not (each.kw_only or each.converter or each.validator or hasattr(each.default, "factory"))
        for each in attrs.fields(cls)
    )
    return "__slots__" in vars(cls) and not hasattr(cls, "__attrs_post_init__") and all(plain)


@functools.cache
def thawed(cls: type) -> type:
    free = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    return type(cls.__name__, (cls,), free)


def compiled(parameters: str, lines: list[str], scope: dict[str, Any]) -> Callable[..., Any]:
    """A function that is written from a class's fields alone, never from a file's data."""
    exec("\n    ".join([f"def build({parameters}):", *lines]), scope)
    function: Callable[..., Any] = scope["build"]
    return function


def _quicken_on_first_call(cls: Any) -> None:
    usual = cls.__init__

    @functools.wraps(usual)
    def first(self: Any, *given: Any, **named: Any) -> None:
        cls.__init__ = functools.wraps(usual)(_quick_init(cls, usual))
        usual(self, *given, **named)

    cls.__init__ = first


def _quick_init(cls: type, usual: Callable[..., None]) -> Callable[..., None]:
    fields = attrs.fields(cls)
    parameters = ", ".join(["self", *(each.alias for each in fields if each.init)])
    scope = {f"_default_{each.name}": each.default for each in fields}
    scope |= {"_cls": cls, "_Thawed": thawed(cls), "_usual": usual, "_become": _become}
    lines = [
        f"if self.__class__ is not _cls: return _usual({parameters})",
        "_become(self, _Thawed)",
        *(f"self.{e.name} = {e.alias if e.init else '_default_' + e.name}" for e in fields),
        "self.__class__ = _cls",
    ]
    init = compiled(parameters, lines, scope)
    init.__defaults__ = usual.__defaults__
    return init


_become = vars(object)["__class__"].__set__


@functools.cache
def _compared(cls: type) -> Callable[[Any], Any]:
    return operator.attrgetter("__class__", *(each.name for each in attrs.fields(cls) if each.eq))


def _equals(self: Any, other: Any) -> Any:
    if other.__class__ is not self.__class__:
        return NotImplemented
    values = _compared(self.__class__)
    return self is other or values(self) == values(other)


def _hash(self: Any) -> int:
    return hash(_compared(self.__class__)(self))


def _shown(self: Any) -> str:
    fields = (each.name for each in attrs.fields(type(self)) if each.repr)
    return f"{type(self).__name__}({', '.join(f'{n}={getattr(self, n)!r}' for n in fields)})"
