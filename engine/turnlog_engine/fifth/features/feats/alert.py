"""The Alert feat."""

from collections.abc import Iterable

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.records import (
    Roll,
)
from turnlog_engine.fifth.state import Creature, State


class Alert(Feature):
    """+5 to initiative, never surprised, and unseen attackers gain no advantage."""

    def d20(self, s: State, me: Creature, roll: Roll) -> None:
        if "initiative" in roll.tags:
            roll.add(self.source, 5)

    def qualities(self, s: State, me: Creature) -> Iterable[str]:
        return ("never-surprised",) if me.aware else ()

    def attacked(self, s: State, me: Creature, roll: Roll) -> None:
        if roll.attack:
            roll.attack.ignores["unseen-attacker"] = self.source
