"""Opportunist, of the Way of Shadow."""

from collections.abc import Iterator

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.hooks.listening import offers
from turnlog_engine.fifth.hooks.moments import AttackOver
from turnlog_engine.fifth.hooks.situation import Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.attacks.striking_back import StrikesBack, reaction_attacks
from turnlog_engine.kernel.offers import Choice


class Opportunist(StrikesBack):
    """When another hits one beside it, a reaction attacks that one too."""

    @offers
    def offer(self, t: Table, me: Creature, moment: AttackOver) -> Iterator[Choice]:
        if moment.attacker in t.state.gone:
            return
        target = t.state[moment.target]
        opening = "hit" in moment.tags and me.id not in (moment.attacker, target.id)
        if opening and not target.dead and grid.within(t.state, me, target, 5):
            yield from reaction_attacks(t, me, target.id, self.source)
