"""An effect that is tied to the ground."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.space import grid
from turnlog_engine.fifth.state import Creature


class WhileInside(Feature):
    """It ends once its bearer is out of the zone that it came from."""

    moments = ("moved", "changed")

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        effect = self.effect
        zone = effect and grid.zone_of(t.state, effect)
        if effect and not (zone and grid.in_zone(t.state, zone, me)):
            effects.end(t, effect, "out-of-aura")
