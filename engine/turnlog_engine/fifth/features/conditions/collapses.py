"""Part of falling unconscious."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.rules import (
    effects,
)
from turnlog_engine.fifth.state import Creature


class Collapses(Feature):
    """It falls prone, and stays so after it wakes."""

    def began(self, t: Table, me: Creature) -> None:
        if "prone" not in me.conditions:
            effects.impose(t, me.id, "prone")
