"""Relentless Hex."""

from collections.abc import Iterator

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.editions.beyond_srd.features.classes.warlock.invocations._cursed import (
    cursed_by,
)
from turnlog_engine.fifth.editions.srd_2014.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import freeze
from turnlog_events.drafts import changed


class RelentlessHex(Usable):
    power = Power(
        "bonus",
        range=30,
        point=True,
        see=True,
        magical=True,
        do=freeze([{"teleport": "point", "to": "self"}]),
    )

    def plan(self, s: Situation, me: Creature, use: PowerUse) -> Iterator[Refusal]:
        gaps = [grid.distance(s, changed(me, at=use.point), it) or 0 for it in cursed_by(s, me)]
        if not gaps:
            yield refuse("not-available", "nobody-cursed", final=True, who=me.id)
        elif min(gaps) > 5:
            yield refuse("out-of-range", what=self.source, distance=min(gaps), most=5)
