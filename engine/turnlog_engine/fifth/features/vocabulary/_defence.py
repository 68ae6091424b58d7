"""What resistance, immunity and vulnerability have in common."""

from typing import ClassVar

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.glossary import (
    DamageType,
    Selector,
)
from turnlog_engine.fifth.records import (
    Taking,
    selects,
)
from turnlog_engine.fifth.state import Creature, State


@settings
class DefenceWord(Word):
    """To these types, or to all if none is listed."""

    shorthand = "types"
    kind: ClassVar[str]
    types: tuple[DamageType, ...] = ()
    unless: tuple[Selector, ...] = ()
    when: tuple[Selector, ...] = ("any",)

    def defences(self, s: State, me: Creature, taking: Taking) -> None:
        types = [p.type for p in taking.damage.parts if not self.types or p.type in self.types]
        if not types or not selects(self.when, taking.tags) or not self.holds(s, me, taking):
            return
        if selects(self.unless, taking.tags):
            passed_by = tuple(each for each in self.unless if selects([each], taking.tags))
            taking.skip(self.source, "passed", by=passed_by)
            return
        found: dict[str, str] = getattr(taking, self.kind)
        for type_ in dict.fromkeys(types):
            if found.setdefault(type_, self.source) != self.source:
                taking.skip(self.source, "no-stacking")
