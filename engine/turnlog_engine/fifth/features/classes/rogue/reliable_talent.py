"""Reliable Talent."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Moment, Roll
from turnlog_engine.fifth.rules import d20
from turnlog_engine.fifth.state import Creature


class ReliableTalent(Feature):
    """On a check that it is proficient in, the die counts as at least 10."""

    moments = ("d20-rolled",)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        roll: Roll = moment.subject
        if moment.who == me.id and {"check", "proficient", "rolled"} <= roll.tags:
            roll.add(self.source, max(10 - roll.natural, 0))
            d20.tag_failure(roll)
