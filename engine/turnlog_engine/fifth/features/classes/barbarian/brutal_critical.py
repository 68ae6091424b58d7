"""Brutal Critical."""

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.records import (
    Damage,
)
from turnlog_engine.fifth.state import Creature, State


class BrutalCritical(Feature):
    """A critical melee hit adds one of the weapon's dice; two from level 13, three from 17."""

    def damage_roll(self, s: State, me: Creature, damage: Damage) -> None:
        level = me.sheet.classes.get("barbarian", 0)
        for part in damage.parts if damage.critical and "melee" in damage.tags else ():
            if part.of_weapon:
                part.critical_dice += 1 + (level >= 13) + (level >= 17)
