"""Mystic Arcanum."""

import attrs

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.library import Library
from turnlog_engine.fifth.sheet import Sheet
from turnlog_events.data import FrozenDict

_FROM_LEVEL = {6: 11, 7: 13, 8: 15, 9: 17}


class MysticArcanum(Feature):
    """Its warlock spells of level 6 and up are each cast once a day, with no slot."""

    def outfit(self, sheet: Sheet, library: Library) -> Sheet:
        reached = sheet.classes.get("warlock", 0)
        arcana = {
            id_: attrs.evolve(known, uses=1)
            for id_, known in sheet.spells.items()
            if known.via == "warlock" and reached >= _FROM_LEVEL.get(library.spell(id_).level, 99)
        }
        return attrs.evolve(sheet, spells=FrozenDict(sheet.spells | arcana))
