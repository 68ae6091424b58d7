"""`churns: 10`: the ground within so many feet of it is difficult for everyone else."""

from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.glossary import Feet
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.space.board import Zone
from turnlog_engine.fifth.state import Creature, Effect


@settings
class Churns(Feature):
    shorthand = "feet"
    moments = ("died",)
    feet: Feet

    def joined(self, t: Table, me: Creature) -> None:
        zone = Zone(radius=self.feet, difficult=True, spared=(me.id,))
        effects.begin(t, Effect(self.source, me.id, me.id, zone=zone))

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if moment.who == me.id:
            effects.remove(t, me.id, self.source, "died")
