"""`one-attack`: it makes no more than one attack on its turn."""

from collections.abc import Iterator

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Intent, Moment
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal


class OneAttack(Feature):
    moments = ("attacked", "attacking")

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if moment.name == "attacked":
            # A spell or an action that holds several attacks is declared as one.
            if moment.other == me.id and self.source in me.marks:
                moment.subject.attack.lost = True
                t.emit(ev.Unaffected(moment.who, moment.subject.what, self.source))
        elif moment.who == me.id == t.state.turn.who and self.source not in me.marks:
            t.emit(ev.Marked(me.id, self.source))

    def bars(self, s: State, me: Creature, intent: Intent) -> Iterator[Refusal]:
        if intent.what == "attack" and self.source in me.marks:
            yield refuse("no-action", "barred", who=me.id, source=self.source)
