"""Siege Monster."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Moment, Taking
from turnlog_engine.fifth.state import Creature


class SiegeMonster(Feature):
    """Its damage to objects is doubled."""

    moments = ("taking-damage",)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if moment.other == me.id and t.state[moment.who].sheet.type == "object":
            taking: Taking = moment.subject
            taking.vulnerabilities |= {part.type: self.source for part in taking.damage.parts}
