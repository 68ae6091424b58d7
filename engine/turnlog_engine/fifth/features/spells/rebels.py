"""A summoned creature that only the spell keeps in hand."""

import attrs

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.rules import effects, forms
from turnlog_engine.fifth.state import Creature

UNCONTROLLED = "uncontrolled"


class Rebels(Feature):
    """When concentration breaks, or a lasting control runs out, it stays, on nobody's side."""

    def ended(self, t: Table, me: Creature, why: str) -> None:
        effect = self.effect
        if effect is None or me.dead or why == "left" or (effect.held and why != "concentration"):
            return
        if form := forms.current(me):
            effects.end(t, form, UNCONTROLLED)
        me = t.state[me.id]
        t.emit(
            ev.Reshaped(me.id, UNCONTROLLED, me.hp, attrs.evolve(me.kit.sheet, side=UNCONTROLLED))
        )
        if effect.held:
            effects.begin(t, attrs.evolve(effect, held=False, traits=()))
