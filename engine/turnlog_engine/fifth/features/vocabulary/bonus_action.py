"""`bonus-action: [dash, hide]`: common actions that it may take as its bonus action."""

from collections.abc import Iterable
from typing import Literal

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.records import (
    BonusUse,
)
from turnlog_engine.fifth.state import Creature, State


@settings
class BonusAction(Word):
    shorthand = "may"
    may: tuple[Literal["dash", "disengage", "dodge", "help", "hide", "search", "use-object"], ...]

    def bonus_uses(self, s: State, me: Creature) -> Iterable[BonusUse]:
        return [BonusUse(action, action) for action in self.may] if self.holds(s, me) else ()
