"""Purity of Spirit, of the Oath of Devotion."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.features.classes._under_spell import bestow
from turnlog_engine.fifth.state import Creature


class PurityOfSpirit(Feature):
    def joined(self, t: Table, me: Creature) -> None:
        bestow(t, me, "protection-from-evil-and-good")
