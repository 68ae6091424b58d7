"""The Lifedrinker invocation."""

from turnlog_engine.fifth import formula
from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.features.classes.warlock.pact_of_the_blade import pact_weapon
from turnlog_engine.fifth.records import Damage
from turnlog_engine.fifth.state import Creature, State


class Lifedrinker(Feature):
    """A hit with its pact weapon adds its Charisma modifier as necrotic damage, at least 1."""

    def damage_roll(self, s: State, me: Creature, damage: Damage) -> None:
        if damage.attack and damage.attack.with_ == pact_weapon(s, me):
            damage.add(self.source, formula.fixed(max(me.sheet.mod("cha"), 1)), "necrotic")
