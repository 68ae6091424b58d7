"""Sculpt Spells, of the School of Evocation."""

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.features.classes._spell_parts import is_chosen
from turnlog_engine.fifth.records import Roll
from turnlog_engine.fifth.state import Creature, State


class SculptSpells(Feature):
    """The first allies that it sees in an evocation, 1 + its level, save and take no damage."""

    def any_d20(self, s: State, me: Creature, roll: Roll) -> None:
        run, saver = roll.run, s[roll.who]
        if run is None or run.who != me.id or not {"save", "evocation"} <= roll.tags:
            return
        friend = saver.id != me.id and not saver.hostile(me) and me.sees(saver)
        if friend and is_chosen(run, self.source, saver.id, 1 + (run.level or 0)):
            roll.auto = (True, self.source)
            roll.tags.discard("halves")
