"""The Savage Attacker feat."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import (
    Damage,
    Moment,
)
from turnlog_engine.fifth.rules import (
    economy,
)
from turnlog_engine.fifth.state import Creature
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal


class SavageAttacker(Feature):
    """Once a turn, on a melee weapon attack: roll the weapon's dice twice and keep the better."""

    moments = ("hitting",)

    def choices(self, t: Table, me: Creature, moment: Moment) -> Iterator[Choice]:
        damage: Damage = moment.subject

        def objections(verb: object) -> Iterator[Refusal]:
            yield from economy.once_objections(t.state, me, self.source)
            if "unarmed" in damage.tags:
                yield refuse("needs-weapon", what=self.source)

        def take(verb: object) -> None:
            economy.pay(t, me.id, "once", self.source)
            for part in damage.parts:
                part.best_of = 2 if part.of_weapon else 1

        if moment.who == me.id and {"melee", "weapon"} <= damage.tags:
            yield Choice(self.source, {"use": self.source}, take, objections)
