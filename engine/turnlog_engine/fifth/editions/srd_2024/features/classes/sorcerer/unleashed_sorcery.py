"""What Innate Sorcery gives while it lasts."""

from typing import ClassVar

from turnlog_engine.fifth.editions.srd_2014.features.classes._spell_parts import is_of_class
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.records import PowerUse, Roll
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature
from turnlog_events.data import freeze


class UnleashedSorcery(Feature):
    """Its sorcerer spells have 1 more to their DC, and advantage on their attack rolls."""

    comes_to: ClassVar = {"effect": freeze([{"advantage": "attack"}])}

    def prepare_use(self, s: Situation, me: Creature, use: PowerUse) -> None:
        if isinstance(use.power, Spell) and is_of_class(me, use, "sorcerer"):
            use.values["dc"] += 1

    def d20(self, s: Situation, me: Creature, roll: Roll) -> None:
        use = roll.attack.use if roll.attack else None
        if use and is_of_class(me, use, "sorcerer"):
            roll.advantage.append("innate-sorcery")
