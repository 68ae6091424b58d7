"""A weapon's terrible critical hits."""

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.records import Damage
from turnlog_engine.fifth.state import Creature, State


class TripleCritical(Feature):
    """Its dice are rolled three times, and not twice."""

    def damage_roll(self, s: State, me: Creature, damage: Damage) -> None:
        for part in damage.parts:
            part.critical_dice += sum(count for count, _ in part.amount.dice)
