"""Lay on Hands."""

from collections.abc import Iterator
from typing import ClassVar

from turnlog_engine.fifth.editions.srd_2014.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Filter, Power
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.records import PowerUse, Resource
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.economy import resources
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.harm import health
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal, Term
from turnlog_events.data import freeze

_CURE = 5
_AILMENTS = {"poison": "poisoned", "disease": "disease"}


class LayOnHands(Usable):
    """From a pool of 5 a level: `amount` hit points, or all that are missing; or 5 for a cure."""

    power = Power(
        range="touch",
        choices=("heal", *_AILMENTS),
        only=Filter(not_types=("undead", "construct"), status=("up", "dying", "stable")),
    )
    comes_to: ClassVar = {"do": freeze([{"heal": "5 * paladin", "choice": "heal"}])}

    def resources(self, s: Situation, me: Creature) -> Iterator[Resource]:
        yield Resource(self.source, 5 * me.sheet.classes.get("paladin", 0), "long-rest")

    def plan(self, s: Situation, me: Creature, use: PowerUse) -> Iterator[Refusal]:
        target = s[use.targets[0]] if use.targets else me
        if use.choice == "heal":
            plan_healing(s, me, target, use)
        elif _ailments(target, use):
            use.spends[self.source] = max(use.amount or 0, _CURE)
        else:
            yield refuse("invalid-target", "nothing-to-end", who=target.id, what=self.source)

    def act(self, t: Table, me: Creature, use: PowerUse) -> None:
        """Of an `amount` given for cures, what they leave over heals."""
        who, points = use.targets[0] if use.targets else me.id, use.spends.get(self.source, 0)
        for effect in _ailments(t.state[who], use)[: points // _CURE]:
            effects.end(t, effect, self.source)
            points -= _CURE
        if points:
            health.heal(t, who, self.source, [Term(self.source, points)])
            announce(t, moments.Healed, me.id, who, use)


def plan_healing(s: Situation, me: Creature, target: Creature, use: PowerUse) -> None:
    """It spends the `amount`, or else what the target lacks."""
    if use.amount is None and target.hostile(me):
        # Spending just what a foe lacks would tell its hit points.
        use.prying = refuse("not-available", "amount-for-foe", final=True, what=use.source)
    needed = min(target.max_hp - target.hp, resources.left(s, me, use.source))
    use.spends[use.source] = max(needed, 1) if use.amount is None else use.amount


def _ailments(target: Creature, use: PowerUse) -> list[Effect]:
    name = _AILMENTS.get(use.choice or "")
    return [each for each in target.effects if name in (each.name, *each.conditions, *each.traits)]
