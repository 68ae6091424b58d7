"""Surprise Attack."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.monsters._ambush import Ambush
from turnlog_engine.fifth.glossary import Formula
from turnlog_engine.fifth.records import Damage
from turnlog_engine.fifth.state import Creature, State


@settings
class SurpriseAttack(Ambush):
    """More damage in the first round to those whom it surprised."""

    shorthand = "extra"
    extra: Formula

    def damage_roll(self, s: State, me: Creature, damage: Damage) -> None:
        if damage.attack and self.has_surprised(s, me, damage.target):
            damage.add(self.source, self.amount(self.extra, me))
