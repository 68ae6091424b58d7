"""The Dodge action."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import (
    Moment,
    Roll,
)
from turnlog_engine.fifth.rules import (
    effects,
)
from turnlog_engine.fifth.state import Creature, State


class Dodging(Feature):
    """Attackers that it sees have disadvantage, and it has advantage on Dexterity saves."""

    moments = ("changed",)

    def attacked(self, s: State, me: Creature, roll: Roll) -> None:
        if me.sees(s[roll.who]):
            roll.disadvantage.append(self.source)
        else:
            roll.skip(self.source, "out-of-sight", other=roll.who)

    def d20(self, s: State, me: Creature, roll: Roll) -> None:
        if {"save", "dex"} <= roll.tags:
            roll.advantage.append(self.source)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if self.effect and (me.incapacitated or not any(me.speeds.values())):
            effects.end(t, self.effect, "incapacitated" if me.incapacitated else "no-movement")
