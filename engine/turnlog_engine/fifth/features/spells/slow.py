"""What Slow does to spells."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Moment, Run
from turnlog_engine.fifth.state import Creature

_LEAST_TO_DELAY = 11


class Slow(Feature):
    """A d20 may put off a spell of one action until its caster's next turn."""

    moments = ("has-cast",)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        run: Run = moment.subject
        if moment.who != me.id or run.countered or run.delayed:
            return
        begun = t.state.turn.count(me.id, "action", "cast")
        if begun and run.time == run.power.time == "action":
            run.delayed = t.roll(me.id, 1, 20, self.source)[0] >= _LEAST_TO_DELAY
