"""The halfling's luck."""

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Moment, Roll
from turnlog_engine.fifth.rules import d20
from turnlog_engine.fifth.state import Creature


class Lucky(Feature):
    """A d20 that shows 1 is rolled again, once. Of two dice, only one is."""

    moments = ("d20-rolled",)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        roll: Roll = moment.subject
        if moment.who == me.id and 1 in roll.faces:
            with t.because(t.emit(ev.Unleashed(me.id, self.source))):
                d20.roll_faces(t, roll, tuple(sorted(roll.faces))[1:])
            d20.tag_failure(roll)
