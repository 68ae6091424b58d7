"""What keeps a rage going."""

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import (
    Moment,
)
from turnlog_engine.fifth.rules import (
    effects,
)
from turnlog_engine.fifth.state import Creature, State

_FOUGHT = "fought"


class RageUpkeep(Feature):
    """It ends with a turn since whose last it has neither attacked a foe nor been hurt."""

    moments = ("attacking", "damaged", "turn-end", "changed")

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if moment.who != me.id:
            return
        rage, target = me.effect("raging"), t.state.creatures.get(moment.other)
        at_foe = moment.name == "attacking" and (target is None or target.hostile(me))
        if (at_foe or moment.name == "damaged") and _FOUGHT not in me.marks:
            t.emit(ev.Marked(me.id, _FOUGHT))
        elif rage and (me.dead or "unconscious" in me.conditions):
            effects.end(t, rage, "unconscious")
        elif rage and moment.name == "turn-end" and not self._is_fed(t.state, me):
            effects.end(t, rage, self.source)

    def _is_fed(self, s: State, me: Creature) -> bool:
        return _FOUGHT in me.marks or "persistent-rage" in s.book.sources(me.kit)
