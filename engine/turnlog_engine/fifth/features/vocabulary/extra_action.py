"""`extra-action`: one more action each turn, perhaps `only` for some things."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.glossary import (
    Count,
    Id,
)
from turnlog_engine.fifth.records import (
    ExtraAction,
)
from turnlog_engine.fifth.state import Creature, State


@settings
class GrantsAction(Word):
    only: tuple[Id, ...] = ()
    attacks: Count | None = None

    def extra_actions(self, s: State, me: Creature) -> Iterator[ExtraAction]:
        if self.holds(s, me):
            yield ExtraAction(self.source, self.only, self.attacks)
