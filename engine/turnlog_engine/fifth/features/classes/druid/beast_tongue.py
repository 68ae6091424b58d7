"""Part of being in a beast's shape."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.features.classes._spell_parts import is_of_class
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.records import Intent
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal


class BeastTongue(Feature):
    """It casts nothing; with Beast Spells, druid spells that need no material."""

    def bars(self, s: State, me: Creature, intent: Intent) -> Iterator[Refusal]:
        run = intent.run
        if intent.what != "cast" or run is None or not isinstance(run.power, Spell):
            return
        able = "beast-spells" in s.book.sources(me.kit) and is_of_class(me, run, "druid")
        if not able or "M" in run.power.components:
            yield refuse("barred", who=me.id, source="wild-shape")
