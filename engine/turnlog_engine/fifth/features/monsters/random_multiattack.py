"""A Multiattack whose number of attacks is rolled."""

from collections.abc import Mapping

from turnlog_engine.fifth.feature import Table, settings
from turnlog_engine.fifth.features.monsters import _tally
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.glossary import Formula
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import amounts, economy
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.base import total


@settings
class RandomMultiattack(Word):
    """The count is rolled with the first attack of its Multiattack."""

    shorthand = "count"
    moments = ("attacking",)
    count: Formula

    def routines(self, s: State, me: Creature, routines: list[Mapping[str, int]]) -> None:
        if rolled := _tally.of(s, me, self.source):
            routines[:] = [dict.fromkeys(routine, rolled) for routine in routines]

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        begun = moment.who == me.id and economy.has_done(t.state, me.id, "multiattack")
        if begun and not _tally.of(t.state, me, self.source):
            terms = amounts.roll(t, me.id, self.amount(self.count, me), self.source)
            _tally.add(t, me.id, self.source, total(terms))
