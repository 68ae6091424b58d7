"""Part of Hurl Through Hell."""

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import powers
from turnlog_engine.fifth.state import Creature
from turnlog_events.data import freeze


class Hurled(Feature):
    """As it comes back it takes 10d10 psychic damage, unless it is a fiend."""

    def ended(self, t: Table, me: Creature, why: str) -> None:
        effect = self.effect
        if effect and why == "expired" and effect.by in t.state.creatures:
            harm = {"damage": "10d10 psychic", "only": {"not_types": "fiend"}}
            run = Run(effect.by, effect.name, Power(), {"magical"})
            powers.perform(t, run, freeze([harm]), (me.id,))
