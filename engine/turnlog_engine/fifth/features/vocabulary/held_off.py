"""`held-off: 26`: a thing of this Strength keeps between it and the maker of its effect."""

from collections.abc import Iterable, Iterator

import attrs

from turnlog_engine.fifth.feature import Feature, settings
from turnlog_engine.fifth.glossary import Score
from turnlog_engine.fifth.records import Hindrance
from turnlog_engine.fifth.space.board import Zone
from turnlog_engine.fifth.state import Creature, State


@settings
class HeldOff(Feature):
    """The maker has half cover from it, and it comes next to the maker only if it is stronger."""

    shorthand = "strength"
    strength: Score

    def qualities(self, s: State, me: Creature) -> Iterable[str]:
        return (f"screened-from {self.effect.by}",) if self.effect else ()

    def hinders(self, s: State, me: Creature, mover: Creature) -> Iterator[Hindrance]:
        if self.effect and mover.id == me.id and self.effect.by in s.creatures:
            around = attrs.evolve(self.effect, on=self.effect.by, zone=Zone(radius=5))
            stronger = me.sheet.abilities.get("str", 10) > self.strength
            yield Hindrance(around, extra=1) if stronger else Hindrance(around, bars=("entering",))
