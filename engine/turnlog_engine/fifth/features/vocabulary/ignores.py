"""`ignores: {what: [cover], when: [ranged weapon]}`: hindrances to its own attacks."""

from typing import Literal

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.glossary import (
    Selector,
)
from turnlog_engine.fifth.records import (
    Attack,
    selects,
)
from turnlog_engine.fifth.state import Creature, State


@settings
class Ignores(Word):
    shorthand = "what"
    what: tuple[Literal["cover", "long-range", "ranged-in-melee", "off-hand", "unseen-target"], ...]
    when: tuple[Selector, ...] = ("any",)

    def prepare_attack(self, s: State, me: Creature, attack: Attack) -> None:
        if selects(self.when, attack.tags) and self.holds(s, me, attack):
            attack.ignores |= dict.fromkeys(self.what, self.source)
