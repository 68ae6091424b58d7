"""Swarm."""

from collections.abc import Iterable

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.records import Attack
from turnlog_engine.fifth.state import Creature, State


class Swarm(Feature):
    """It shares spaces and is never healed. At half its hit points it bites with half the dice."""

    def qualities(self, s: State, me: Creature) -> Iterable[str]:
        return ("enters-spaces", "yields-space", "no-healing", "no-temp-hp")

    def prepare_attack(self, s: State, me: Creature, attack: Attack) -> None:
        if attack.damage and me.hp * 2 <= me.max_hp:
            whole = attack.damage[0].amount
            halved = tuple((max(count // 2, 1), sides) for count, sides in whole.dice)
            attack.damage[0].amount = whole._replace(dice=halved)
