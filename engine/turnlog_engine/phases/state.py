"""What is so in a `phases` fight."""

from typing import Any

from attrs import frozen

from turnlog_engine.phases.stats import Stats
from turnlog_events.data import EMPTY, FrozenDict
from turnlog_events.drafts import changed

FAST, NORMAL, SLOW = PHASES = ("fast", "normal", "slow")
DELAY, PREPARE = "delay", "prepare"
MOVES_A_TURN = 2


@frozen
class Combatant:
    """`hp` and `stats` are None for a viewer on another side."""

    name: str
    side: str
    hp: int | None
    stats: Stats | None
    down: bool = False
    initiative: tuple[str, ...] = ()
    """The phases that its initiative roll gave it."""
    postponed: str = ""
    """`delay` or `prepare`, for this round."""
    awaited: bool = False
    """It prepared, and has yet to attack or pass."""
    moves: int = MOVES_A_TURN
    """Left in this phase. The action takes the place of one."""
    acted: bool = False
    task: str = ""
    stages_left: int = 0

    @property
    def phases(self) -> tuple[str, ...]:
        """Those in which it has a turn this round."""
        if self.down:
            return ()
        return (SLOW,) if self.postponed else self.initiative

    @property
    def has_action(self) -> bool:
        return self.moves > 0 and not self.acted

    @property
    def has_whole_turn(self) -> bool:
        return self.moves == MOVES_A_TURN


@frozen
class State:
    round: int = 0
    phase: str = FAST
    combatants: FrozenDict[str, Combatant] = EMPTY

    def stats(self, who: str) -> Stats:
        """Of one whose stat block the state has: a viewer's lacks those of its foes."""
        stats = self.combatants[who].stats
        if stats is None:
            raise LookupError(f"the stat block of {who} is not known")
        return stats

    def awaited(self) -> tuple[str, ...]:
        """Those whom the rest of the slow phase waits for."""
        if self.phase != SLOW:
            return ()
        return tuple(who for who, each in self.combatants.items() if each.awaited)

    def with_changed(self, who: str, **fields: Any) -> "State":
        combatant = changed(self.combatants[who], **fields)
        return changed(self, combatants=self.combatants.set(who, combatant))
