"""Reactive."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.state import Creature, State


class Reactive(Feature):
    """One reaction on every turn."""

    def extra_reactions(self, s: State, me: Creature, on: str) -> Iterator[str]:
        own = (each for each in s.turn.spent if each.who == me.id)
        if not any(each.what == "reaction" or each.source == self.source for each in own):
            yield self.source
