"""The Sentinel feat."""

from collections.abc import Iterable, Iterator

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.hooks.listening import notices, offers
from turnlog_engine.fifth.hooks.moments import AttackOver, HitLanding
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.attacks.striking_back import StrikesBack, reaction_attacks
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.kernel.offers import Choice
from turnlog_events.data import freeze

_STILL = freeze([{"speed": {"becomes": "zero"}}])


class Sentinel(StrikesBack):
    """Stops those who leave its reach, and strikes a neighbour who attacks someone else."""

    def qualities(self, s: Situation, me: Creature) -> Iterable[str]:
        return ("ignores-disengage",)

    @notices
    def halt(self, t: Table, me: Creature, moment: HitLanding) -> None:
        if moment.attacker == me.id and "opportunity" in moment.tags:
            until = effects.this_turn(t.state, moment.target)
            effects.begin(t, Effect("halted", moment.target, me.id, traits=_STILL, expires=until))

    @offers
    def avenge(self, t: Table, me: Creature, moment: AttackOver) -> Iterator[Choice]:
        s, attacker = t.state, t.state.creatures.get(moment.attacker)
        if attacker is None or attacker.id == me.id or not grid.within(s, me, attacker, 5):
            return
        # Without positions, only one who fights hand to hand can be beside it.
        beside = me.at is not None or "melee" in moment.tags
        if beside and self.source not in s.book.sources(s[moment.target].kit):
            yield from reaction_attacks(t, me, attacker.id, self.source)
