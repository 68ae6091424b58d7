"""Being in a Nature's Sanctuary."""

from turnlog_engine.fifth.battlefield import cover
from turnlog_engine.fifth.editions.srd_2024.features.classes.druid.circle_spells import land_of
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.records import Injury, Roll
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.rolls import d20


class AmongTrees(Feature):
    """It has half cover, and the resistance of the druid's Nature's Ward."""

    def attacked(self, s: Situation, me: Creature, roll: Roll) -> None:
        attack = roll.attack
        if attack and cover.against(s, s[roll.who], me, attack.cover).degree == "none":
            attack.cover = "half"

    def d20(self, s: Situation, me: Creature, roll: Roll) -> None:
        covered = any(term.source.endswith("-cover") for term in roll.terms)
        if roll.kind == "save" and roll.what == "dex" and not covered:
            d20.add_cover(s, roll, "half")

    def defences(self, s: Situation, me: Creature, injury: Injury) -> None:
        druid = s.creatures.get(self.effect.by) if self.effect else None
        if druid and (land := land_of(s, druid)):
            injury.resistances.setdefault(land.ward, self.source)
