"""`aloft`: it hangs where it is, and falls when its effect ends, or with `gently` floats down."""

from collections.abc import Iterable

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.rules import derived, movement
from turnlog_engine.fifth.state import Creature, State


@settings
class Aloft(Feature):
    gently: bool = False

    def qualities(self, s: State, me: Creature) -> Iterable[str]:
        return ("held-aloft",)

    def ended(self, t: Table, me: Creature, why: str) -> None:
        if not self.gently:
            derived.refresh(t, me.id)
            movement.fall_if_unheld(t, me.id)
        elif me.height and not me.speeds.get("fly") and not t.state.is_(me, "held-aloft"):
            movement.shift(t, ev.Moved(me.id, me.at, self.source))
