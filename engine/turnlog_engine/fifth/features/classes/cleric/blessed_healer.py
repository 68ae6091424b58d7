"""Blessed Healer, of the Life domain."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.features.classes._usable import own_run
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import health
from turnlog_engine.fifth.state import Creature
from turnlog_events.base import Term


class BlessedHealer(Feature):
    """A spell of level 1 or more that heals another heals it too, by 2 + the spell's level."""

    moments = ("damage-rolled", "acted")

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if moment.who != me.id:
            return
        if moment.name == "damage-rolled":
            cast = moment.subject.run
            if cast and "healing" in moment.tags and moment.other != me.id:
                cast.notes.append(self.source)
        elif (
            (run := own_run(me, moment))
            and run.level
            and not run.effect
            and self.source in run.notes
        ):
            health.heal(t, me.id, self.source, [Term(self.source, 2 + run.level)])
