"""The ward of Sanctuary."""

from collections.abc import Callable

import attrs

from turnlog_engine.fifth.battlefield import presence
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.listening import notices
from turnlog_engine.fifth.hooks.moments import AttackDeclared, Targeted
from turnlog_engine.fifth.hooks.records import Attack, PowerUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.attacks import attacks, grappling, weapons
from turnlog_engine.fifth.rules.magic import aiming, powers
from turnlog_engine.fifth.rules.rolls import d20
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal


class Sanctuary(Feature):
    """One who aims an attack or a harmful spell at it saves, or picks another target or none."""

    @notices
    def on_attacked(self, t: Table, me: Creature, moment: AttackDeclared) -> None:
        attack, foe = moment.attack, t.state.creatures.get(moment.attacker)
        if moment.target != me.id or foe is None or foe.gone or foe.id == me.id:
            return
        if not attack.lost and self._deters(t, me, foe):
            attack.lost = True
            self._offer(t, me, foe, lambda other: _attack_instead(t, attack, other))

    @notices
    def on_targeted(self, t: Table, me: Creature, moment: Targeted) -> None:
        s, use, foe = t.state, moment.use, t.state.creatures.get(moment.user)
        if moment.target != me.id or foe is None or foe.gone or foe.id == me.id:
            return
        if grappling.WRESTLING in use.tags:
            if self._deters(t, me, foe):
                use.diverted[me.id] = None
                self._offer(t, me, foe, lambda other: _wrestle_instead(t, use, me, other))
            return
        aimed = "spell" in use.tags and not use.power.area and not aiming.attacks(use)
        welcome = use.power.or_self and not foe.hostile(me)
        if aimed and aiming.is_harmful(s, use) and not welcome and self._deters(t, me, foe):
            use.diverted[me.id] = None
            self._offer(t, me, foe, lambda other: _spell_instead(t, use, me, other))

    def _deters(self, t: Table, me: Creature, foe: Creature) -> bool:
        dc = self.effect.values.get("dc", 0) if self.effect else 0
        roll = d20.save(t.state, foe.id, "wis", self.source, ("spell", "magical"))
        return not d20.make(t, roll, dc, me.id).succeeded

    def _offer(
        self, t: Table, me: Creature, foe: Creature, instead: Callable[[Creature], Choice]
    ) -> None:
        others = (each for each in presence.others(t.state, foe) if each.id != me.id)
        known = (each for each in others if foe.knows(each.id) != "unknown")
        choices = [instead(each)._replace(unlikely=not each.hostile(foe)) for each in known]
        t.offer(foe.id, "turned-aside", choices, who=me.id)


def _attack_instead(t: Table, attack: Attack, other: Creature) -> Choice:
    s, foe = t.state, t.state[attack.who]
    if attack.use:
        again = attrs.evolve(attack, target=other.id, lost=False, tags=attack.tags - {"close"})
        again.defence, refusals = [], _aim_objections(s, attack.use, other)
        weapons.situate(s, foe, other, again)
    else:
        ways = tuple(attack.tags & {"off-hand", "opportunity"})
        thrown = "ranged" in attack.tags and not attack.weapon.ranged
        grip = weapons.Grip(thrown, "two-hands" in attack.tags, attack.using, None, ways)
        again, refusals = weapons.plan(s, foe, other, attack.with_, grip)

    def take(verb: object) -> None:
        attacks.make(t, again)
        # What follows a hit or a miss reads it from the attack that was declared.
        attack.target, attack.outcome, attack.dealt = other.id, again.outcome, again.dealt

    return Choice("sanctuary", {"attack": other.id}, take, lambda verb: refusals)


def _spell_instead(t: Table, use: PowerUse, me: Creature, other: Creature) -> Choice:
    refusals = _aim_objections(t.state, use, other)
    if other.id in (use.targets or ()) and not use.power.repeat:
        refusals.append(refuse("invalid-target", "named-twice", what=use.source))
    step = {"cast" if isinstance(use.power, Spell) else "use": use.source, "targets": (other.id,)}
    return Choice(
        "sanctuary",
        step,
        lambda verb: use.diverted.update({me.id: other.id}),
        lambda verb: refusals,
    )


def _wrestle_instead(t: Table, use: PowerUse, me: Creature, other: Creature) -> Choice:
    return Choice(
        "sanctuary",
        {use.source: other.id},
        lambda verb: use.diverted.update({me.id: other.id}),
        lambda verb: grappling.objections(t.state, t.state[use.who], other, use.source),
    )


def _aim_objections(s: Situation, use: PowerUse, other: Creature) -> list[Refusal]:
    return list(powers.aim_objections(s, attrs.evolve(use, targets=(other.id,))))
