"""Hidden Paths."""

from collections.abc import Iterator

import attrs

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.editions.srd_2014.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Filter, Power
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import freeze
from turnlog_events.drafts import changed


class HiddenPaths(Usable):
    """With another in `targets`, it is that one who goes."""

    power = Power(
        "bonus",
        range=60,
        point=True,
        see=True,
        uses="max(1, wis)",
        magical=True,
        do=freeze([{"teleport": "point"}]),
    )

    def plan(self, s: Situation, me: Creature, use: PowerUse) -> Iterator[Refusal]:
        for other in (s[who] for who in use.targets or () if who != me.id):
            use.time, use.power = (
                "action",
                attrs.evolve(use.power, only=Filter(is_="ally", within=5, rule="out-of-range")),
            )
            if (gap := grid.distance(s, other, changed(other, at=use.point)) or 0) > 30:
                yield refuse("out-of-range", what=self.source, distance=gap, most=30)
