"""Indomitable Might."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Moment, Roll
from turnlog_engine.fifth.rules import d20
from turnlog_engine.fifth.state import Creature


class IndomitableMight(Feature):
    """A Strength check comes to no less than its Strength score."""

    moments = ("d20-rolled",)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        roll: Roll = moment.subject
        if moment.who == me.id and {"check", "str", "rolled"} <= roll.tags:
            roll.add(self.source, max(me.sheet.abilities["str"] - roll.total, 0))
            d20.tag_failure(roll)
