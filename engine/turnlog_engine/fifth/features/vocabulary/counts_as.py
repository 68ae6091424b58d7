"""`counts-as: {tag: magical, when: [unarmed]}`: of its own attacks."""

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
class CountsAs(Word):
    shorthand = "tag"
    tag: Literal["magical", "silvered", "adamantine"]
    when: tuple[Selector, ...] = ("weapon",)

    def prepare_attack(self, s: State, me: Creature, attack: Attack) -> None:
        if selects(self.when, attack.tags) and self.holds(s, me):
            attack.tags.add(self.tag)
