"""`pierces: {type: slashing, when: weapon}`: this damage of its own passes resistance."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import RollWord
from turnlog_engine.fifth.glossary import DamageType
from turnlog_engine.fifth.records import Damage
from turnlog_engine.fifth.state import Creature, State


@settings
class Pierces(RollWord):
    shorthand = "type"
    type: DamageType

    def damage_roll(self, s: State, me: Creature, damage: Damage) -> None:
        if self.applies(s, me, damage, damage.target):
            damage.pierces[self.type] = self.source
