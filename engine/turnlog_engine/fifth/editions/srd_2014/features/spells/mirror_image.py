"""The duplicates of Mirror Image."""

from typing import ClassVar

import attrs

from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.listening import notices
from turnlog_engine.fifth.hooks.moments import AttackDeclared, AttackMissed
from turnlog_engine.fifth.hooks.situation import Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.senses import sight
from turnlog_events.base import total
from turnlog_events.data import freeze

_DUPLICATES = 3
_LEAST_TO_MISLEAD = {3: 6, 2: 8, 1: 11}
_BASE_AC = 10


class MirrorImage(Feature):
    """A d20 may turn an attack on a duplicate. That misses, and may destroy the duplicate."""

    comes_to: ClassVar = {"effect": freeze([{"attackers": "disadvantage"}])}

    @notices
    def mislead(self, t: Table, me: Creature, moment: AttackDeclared | AttackMissed) -> None:
        s, effect = t.state, self.effect
        if effect is None or moment.target != me.id or moment.attacker not in s.creatures:
            return
        left, attacker = effect.values.get("duplicates", _DUPLICATES), s[moment.attacker]
        if isinstance(moment, AttackDeclared):
            attack = moment.attack
            undeceived = sight.senses_reaching(s, attacker, me) & {"blindsight", "truesight"}
            fooled = (
                attacker.sees(me) and not undeceived and not attack.lost and not attack.foiled_by
            )
            if (
                fooled
                and t.roll(me.id, 1, 20, self.source, attacker.id)[0] >= _LEAST_TO_MISLEAD[left]
            ):
                attack.foiled_by = self.source
        elif moment.attack.foiled_by == self.source and _hits_duplicate(t, me):
            if left == 1:
                effects.end(t, effect, "used-up")
            else:
                fewer = attrs.evolve(effect, values=effect.values.set("duplicates", left - 1))
                effects.revise(t, fewer, "duplicate-destroyed")


def _hits_duplicate(t: Table, me: Creature) -> bool:
    rolls = (each for each in reversed(t.events) if isinstance(each, ev.AttackRolled))
    rolled = next(each for each in rolls if each.target == me.id)
    if rolled.d20.natural in (1, 20):
        return rolled.d20.natural == 20
    return (rolled.total or 0) >= _BASE_AC + me.sheet.mod("dex") + total(rolled.defence)
