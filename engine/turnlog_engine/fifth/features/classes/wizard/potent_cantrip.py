"""Potent Cantrip, of the School of Evocation."""

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.records import Roll
from turnlog_engine.fifth.state import Creature, State


class PotentCantrip(Feature):
    """A successful save against its cantrip takes half the damage."""

    def any_d20(self, s: State, me: Creature, roll: Roll) -> None:
        mine = roll.run is not None and roll.run.who == me.id and {"save", "cantrip"} <= roll.tags
        if mine and roll.auto != (True, "sculpt-spells"):
            roll.tags.add("halves")
