"""Regeneration."""

from collections.abc import Iterable

from turnlog_engine.fifth.feature import Table, settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.glossary import Count, DamageType
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import effects, health
from turnlog_engine.fifth.state import Creature, Effect, State
from turnlog_events.base import Term

_HALTED = "regeneration-halted"


@settings
class Regeneration(Word):
    """It heals as its turn begins, unless it has since taken damage of a type that halts this."""

    shorthand = "hp"
    moments = ("turn-start", "damaged")
    hp: Count
    halted_by: tuple[DamageType, ...] = ()
    from_zero: bool = False
    """Whether it lives on at 0 hit points, until a turn begins on which it cannot heal."""

    def qualities(self, s: State, me: Creature) -> Iterable[str]:
        return ("lingers",) if self.from_zero else ()

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if moment.who != me.id or me.dead:
            return
        if moment.name == "turn-start":
            self._mend(t, me)
        elif not moment.tags.isdisjoint(self.halted_by) and not me.effect(_HALTED):
            effects.begin(t, Effect(_HALTED, me.id, me.id))

    def _mend(self, t: Table, me: Creature) -> None:
        effects.remove(t, me.id, _HALTED, "used-up")
        works = not me.effect(_HALTED) and self.holds(t.state, me)
        if works and me.hp < me.max_hp and (me.hp or self.from_zero):
            health.heal(t, me.id, self.source, [Term(self.source, self.hp)])
        if self.from_zero and not t.state[me.id].hp:
            health.die(t, me.id, self.source)
