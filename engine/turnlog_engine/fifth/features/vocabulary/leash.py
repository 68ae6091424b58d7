"""`leash: 60`: its effect ends with a turn that leaves it this far from the maker, or unseen."""

from turnlog_engine.fifth.feature import Table, settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.glossary import Feet
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.space import grid
from turnlog_engine.fifth.state import Creature


@settings
class Leash(Word):
    shorthand = "feet"
    moments = ("turn-end",)

    feet: Feet

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        s, effect = t.state, self.effect
        if effect is None or moment.who != me.id:
            return
        maker = s.creatures.get(effect.by)
        if not (maker and grid.within(s, me, maker, self.feet) and grid.in_line(s, me, maker)):
            effects.end(t, effect, "out-of-range")
