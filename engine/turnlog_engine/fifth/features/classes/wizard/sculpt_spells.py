"""Sculpt Spells, of the School of Evocation."""

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.features.classes._spell_parts import is_spared
from turnlog_engine.fifth.records import Roll
from turnlog_engine.fifth.state import Creature, State


class SculptSpells(Feature):
    """Those that it sees and spares in an evocation, 1 + its level, save and take no damage."""

    def any_d20(self, s: State, me: Creature, roll: Roll) -> None:
        run, saver = roll.run, s[roll.who]
        if run is None or run.who != me.id or not {"save", "evocation"} <= roll.tags:
            return
        seen = saver.id != me.id and me.sees(saver)
        if seen and is_spared(me, run, self.source, saver, 1 + (run.level or 0)):
            roll.auto = (True, self.source)
            roll.tags.discard("halves")
