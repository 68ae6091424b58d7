"""Falling upward."""

from collections.abc import Iterator

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.glossary import Feet
from turnlog_engine.fifth.records import Intent
from turnlog_engine.fifth.rules import movement
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal


@settings
class FallsUpward(Feature):
    """It hangs at this height, where only flying moves it, and falls when the effect ends."""

    shorthand = "to"
    to: Feet

    def began(self, t: Table, me: Creature) -> None:
        movement.shift(t, ev.Moved(me.id, me.at, "fell", height=self.to))

    def bars(self, s: State, me: Creature, intent: Intent) -> Iterator[Refusal]:
        if intent.what == "move" and not me.speeds.get("fly"):
            yield refuse("no-movement", "barred", who=me.id, source=self.source)

    def ended(self, t: Table, me: Creature, why: str) -> None:
        movement.fall_if_unheld(t, me.id)
