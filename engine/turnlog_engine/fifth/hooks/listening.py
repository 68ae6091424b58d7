"""What every moment has, and how a feature's methods are marked as listening for one."""

import functools
import operator
import typing
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple, TypeVar

from turnlog_engine.fifth.formats.glossary import MOMENTS
from turnlog_engine.fifth.model.state import State
from turnlog_events.data import EMPTY

_DOERS = ("attacker", "dealer", "user", "caster", "roller")
Method = TypeVar("Method", bound=Callable[..., Any])


class Moment:
    """Something that is happening, which features may notice or answer.

    Its roles hold ids, and not creatures, as one listener may change a creature before the next
    is called. A role that nobody fills is empty, such as the target of an attack on a square.
    """

    __slots__ = ()
    id: ClassVar[str]
    """What content and logs call it."""

    @property
    def tags(self) -> set[str]:
        """What selectors may ask of it."""
        return set()

    whose: str
    """Whoever has the first of its roles, for which content may write `whose`."""
    other: str = ""
    """Whoever has the second of its roles, if it has two."""

    def __init_subclass__(cls) -> None:
        roles = MOMENTS[cls.id].roles if "id" in vars(cls) else ()
        for name, role in zip(("whose", "other"), roles, strict=False):
            setattr(cls, name, property(operator.attrgetter(role)))

    @property
    def doer(self) -> str:
        """The one who attacks, deals, uses, casts or rolls; or else the one whose moment it is."""
        return next(filter(None, map(self.in_role, _DOERS)), self.whose)

    def in_role(self, role: str) -> str:
        return getattr(self, role) if role in MOMENTS[self.id].roles else ""

    def is_open(self, s: State) -> bool:
        """Whether there is still something to answer, after the answers so far."""
        return True

    def facts(self, holder: str) -> Mapping[str, str]:
        """What one who may answer it is told, besides who takes part."""
        return EMPTY


def notices(method: Method) -> Method:
    """Marks `method(self, t, me, moment)` to be called at the moments that its annotation names.

    It is called whoever's moment it is, and before anyone is offered anything.
    """
    vars(method)["offers"] = False
    return method


def offers(method: Method) -> Method:
    """As `notices`, for a method that yields each `Choice` that its bearer has at the moment."""
    vars(method)["offers"] = True
    return method


class Mark(NamedTuple):
    method: str
    offers: bool
    moments: tuple[str, ...] | None
    """None for a method that takes any `Moment`: its feature's settings then say which."""


@functools.cache
def marks(cls: type) -> list[Mark]:
    """A class's marked methods, those that it inherits included."""
    found = {
        name: Mark(name, vars(method)["offers"], _moments_of(method))
        for base in reversed(cls.__mro__)
        for name, method in vars(base).items()
        if hasattr(method, "__code__") and "offers" in vars(method)
    }
    return list(found.values())


def _moments_of(method: Callable[..., Any]) -> tuple[str, ...] | None:
    annotation = typing.get_type_hints(method)["moment"]
    if annotation is Moment:
        return None
    return tuple(each.id for each in typing.get_args(annotation) or (annotation,))
