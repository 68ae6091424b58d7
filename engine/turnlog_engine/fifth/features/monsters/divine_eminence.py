"""Divine Eminence."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import slots
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.data import freeze

_RADIANCE = {"damage-bonus": {"add": "2d6 + slot*1d6 radiant", "when": ["melee weapon"]}}
_POWER = Power(
    time="bonus", magical=True, do=(freeze({"effect": [_RADIANCE], "until": "turn-end"}),)
)


class DivineEminence(Feature):
    """A bonus action and a slot add radiant damage to its melee hits this turn."""

    def actions(self, s: State, me: Creature) -> Iterator[tuple[str, Power]]:
        yield self.source, _POWER

    def prepare_run(self, s: State, me: Creature, run: Run) -> None:
        if run.source == self.source:
            run.values["slot"] = max(run.values.get("slot", 1), 1)
            run.spends[slots.resource(me, run.values["slot"])] = 1
