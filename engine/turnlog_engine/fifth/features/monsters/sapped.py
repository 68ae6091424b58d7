"""Strength that has been drained. Each effect keeps its own loss as `amount`."""

from turnlog_engine.fifth import formula
from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Damage, Roll
from turnlog_engine.fifth.rules import health
from turnlog_engine.fifth.state import Creature, State


class Sapped(Feature):
    """Its Strength rolls follow the lower score, and at a score of 0 it dies."""

    def began(self, t: Table, me: Creature) -> None:
        if self._score(t.state, me) <= 0:
            health.die(t, me.id, self.source)

    def d20(self, s: State, me: Creature, roll: Roll) -> None:
        if "str" in roll.tags:
            roll.add(self.source, self._penalty(s, me))

    def damage_roll(self, s: State, me: Creature, damage: Damage) -> None:
        if {"str", "weapon"} <= damage.tags and (penalty := self._penalty(s, me)):
            damage.add(self.source, formula.fixed(penalty))

    def _score(self, s: State, me: Creature) -> int:
        drains = (each for each in me.effects if self.source in each.traits)
        return me.sheet.abilities["str"] - sum(each.values.get("amount", 0) for each in drains)

    def _penalty(self, s: State, me: Creature) -> int:
        return self._score(s, me) // 2 - me.sheet.abilities["str"] // 2
