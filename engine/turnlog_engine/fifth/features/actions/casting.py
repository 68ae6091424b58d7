"""Being in the middle of a spell."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import effects, incantation
from turnlog_engine.fifth.state import Creature


class Casting(Feature):
    """An action that is left as its turn ends goes to the spell. With none left, that is lost."""

    moments = ("turn-end",)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        s, begun = t.state, self.effect
        if begun is None or moment.who != me.id or not incantation.spell_of(begun):
            return
        if s.clock == begun.data["began"] or s.turn.count(me.id, "action", incantation.CASTING):
            return
        if any(incantation.action_objections(s, incantation.stored(s, begun.data["step"]))):
            effects.end(t, begun, "interrupted")
        else:
            incantation.go_on(t, begun, begun.data["step"])
