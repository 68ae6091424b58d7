"""Supreme Healing, of the Life domain."""

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.records import Damage
from turnlog_engine.fifth.state import Creature, State


class SupremeHealing(Feature):
    """The dice of its healing spells count as their highest faces."""

    def damage_roll(self, s: State, me: Creature, damage: Damage) -> None:
        damage.maximized |= {"healing", "spell"} <= damage.tags
