"""`sustains`: the maker's part of a spell, which ends when nobody bears the rest of it."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.state import Creature


class Sustains(Feature):
    moments = ("changed", "turn-start")

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        own = self.effect
        # A spell that waits for its next target has a further part on its maker.
        waits = own and own.held and any(e.held and e.by == me.id and e != own for e in me.effects)
        if self.effect and not waits and not effects.kin(t.state, self.effect):
            effects.end(t, self.effect, "nothing-held")
