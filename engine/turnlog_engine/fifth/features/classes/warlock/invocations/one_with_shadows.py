"""The One with Shadows invocation."""

from collections.abc import Iterator

from turnlog_engine.fifth.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import sight
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import freeze

_STIRRING = {
    "at": ["moved", "attacking", "spell-cast", "acted"],
    "when": "not-source:one-with-shadows",
    "ends": True,
}


class OneWithShadows(Usable):
    """Out of bright light, an action makes it invisible until it moves or acts."""

    power = Power(do=freeze([{"condition": "invisible", "effect": [{"trigger": _STIRRING}]}]))

    def plan(self, s: State, me: Creature, run: Run) -> Iterator[Refusal]:
        if sight.light_on(s, me) == "bright":
            yield refuse("not-available", "too-bright", who=me.id, what=self.source)
