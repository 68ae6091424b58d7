"""`mute`: it cannot cast a spell that has a verbal component."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.records import Intent
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal


@settings
class Mute(Word):
    def bars(self, s: State, me: Creature, intent: Intent) -> Iterator[Refusal]:
        run = intent.run
        if intent.what != "cast" or run is None or not isinstance(run.power, Spell):
            return
        if "V" in run.power.components and run.noticeable and not run.item and self.holds(s, me):
            yield refuse("silenced", who=me.id, what=run.source, source=self.source)
