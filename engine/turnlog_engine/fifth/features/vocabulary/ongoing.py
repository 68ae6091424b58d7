"""`ongoing: [...]`: done to its bearer as each turn of its effect's maker begins."""

from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.glossary import Do
from turnlog_engine.fifth.records import Moment, Run
from turnlog_engine.fifth.rules import powers
from turnlog_engine.fifth.state import Creature


@settings
class Ongoing(Feature):
    shorthand = "do"
    moments = ("turn-start",)
    do: Do

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        effect = self.effect
        if effect and moment.who == effect.by:
            run = Run(effect.by, self.source, Power(), values=dict(effect.values), effect=effect)
            powers.perform(t, run, self.do, (me.id,))
