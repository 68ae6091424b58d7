"""Being possessed by a ghost."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.features.monsters import _riding
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.state import Creature, Effect

_WITHIN = "possessing"


class Possessed(Feature):
    """The ghost is within it and out of reach, until it drops, or the ghost leaves or is turned."""

    moments = ("moved", "dropped", "changed")

    def began(self, t: Table, me: Creature) -> None:
        if self.effect:
            ghost = self.effect.by
            effects.begin(t, Effect(_WITHIN, ghost, ghost, 0, ("invisible",), (_WITHIN,)))
            _riding.follow(t, t.state[ghost], me)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        ghost = t.state.creatures.get(self.effect.by) if self.effect else None
        if self.effect is None or ghost is None or moment.who not in (me.id, ghost.id):
            return
        if not me.hp or ghost.dead or ghost.effect("turned") or not ghost.effect(_WITHIN):
            effects.end(t, self.effect, "dismissed")
        elif moment.name == "moved":
            _riding.follow(t, ghost, me)

    def ended(self, t: Table, me: Creature, why: str) -> None:
        if self.effect and self.effect.by in t.state.creatures:
            effects.remove(t, self.effect.by, _WITHIN, why)
            _riding.step_out(t, self.effect.by)
