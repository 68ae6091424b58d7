"""Flexible Casting, from a slot to points."""

from collections.abc import Iterable, Iterator

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.features.classes._usable import Usable
from turnlog_engine.fifth.features.classes.sorcerer._metamagic import POINTS
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.records import Intent, Run
from turnlog_engine.fifth.rules import resources, slots
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal


class ConvertSlot(Usable):
    """The slot in `slot`, or else its lowest, becomes as many points as its level."""

    power = Power("bonus")

    def bars(self, s: State, me: Creature, intent: Intent) -> Iterator[Refusal]:
        if intent[:2] != ("bonus", self.source):
            return
        if not me.used.get(POINTS):
            yield refuse("not-available", "points-are-full", who=me.id)
        if not any(slots.left(me).values()):
            yield refuse("no-slot", who=me.id, what="slot-1")

    def plan(self, s: State, me: Creature, run: Run) -> Iterable[Refusal]:
        lowest = next((level for level, left in slots.left(me).items() if left), 1)
        run.values["slot"] = run.values.get("slot") or lowest
        run.spends[slots.resource(me, run.values["slot"])] = 1
        return ()

    def act(self, t: Table, me: Creature, run: Run) -> None:
        resources.regain(t, me.id, POINTS, run.values["slot"])
