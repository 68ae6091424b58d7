"""Making and copying frozen attrs records quickly, by way of a draft that can be assigned to.

attrs fills a frozen class through `object.__setattr__`, at ten times the cost of an assignment, and
a fight makes a dozen such records a turn. A draft is an instance of a subclass that is not frozen.
Once it is filled in, it is given the class itself, and cannot change again.
"""

import functools
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import attrs

C = TypeVar("C", bound=type)
T = TypeVar("T")
_THAWED = {
    "__slots__": (),
    "__init__": object.__init__,
    "__setattr__": object.__setattr__,
    "__delattr__": object.__delattr__,
}
_MADE_BEFORE_COMPILING = 16
"""A short command makes few of each class, and compiling would only slow its start."""


class _ByClass(dict[type, Any]):
    """As `functools.cache` of a function of a class, but a subscript is quicker than a call."""

    def __init__(self, make: Callable[[type], Any]) -> None:
        self._make = make

    def __missing__(self, cls: type) -> Any:
        return self.setdefault(cls, self._make(cls))


_DRAFTS = _ByClass(lambda cls: type(cls.__name__, (cls,), _THAWED))


def compiled(cls: type, signature: str, lines: Iterable[str], **scope: Any) -> Any:
    """A function whose source is written from a class's fields alone, never from a file's data."""
    scope |= {"cls": cls, "Draft": _DRAFTS[cls]}
    exec("\n    ".join([f"def {signature}:", *lines]), scope)
    return scope[signature.partition("(")[0]]


def changed(original: T, **fields: Any) -> T:
    """As `attrs.evolve`, but with nothing checked or made anew: the copy shares any memo."""
    cls = type(original)
    copy: T = _DRAFTERS[cls](original)
    for name in fields:
        setattr(copy, name, fields[name])
    copy.__class__ = cls
    return copy


def changer(name: str) -> Callable[[T, Any], T]:
    """`changed` for one field, in half the time. Its record is nearly always of one class."""
    by_class = _ByClass(lambda cls: _copier(cls, name))
    return lambda original, value: by_class[type(original)](original, value)


def quickly_made(cls: C) -> C:
    """For a frozen class with slots. Once it is much used, its `__init__` fills in a draft."""
    plain, made = vars(cls).get("__init__"), 0
    if plain is None or "__slots__" not in vars(cls) or len(attrs.fields(cls)) < 3:
        return cls

    @functools.wraps(plain)
    def counting(*arguments: Any, **keywords: Any) -> None:
        nonlocal made
        made += 1
        if made == _MADE_BEFORE_COMPILING:
            cls.__init__ = _initializer(cls, plain)  # type: ignore[misc]
        plain(*arguments, **keywords)

    cls.__init__ = counting  # type: ignore[misc]
    return cls


def _copying(cls: type) -> list[str]:
    return ["copy = Draft()", *(f"copy.{e.name} = original.{e.name}" for e in attrs.fields(cls))]


_DRAFTERS = _ByClass(lambda cls: compiled(cls, "draft(original)", [*_copying(cls), "return copy"]))


def _copier(cls: type, name: str) -> Any:
    ending = [f"copy.{name} = value", "copy.__class__ = cls", "return copy"]
    return compiled(cls, "change(original, value)", [*_copying(cls), *ending])


def _initializer(cls: type, plain: Callable[..., None]) -> Callable[..., None]:
    """One that does as `plain` does, unless that does more than fill in slots."""
    fields = attrs.fields(cls)
    if any(each.converter or each.validator or each.kw_only for each in fields):
        return plain
    # No parameter begins with an underscore, and one may well be called `type`.
    scope: dict[str, Any] = {"_assign": object.__setattr__, "_type": type, "_drafts": _DRAFTS}
    given = ", ".join(each.alias for each in fields if each.init)
    lines = ["_class = _type(self)", "_assign(self, '__class__', _drafts[_class])"]
    for index, each in enumerate(fields):
        factory = getattr(each.default, "factory", None)
        if factory and (each.init or each.default.takes_self):
            return plain
        scope[f"_default_{index}"] = factory or each.default
        value = each.alias if each.init else f"_default_{index}{'()' if factory else ''}"
        if each.init or each.default is not attrs.NOTHING:
            lines.append(f"self.{each.name} = {value}")
    lines.append("self.__class__ = _class")
    if hasattr(cls, "__attrs_post_init__"):
        lines.append("self.__attrs_post_init__()")
    quick = compiled(cls, f"__init__(self, {given})", lines, **scope)
    quick.__defaults__ = plain.__defaults__
    return functools.wraps(plain)(quick)
