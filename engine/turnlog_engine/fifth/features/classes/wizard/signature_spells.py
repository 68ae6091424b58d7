"""Signature Spells."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.classes._unchosen import NeedsChoice
from turnlog_engine.fifth.features.vocabulary.casts import Casts
from turnlog_engine.fifth.glossary import SpellId
from turnlog_engine.fifth.library import Library
from turnlog_engine.fifth.sheet import Sheet


@settings
class SignatureSpells(NeedsChoice):
    """Each chosen spell takes no slot at its own level, once between rests."""

    shorthand = "chosen"

    chosen: tuple[SpellId, ...] = ()

    def outfit(self, sheet: Sheet, library: Library) -> Sheet:
        casts = Casts(spells_=self.chosen, class_="wizard", uses=1, per="short-rest", slots="or")
        return casts.outfit(sheet, library)
