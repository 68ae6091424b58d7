"""Disciple of Life, of the Life domain."""

from turnlog_engine.fifth import formula
from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.records import Damage
from turnlog_engine.fifth.state import Creature, State


class DiscipleOfLife(Feature):
    """A spell of level 1 or more heals 2 + its level more, though not on the turns that follow."""

    def damage_roll(self, s: State, me: Creature, damage: Damage) -> None:
        run = damage.run
        if run and run.level and run.time and {"healing", "spell"} <= damage.tags:
            damage.add(self.source, formula.fixed(2 + run.level))
