"""`max-hp: 5`: added to its hit point maximum."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.glossary import (
    Formula,
)
from turnlog_engine.fifth.records import (
    MaxHp,
)
from turnlog_engine.fifth.rules import forms
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.base import Term


@settings
class MaxHpBonus(Word):
    shorthand = "add"
    add: Formula

    def max_hp(self, s: State, me: Creature, hp: MaxHp) -> None:
        if not self.holds(s, me):
            return
        added = self.amount(self.add, me).number
        if added < 0 and self.effect and forms.is_of_other_body(me, self.effect):
            return
        if self.effect and "stacks" in self.effect.data:
            hp.terms.append(Term(self.source, added))
        else:
            hp.add(self.source, added)
