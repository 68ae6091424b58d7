"""Pack Tactics."""

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.records import (
    Roll,
)
from turnlog_engine.fifth.space import grid
from turnlog_engine.fifth.state import Creature, State


class PackTactics(Feature):
    """Advantage against a creature that has one of its allies, able to act, within 5 feet."""

    def d20(self, s: State, me: Creature, roll: Roll) -> None:
        target = s.creatures.get(roll.against) if roll.attack else None
        allies = (e for e in s.living() if e.id not in (me.id, roll.against) and not e.hostile(me))
        if target and any(not e.incapacitated and grid.near(s, e, target) for e in allies):
            roll.advantage.append(self.source)
        elif target:
            roll.skip(self.source, "no-ally-near")
