"""Combat Wild Shape."""

from collections.abc import Iterator
from typing import ClassVar

from turnlog_engine.fifth.editions.beyond_srd.features.classes._casters import spend_slot
from turnlog_engine.fifth.editions.srd_2014.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import freeze


class CombatWildShape(Usable):
    """The slot is that in `slot`, or else its lowest. An action shapes it too."""

    power = Power("bonus", do=freeze([{"heal": "(slot)d8"}]))
    comes_to: ClassVar = {"do": freeze([{"heal": "1d8"}])}

    def prepare_use(self, s: Situation, me: Creature, use: PowerUse) -> None:
        super().prepare_use(s, me, use)
        if use.source == "wild-shape" and not (
            s.turn.count(me.id, "bonus") and economy.actions_left(s, me)
        ):
            use.time = "bonus"

    def plan(self, s: Situation, me: Creature, use: PowerUse) -> Iterator[Refusal]:
        spend_slot(me, use)
        if not me.effect("wild-shape"):
            yield refuse("not-available", "unmet-has", who=me.id, source=self.source)
