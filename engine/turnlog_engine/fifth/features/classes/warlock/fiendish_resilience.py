"""Fiendish Resilience, of the Fiend."""

from collections.abc import Iterator
from typing import Any

from turnlog_engine.fifth.feature import Table, settings
from turnlog_engine.fifth.features.classes._unchosen import NeedsChoice
from turnlog_engine.fifth.features.vocabulary.resistance import Resistance
from turnlog_engine.fifth.glossary import DAMAGE_TYPES, DamageType
from turnlog_engine.fifth.records import Moment, Taking
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.state import Creature, Effect, State
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import FrozenDict


@settings
class FiendishResilience(NeedsChoice):
    """Resistance to one type, chosen anew at any rest. Magical and silvered weapons pass it."""

    shorthand = "type"
    moments = ("short-rest", "long-rest")

    type: DamageType | None = None

    def defences(self, s: State, me: Creature, taking: Taking) -> None:
        chosen = me.effect(self.source)
        if type_ := chosen.data["choice"] if chosen else self.type:
            resistance = Resistance(types=(type_,), unless=("magical weapon", "silvered"))
            resistance.source = self.source
            resistance.defences(s, me, taking)

    def choices(self, t: Table, me: Creature, moment: Moment) -> Iterator[Choice]:
        def objections(verb: Any) -> Iterator[Refusal]:
            if verb.choice is None:
                yield refuse("not-available", "needs-damage-type", what=self.source)

        def take(verb: Any) -> None:
            type_ = t.state.book.library.names.choose(verb.choice, DAMAGE_TYPES, "damage type")
            effects.begin(t, Effect(self.source, me.id, me.id, data=FrozenDict({"choice": type_})))

        if moment.who == me.id:
            variants = [{"choice": each} for each in DAMAGE_TYPES]
            yield Choice(
                self.source, {"use": self.source}, take, objections, variants, unlikely=True
            )
