"""`toughness: level`: more hit points, where the sheet does not state its own."""

import attrs

from turnlog_engine.fifth.feature import Feature, settings
from turnlog_engine.fifth.glossary import Formula
from turnlog_engine.fifth.library import Library
from turnlog_engine.fifth.rules import amounts
from turnlog_engine.fifth.sheet import Sheet
from turnlog_engine.fifth.state import Creature, Kit


@settings
class Toughness(Feature):
    shorthand = "add"

    add: Formula

    def outfit(self, sheet: Sheet, library: Library) -> Sheet:
        added = amounts.number(self.add, Creature("", Kit(sheet)))
        return attrs.evolve(sheet, max_hp=sheet.max_hp + added)
