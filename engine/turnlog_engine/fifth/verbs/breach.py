"""`breach`."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Square
from turnlog_engine.fifth.rules import zones
from turnlog_engine.fifth.state import Effect, State
from turnlog_engine.fifth.verbs._deed import FeatureId
from turnlog_engine.kernel.ruleset import Verb, refuse
from turnlog_events.base import Refusal
from turnlog_events.records import frozen


@frozen
class Breach(Verb[State]):
    """Opens the 10 feet of a raised wall that meet at a corner; with no corner, all of it."""

    gm_only = True
    breach: FeatureId
    at: Square | None = None

    def objections(self, state: State) -> Iterator[Refusal]:
        if not self._meant(state):
            yield refuse("not-available", "nothing-to-breach", final=True, what=self.breach)

    def perform(self, table: Table) -> None:
        for effect in self._meant(table.state):
            walls = zones.ground(effect).walls
            zones.breach(table, effect, [wall for wall in walls if not self.at or self.at in wall])

    def _meant(self, s: State) -> list[Effect]:
        named = [each for each in s.zones if each.name == self.breach and zones.ground(each).blocks]
        return [e for e in named if not self.at or any(self.at in w for w in zones.ground(e).walls)]
