"""Having come back from the dead."""

import attrs

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Roll
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.state import Creature, State

_PENALTY = 4


class Ordeal(Feature):
    """A penalty to every d20 roll, which each long rest lessens by 1."""

    def d20(self, s: State, me: Creature, roll: Roll) -> None:
        roll.add(self.source, self._rests - _PENALTY)

    def rested(self, t: Table, me: Creature, rest: str) -> None:
        if self.effect is None or rest != "long":
            return
        if self._rests + 1 == _PENALTY:
            effects.end(t, self.effect, "long-rest")
        else:
            values = self.effect.values.set("rests", self._rests + 1)
            effects.revise(t, attrs.evolve(self.effect, values=values), "counted")

    @property
    def _rests(self) -> int:
        return self.effect.values.get("rests", 0) if self.effect else 0
