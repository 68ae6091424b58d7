"""Unleash Incarnation, of the Echo Knight."""

from collections.abc import Iterator
from typing import ClassVar

from turnlog_engine.fifth.editions.beyond_srd.features.classes._marks import (
    begin_attack_action,
    is_first_time,
)
from turnlog_engine.fifth.editions.beyond_srd.features.classes.fighter.echoes import _echo
from turnlog_engine.fifth.editions.srd_2014.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.hooks.records import Attack, PowerUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.attacks import attacks, weapons
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import freeze


class UnleashIncarnation(Usable):
    """Once in each Attack action, one more melee attack from an echo, on the one in `targets`."""

    power = Power("free", range="sight", uses="max(1, con)", harmful=True)
    comes_to: ClassVar = {"do": freeze([{"attack": "melee", "damage": "1d8 + 3 slashing"}])}

    def plan(self, s: Situation, me: Creature, use: PowerUse) -> Iterator[Refusal]:
        yield from _echo.needs_one(s, me, self.source)
        if not s.turn.count(me.id, "action", "attack"):
            yield from economy.objections(s, me, "action", "attack")
        yield from economy.once_objections(s, me, self._action(s, me))
        for who in use.targets or ():
            attack, refusals = self._attack(s, me, who, use.weapon)
            yield from refusals
            if "ranged" in attack.tags:
                yield refuse("not-available", "one-melee-attack", who=me.id, what=self.source)

    def act(self, t: Table, me: Creature, use: PowerUse) -> None:
        begin_attack_action(t, me)
        is_first_time(t, me, self._action(t.state, me))
        for who in use.targets or ():
            attacks.make(t, self._attack(t.state, t.state[me.id], who, use.weapon)[0])

    def prepare_attack(self, s: Situation, me: Creature, attack: Attack) -> None:
        if f"source:{self.source}" in attack.tags:
            _echo.strike_from(s, me, attack)

    def _action(self, s: Situation, me: Creature) -> str:
        further = s.turn.count(me.id, "action", "attack") - 1
        return f"{self.source} {further}" if further > 0 else self.source

    def _attack(
        self, s: Situation, me: Creature, who: str, weapon: str | None
    ) -> tuple[Attack, list[Refusal]]:
        grip = weapons.Grip(tags=(f"source:{self.source}",))
        return weapons.plan(s, me, s[who], weapon or weapons.default(s, me), grip)
