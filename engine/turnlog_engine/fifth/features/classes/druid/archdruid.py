"""Archdruid. Wild Shape counts its own uses."""

import attrs

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.features.classes._spell_parts import is_of_class
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.state import Creature, State

# The druid spells whose material has a price, or is used up.
_COSTLY = {
    "awaken",
    "find-the-path",
    "greater-restoration",
    "heroes-feast",
    "planar-binding",
    "plane-shift",
    "reincarnate",
    "scrying",
    "stoneskin",
    "true-resurrection",
}


class Archdruid(Feature):
    """Its druid spells need no words, no gestures and no common materials."""

    def prepare_run(self, s: State, me: Creature, run: Run) -> None:
        if isinstance(run.power, Spell) and is_of_class(me, run, "druid"):
            run.noticeable = run.source in _COSTLY
            run.power = attrs.evolve(run.power, components="M" if run.noticeable else "")
