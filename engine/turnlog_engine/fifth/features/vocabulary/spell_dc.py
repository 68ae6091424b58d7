"""`spell-dc: 2`: added to its own spell save DC, and not to one that an item states."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.glossary import Formula
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.state import Creature, State


@settings
class SpellDc(Word):
    shorthand = "add"
    add: Formula

    def prepare_run(self, s: State, me: Creature, run: Run) -> None:
        item = me.sheet.items.get(run.item)
        stated = item and (item.dc or item.scroll)
        if isinstance(run.power, Spell) and not stated and self.holds(s, me):
            run.values["dc"] += self.amount(self.add, me).number
