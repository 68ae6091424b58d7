"""Redirect Attack."""

from collections.abc import Iterator
from typing import Any

from turnlog_engine.fifth.battlefield import grid, presence
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.listening import offers
from turnlog_engine.fifth.hooks.moments import AttackDeclared
from turnlog_engine.fifth.hooks.records import Attack
from turnlog_engine.fifth.hooks.situation import Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.movement import movement
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal


class RedirectAttack(Feature):
    """As a reaction it swaps places with an ally beside it, who is attacked in its stead."""

    @offers
    def offer(self, t: Table, me: Creature, moment: AttackDeclared) -> Iterator[Choice]:
        s = t.state
        if (
            moment.target != me.id
            or moment.attack.target != me.id
            or moment.attacker in s.gone
            or not me.sees(s[moment.attacker])
        ):
            return
        allies = [
            each.id
            for each in presence.allies(s, me)
            if each.sheet.size in ("small", "medium")
            and each.id != moment.attacker
            and grid.within(s, me, each, 5)
        ]

        def objections(verb: Any) -> Iterator[Refusal]:
            yield from economy.objections(t.state, me, "reaction", self.source)
            if len(verb.targets or ()) > 1 or not {*(verb.targets or ())} <= {*allies}:
                yield refuse("invalid-target", "needs-small-ally", final=True, what=self.source)

        def take(verb: Any) -> None:
            self._swap(t, me, t.state[(verb.targets or allies)[0]], moment.attack)

        if allies:
            variants = [{"targets": [who]} for who in allies]
            yield Choice(self.source, {"use": self.source}, take, objections, variants)

    def _swap(self, t: Table, me: Creature, ally: Creature, attack: Attack) -> None:
        economy.pay(t, me.id, "reaction", self.source)
        attack.target = ally.id
        with t.because(t.emit(ev.Unleashed(me.id, self.source, (ally.id,)))):
            for one, other in ((me, ally), (ally, me)) if me.at and ally.at else ():
                movement.shift(t, ev.Moved(one.id, other.at, "pushed", height=other.height))
