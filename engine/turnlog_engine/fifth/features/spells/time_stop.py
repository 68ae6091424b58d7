"""Stopped time."""

from collections.abc import Iterator

import attrs

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Intent, Moment
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.space import grid
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal

_FURTHEST = 1_000


class TimeStop(Feature):
    """It takes `amount` further turns in a row, unless it affects another or goes too far."""

    moments = ("targeted", "attacking", "damaged", "moved")

    def began(self, t: Table, me: Creature) -> None:
        if self.effect and me.at:
            placed = attrs.evolve(self.effect, data=self.effect.data.set("from", me.at))
            effects.revise(t, placed, "counted")

    def bars_others(
        self, s: State, me: Creature, actor: Creature, intent: Intent
    ) -> Iterator[Refusal]:
        if actor.id != me.id and s.turn.who == me.id:
            yield refuse("barred", who=actor.id, source=self.source)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if self.effect is None:
            return
        if moment.name == "moved":
            start = self.effect.data.get("from")
            over = start and not grid.within(t.state, me, grid.nobody_at(start), _FURTHEST)
        else:
            doer = moment.who if moment.name == "attacking" else moment.other
            over = doer == me.id and moment.who != moment.other
        if over:
            effects.end(t, self.effect, "interrupted")

    def next_turns(self, t: Table, me: Creature, coming: list[str]) -> None:
        effect = self.effect
        if effect is None or t.state.turn.who != me.id:
            return
        if (left := effect.values.get("amount", 0)) and not me.dead:
            fewer = attrs.evolve(effect, values=effect.values.set("amount", left - 1))
            effects.revise(t, fewer, "counted")
            coming.insert(0, me.id)
        else:
            effects.end(t, effect, "expired")
