"""`least-die: {die: 15, when: check cha}`: on these rolls the d20 counts as at least this."""

from turnlog_engine.fifth.feature import Table, settings
from turnlog_engine.fifth.features.vocabulary._word import RollWord
from turnlog_engine.fifth.glossary import Count
from turnlog_engine.fifth.records import Moment, Roll
from turnlog_engine.fifth.rules import d20
from turnlog_engine.fifth.state import Creature


@settings
class LeastDie(RollWord):
    moments = ("d20-rolled",)
    die: Count

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        roll: Roll = moment.subject
        if moment.who == me.id and roll.faces and self.applies(t.state, me, roll, roll.against):
            roll.add(self.source, max(self.die - roll.natural, 0))
            d20.tag_failure(roll)
