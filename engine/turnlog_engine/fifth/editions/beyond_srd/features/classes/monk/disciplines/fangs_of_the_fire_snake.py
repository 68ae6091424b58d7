"""Fangs of the Fire Snake, an elemental discipline."""

from collections.abc import Iterator

import attrs

from turnlog_engine.fifth.editions.beyond_srd.features.classes._marks import begin_attack_action
from turnlog_engine.fifth.editions.srd_2014.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.formats.formula import Amount
from turnlog_engine.fifth.formats.glossary import UNARMED
from turnlog_engine.fifth.hooks.listening import offers
from turnlog_engine.fifth.hooks.moments import HitLanding
from turnlog_engine.fifth.hooks.records import Attack, PowerUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.economy import economy, resources
from turnlog_engine.kernel.offers import Choice
from turnlog_events.base import Refusal
from turnlog_events.data import FrozenDict, freeze

_COST = {"ki": 1}


class FangsOfTheFireSnake(Usable):
    """As a step, its fists reach 15 feet and burn this turn. As a response, a hit adds 1d10."""

    power = Power(
        "free",
        spends=FrozenDict({"ki": "1"}),
        magical=True,
        once_per_turn=True,
        do=freeze([{"effect": [], "until": "turn-end"}]),
    )

    def plan(self, s: Situation, me: Creature, use: PowerUse) -> list[Refusal]:
        return economy.attack_objections(s, me, "attack", UNARMED)

    def act(self, t: Table, me: Creature, use: PowerUse) -> None:
        begin_attack_action(t, me)

    def prepare_attack(self, s: Situation, me: Creature, attack: Attack) -> None:
        if "unarmed" in attack.tags and attack.damage and me.effect(self.source):
            attack.weapon = attrs.evolve(attack.weapon, reach=attack.weapon.reach + 10)
            attack.damage[0].type = "fire"

    @offers
    def offer(self, t: Table, me: Creature, moment: HitLanding) -> Iterator[Choice]:
        def objections(verb: object) -> Iterator[Refusal]:
            return resources.objections(t.state, t.state[me.id], _COST)

        def take(verb: object) -> None:
            resources.spend(t, me.id, _COST)
            moment.damage.add(self.source, Amount(((1, 10),)), "fire")

        if moment.attacker == me.id and "unarmed" in moment.tags and me.effect(self.source):
            yield Choice(self.source, {"use": self.source}, take, objections)
