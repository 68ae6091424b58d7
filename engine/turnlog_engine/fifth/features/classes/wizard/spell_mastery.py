"""Spell Mastery."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.classes._unchosen import NeedsChoice
from turnlog_engine.fifth.features.vocabulary.casts import Casts
from turnlog_engine.fifth.glossary import SpellId
from turnlog_engine.fifth.library import Library
from turnlog_engine.fifth.sheet import Sheet


@settings
class SpellMastery(NeedsChoice):
    """The chosen spells take no slot at their own level."""

    shorthand = "chosen"

    chosen: tuple[SpellId, ...] = ()

    def outfit(self, sheet: Sheet, library: Library) -> Sheet:
        return Casts(spells_=self.chosen, class_="wizard", uses=0, slots="or").outfit(
            sheet, library
        )
