"""Barbed Hide."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.records import Moment, Run
from turnlog_engine.fifth.rules import powers
from turnlog_engine.fifth.state import Creature
from turnlog_events.data import freeze

_BARBS = (freeze({"damage": "1d10 piercing"}),)


class BarbedHide(Feature):
    """As its turn begins, it hurts whoever is grappling it."""

    moments = ("turn-start",)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if moment.who == me.id:
            holders = [effect.by for effect in me.effects if "grappled" in effect.conditions]
            powers.perform(t, Run(me.id, self.source, Power()), _BARBS, holders)
