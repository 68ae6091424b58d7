"""The caster's part of Crown of Madness."""

from collections.abc import Iterator

from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.formats.glossary import UNARMED
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.listening import notices, offers
from turnlog_engine.fifth.hooks.moments import TurnEnding, TurnStarted
from turnlog_engine.fifth.hooks.records import Attack
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.attacks import attacks, weapons
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.kernel.offers import Choice
from turnlog_events.base import Refusal

_KEEPING_UP = Power()


class Maddens(Feature):
    """It names whom the charmed attacks, and spends an action each later turn to keep that up."""

    def actions(self, s: Situation, me: Creature) -> Iterator[tuple[str, Power]]:
        if self.effect:
            yield self.effect.name, _KEEPING_UP

    @notices
    def on_turn_ending(self, t: Table, me: Creature, moment: TurnEnding) -> None:
        s, effect = t.state, self.effect
        if effect is None or moment.creature != me.id or economy.has_done(s, me.id, effect.name):
            return
        if all((each.who, each.spell) != (me.id, effect.name) for each in s.turn.casts):
            effects.break_concentration(t, me.id, "dismissed")

    @offers
    def name_a_victim(self, t: Table, me: Creature, moment: TurnStarted) -> Iterator[Choice]:
        s, mad = t.state, t.state[moment.creature]
        crown = next((e for e in effects.kin(s, self.effect) if e.on == mad.id), None)
        for victim in s.living() if crown else ():
            known = victim.id not in (me.id, mad.id) and me.knows(victim.id) != "unknown"
            if crown and known and (attack := _melee_attack(s, mad, victim)):
                yield _strike(t, crown.name, attack, unlikely=not victim.hostile(me))


def _melee_attack(s: Situation, me: Creature, victim: Creature) -> Attack | None:
    carried = s.book.weapons(s, me)
    melee = sorted((id_ for id_ in carried if not carried[id_].ranged), key=UNARMED.__eq__)
    plans = (weapons.plan(s, me, victim, id_, weapons.Grip()) for id_ in melee)
    return next((attack for attack, refusals in plans if not refusals), None)


def _strike(t: Table, spell: str, attack: Attack, *, unlikely: bool) -> Choice:
    def objections(verb: object) -> list[Refusal]:
        return economy.objections(t.state, t.state[attack.who], "action", spell)

    def take(verb: object) -> None:
        economy.pay(t, attack.who, "action", spell)
        attacks.make(t, attack)

    step = {"use": spell, "targets": (attack.target,)}
    return Choice(spell, step, take, objections, unlikely=unlikely)
