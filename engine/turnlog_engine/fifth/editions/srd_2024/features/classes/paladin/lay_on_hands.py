"""Lay On Hands, with Restoring Touch."""

from collections.abc import Iterator
from typing import ClassVar

import attrs

from turnlog_engine.fifth.editions.srd_2014.features.classes._usable import Usable, own_use
from turnlog_engine.fifth.editions.srd_2014.features.classes.paladin.lay_on_hands import (
    plan_healing,
)
from turnlog_engine.fifth.formats import Filter, Power
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.listening import offers
from turnlog_engine.fifth.hooks.moments import Acted
from turnlog_engine.fifth.hooks.records import PowerUse, Resource
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.economy import resources
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.harm import health
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal, Term
from turnlog_events.data import freeze

_CURE, _TOUCH = 5, "restoring-touch"
_RESTORED = ("blinded", "charmed", "deafened", "frightened", "paralyzed", "stunned")


class LayOnHands(Usable):
    """`amount` hit points, or all that are missing; or 5 to end the condition in `choice`."""

    power = Power("bonus", range="touch", only=Filter(status=("up", "dying", "stable")))
    comes_to: ClassVar = {"do": freeze([{"heal": "5 * paladin", "choice": "heal"}])}

    def actions(self, s: Situation, me: Creature) -> Iterator[tuple[str, Power]]:
        yield self.source, attrs.evolve(self.power, choices=("heal", "poison", *_curable(me)[1:]))

    def resources(self, s: Situation, me: Creature) -> Iterator[Resource]:
        yield Resource(self.source, 5 * me.sheet.classes.get("paladin", 0), "long-rest")

    def plan(self, s: Situation, me: Creature, use: PowerUse) -> Iterator[Refusal]:
        target = s[_touched(use)]
        if use.choice == "heal":
            plan_healing(s, me, target, use)
        elif _condition(use) in target.conditions:
            use.spends[self.source] = max(use.amount or 0, _CURE)
        else:
            yield refuse("invalid-target", "nothing-to-end", who=target.id, what=self.source)

    def act(self, t: Table, me: Creature, use: PowerUse) -> None:
        """Of an `amount` given for a cure, what that leaves over heals."""
        who, points = _touched(use), use.spends.get(self.source, 0)
        if use.choice != "heal":
            effects.remove(t, who, _condition(use), self.source)
            points -= _CURE
        if points:
            health.heal(t, who, self.source, [Term(self.source, points)])
            announce(t, moments.Healed, me.id, who, use)

    @offers
    def offer_more(self, t: Table, me: Creature, moment: Acted) -> Iterator[Choice]:
        """With Restoring Touch, each further condition goes for 5 more."""
        use = own_use(me, moment)
        if use and use.source == self.source and _TOUCH in me.sheet.features:
            who = _touched(use)
            for condition in filter(t.state[who].conditions.__contains__, _curable(me)):
                yield self._cure(t, me, who, condition)

    def _cure(self, t: Table, me: Creature, who: str, condition: str) -> Choice:
        cost = {self.source: _CURE}

        def take(verb: object) -> None:
            resources.spend(t, me.id, cost)
            effects.remove(t, who, condition, _TOUCH)

        def objections(verb: object) -> Iterator[Refusal]:
            return resources.objections(t.state, t.state[me.id], cost)

        return Choice(_TOUCH, {"use": _TOUCH, "choice": condition}, take, objections)


def _curable(me: Creature) -> tuple[str, ...]:
    return "poisoned", *(_RESTORED if _TOUCH in me.sheet.features else ())


def _touched(use: PowerUse) -> str:
    return use.targets[0] if use.targets else use.who


def _condition(use: PowerUse) -> str:
    return "poisoned" if use.choice == "poison" else use.choice or ""
