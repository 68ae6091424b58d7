"""Pact of the Tome."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.classes._unchosen import NeedsChoice
from turnlog_engine.fifth.features.vocabulary.casts import Casts
from turnlog_engine.fifth.glossary import SpellId
from turnlog_engine.fifth.library import Library
from turnlog_engine.fifth.sheet import Sheet


@settings
class PactOfTheTome(NeedsChoice):
    """Cantrips of any class, cast as a warlock's."""

    shorthand = "cantrips"

    cantrips: tuple[SpellId, ...] = ()

    def outfit(self, sheet: Sheet, library: Library) -> Sheet:
        return Casts(spells_=self.cantrips, class_="warlock").outfit(sheet, library)
