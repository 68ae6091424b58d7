"""Stand Against the Tide, of the Hunter."""

from collections.abc import Iterator
from typing import Any

from turnlog_engine.fifth.battlefield import presence
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.listening import offers
from turnlog_engine.fifth.hooks.moments import AttackMissed
from turnlog_engine.fifth.hooks.records import Attack
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.attacks import attacks, weapons
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal


class StandAgainstTheTide(Feature):
    """A reaction makes a foe that has missed it in melee repeat the attack on another."""

    @offers
    def offer(self, t: Table, me: Creature, moment: AttackMissed) -> Iterator[Choice]:
        missed = moment.attack
        foe = t.state.creatures.get(moment.attacker)
        if (
            moment.target != me.id
            or foe is None
            or foe.gone
            or not foe.hostile(me)
            or "melee" not in missed.tags
        ):
            return

        def objections(verb: Any) -> Iterator[Refusal]:
            yield from economy.objections(t.state, me, "reaction", self.source)
            if len(verb.targets or ()) != 1 or verb.targets[0] in (me.id, foe.id):
                yield refuse("no-target", "needs-other", final=True, what=self.source)
            else:
                yield from _repeated(t.state, missed, verb.targets[0])[1]

        def take(verb: Any) -> None:
            economy.pay(t, me.id, "reaction", self.source)
            attacks.make(t, _repeated(t.state, missed, verb.targets[0])[0])

        others = (each.id for each in presence.enemies(t.state, me) if each is not foe)
        variants = [{"targets": [who]} for who in others if me.knows(who) != "unknown"]
        yield Choice(self.source, {"use": self.source}, take, objections, variants)


def _repeated(s: Situation, missed: Attack, who: str) -> tuple[Attack, list[Refusal]]:
    grip = weapons.Grip(two_handed="two-hands" in missed.tags)
    attack, refusals = weapons.plan(s, s[missed.who], s[who], missed.with_, grip, missed.weapon)
    if missed.use:
        # A spell's attack has its bonus and its dice from the casting, not from a weapon.
        attack.bonus, attack.damage, attack.use = missed.bonus, missed.damage, missed.use
    return attack, refusals
