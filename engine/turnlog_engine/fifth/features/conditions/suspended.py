"""What is left of an effect while an immunity sets it aside."""

import attrs

from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.glossary import Condition, Trait
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.state import Creature


@settings
class Suspended(Feature):
    """It comes back as it was when the immunity ends."""

    moments = ("changed", "moved")

    conditions: tuple[Condition, ...]
    traits: tuple[Trait, ...] = ()

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if self.effect is None:
            return
        whole = attrs.evolve(self.effect, conditions=self.conditions, traits=self.traits)
        if self.conditions[0] not in effects.immunities(t.state, me, whole):
            effects.revise(t, whole, "resumed")
