"""Illumination."""

from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.glossary import Feet
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import powers
from turnlog_engine.fifth.state import Creature
from turnlog_events.data import freeze


@settings
class Illumination(Feature):
    """It sheds bright light so far, and dim light as far again."""

    shorthand = "feet"
    feet: Feet

    def joined(self, t: Table, me: Creature) -> None:
        shine = freeze({"shine": [self.feet, self.feet]})
        powers.perform(t, Run(me.id, self.source, Power()), (shine,), (me.id,))
