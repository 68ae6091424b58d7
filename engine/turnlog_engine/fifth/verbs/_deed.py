"""What a combatant's own declarations have in common."""

from collections.abc import Iterable
from typing import Annotated, Literal

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Square
from turnlog_engine.fifth.state import State
from turnlog_engine.kernel.ruleset import Verb, Who
from turnlog_events.base import Refusal
from turnlog_events.shapes import Between, Ref

Edge = Literal["advantage", "disadvantage"]
WeaponId = Annotated[str, Ref("weapon")]
FeatureId = Annotated[str, Ref("feature")]
Targets = Annotated[tuple[Who, ...], Between(0, 500)]
Path = Annotated[tuple[Square, ...], Between(0, 100)]


class Deed(Verb[State]):
    """Something that can also be done out of turn, readied or as a reaction, without its cost."""

    __slots__ = ()
    gm_keys = ("roll", "cover")

    def hindrances(self, s: State) -> Iterable[Refusal]:
        """Every rule in its way but those of the turn."""
        return ()

    def act(self, t: Table) -> None:
        raise NotImplementedError
