"""`ignores: {what: [cover], when: [ranged weapon]}`: hindrances to its own attacks."""

from typing import Literal

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.formats import Filter
from turnlog_engine.fifth.glossary import (
    Selector,
)
from turnlog_engine.fifth.records import (
    Attack,
    selects,
)
from turnlog_engine.fifth.rules import filters
from turnlog_engine.fifth.state import Creature, State


@settings
class Ignores(Word):
    shorthand = "what"
    what: tuple[
        Literal[
            "cover", "half-cover", "long-range", "ranged-in-melee", "off-hand", "unseen-target"
        ],
        ...,
    ]
    when: tuple[Selector, ...] = ("any",)
    against: Filter | None = None

    def prepare_attack(self, s: State, me: Creature, attack: Attack) -> None:
        meant = filters.fits(self.against, attack.target, self.asker(s, me))
        if meant and selects(self.when, attack.tags) and self.holds(s, me, attack):
            attack.ignores |= dict.fromkeys(self.what, self.source)
