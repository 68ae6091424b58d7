"""Primeval Awareness."""

from collections.abc import Iterable

from turnlog_engine.fifth.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import slots
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.base import Refusal
from turnlog_events.data import freeze


class PrimevalAwareness(Usable):
    """An action and a slot. What it senses is for the GM to tell."""

    leaves_to_gm = "primeval-awareness"
    power = Power(do=freeze([{"gm": leaves_to_gm}]))

    def plan(self, s: State, me: Creature, run: Run) -> Iterable[Refusal]:
        run.spends[slots.resource(me, run.values.get("slot") or 1)] = 1
        return ()
