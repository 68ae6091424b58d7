"""Empowered Evocation, of the School of Evocation."""

from turnlog_engine.fifth import formula
from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.features.classes._spell_parts import is_of_class
from turnlog_engine.fifth.records import Damage
from turnlog_engine.fifth.state import Creature, State


class EmpoweredEvocation(Feature):
    """Intelligence adds to the first damage roll of a wizard's evocation."""

    def damage_roll(self, s: State, me: Creature, damage: Damage) -> None:
        run = damage.run
        if run is None or self.source in run.notes or not {"damage", "evocation"} <= damage.tags:
            return
        if is_of_class(me, run, "wizard"):
            run.notes.append(self.source)
            damage.add(self.source, formula.fixed(max(me.sheet.mod("int"), 0)))
