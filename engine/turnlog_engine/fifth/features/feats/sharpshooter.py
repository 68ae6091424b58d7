"""The Sharpshooter feat."""

from typing import ClassVar

from turnlog_engine.fifth.features.feats._power_attack import PowerAttack
from turnlog_engine.fifth.records import (
    Attack,
)
from turnlog_engine.fifth.state import Creature, State


class Sharpshooter(PowerAttack):
    """Any ranged weapon attack ignores long range and cover. -5/+10 takes a ranged weapon."""

    needs: ClassVar = {"ranged-weapon"}
    refusal = "needs-ranged-weapon"

    def prepare_attack(self, s: State, me: Creature, attack: Attack) -> None:
        if {"ranged", "weapon"} <= attack.tags:
            attack.ignores |= {"long-range": self.source, "cover": self.source}
