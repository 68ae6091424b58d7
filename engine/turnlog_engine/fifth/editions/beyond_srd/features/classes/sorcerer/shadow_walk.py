"""Shadow Walk."""

from collections.abc import Iterator

from turnlog_engine.fifth.editions.srd_2014.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.senses import sight
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import freeze
from turnlog_events.drafts import changed


class ShadowWalk(Usable):
    power = Power(
        "bonus",
        range=120,
        point=True,
        see=True,
        magical=True,
        do=freeze([{"teleport": "point", "to": "self"}]),
    )

    def plan(self, s: Situation, me: Creature, use: PowerUse) -> Iterator[Refusal]:
        if any(
            sight.light_on(s, it) == "bright" for it in (me, changed(me, at=use.point or me.at))
        ):
            yield refuse("not-available", "shadow-to-shadow", what=self.source)
