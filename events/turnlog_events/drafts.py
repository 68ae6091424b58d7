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
_set_class = vars(object)["__class__"].__set__
_DRAFTERS: dict[type, Any] = {}


@functools.cache
def _draft_of(cls: type) -> type:
    return type(cls.__name__, (cls,), _THAWED)


def compiled(cls: type, signature: str, lines: Iterable[str], **scope: Any) -> Any:
    """A function whose source is written from a class's fields alone, never from a file's data."""
    scope |= {"cls": cls, "Draft": _draft_of(cls)}
    exec("\n    ".join([f"def {signature}:", *lines]), scope)
    return scope[signature.partition("(")[0]]


def changed(original: T, **fields: Any) -> T:
    """As `attrs.evolve`, but with nothing checked or made anew: the copy shares any memo."""
    cls = type(original)
    copy: T = (_DRAFTERS.get(cls) or _drafter(cls))(original)
    for name in fields:
        setattr(copy, name, fields[name])
    copy.__class__ = cls
    return copy


def changer(name: str) -> Callable[[T, Any], T]:
    """`changed` for one field, in half the time. Its record is nearly always of one class."""
    by_class: dict[type, Callable[[T, Any], T]] = {}

    def change(original: T, value: Any) -> T:
        cls = type(original)
        return (by_class.get(cls) or by_class.setdefault(cls, _copier(cls, name)))(original, value)

    return change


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


def _drafter(cls: type) -> Any:
    _DRAFTERS[cls] = compiled(cls, "draft(original)", [*_copying(cls), "return copy"])
    return _DRAFTERS[cls]


def _copier(cls: type, name: str) -> Any:
    ending = [f"copy.{name} = value", "copy.__class__ = cls", "return copy"]
    return compiled(cls, "change(original, value)", [*_copying(cls), *ending])


def _initializer(cls: type, plain: Callable[..., None]) -> Callable[..., None]:
    """One that does as `plain` does, unless that does more than fill in slots."""
    fields = attrs.fields(cls)
    if any(each.converter or each.validator or each.kw_only for each in fields):
        return plain
    # No parameter begins with an underscore, and one may well be called `type`.
    scope: dict[str, Any] = {"_recast": _set_class, "_type": type, "_draft_of": _draft_of}
    scope |= {"_own": cls, "_draft": _draft_of(cls)}
    given = ", ".join(each.alias for each in fields if each.init)
    lines = [
        "_class = _type(self)",
        "_recast(self, _draft if _class is _own else _draft_of(_class))",
    ]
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
