"""The Thirsting Blade invocation."""

from collections.abc import Sequence

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.features.classes.warlock.pact_of_the_blade import pact_weapon
from turnlog_engine.fifth.state import Creature, State


class ThirstingBlade(Feature):
    """Two attacks in the Attack action, both with its pact weapon."""

    def attacks_with(self, s: State, me: Creature, weapons: Sequence[str]) -> int:
        return 2 if set(weapons) == {pact_weapon(s, me)} else 1
