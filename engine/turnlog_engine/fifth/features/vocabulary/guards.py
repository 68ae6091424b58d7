"""`guards: {add: 2, when: ranged}`: a bonus to its AC against some attacks."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import RollWord
from turnlog_engine.fifth.glossary import Formula
from turnlog_engine.fifth.records import Roll
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.base import Term


@settings
class Guards(RollWord):
    add: Formula

    def attacked(self, s: State, me: Creature, roll: Roll) -> None:
        if roll.attack and self.applies(s, me, roll, roll.who):
            roll.attack.defence.append(Term(self.source, self.amount(self.add, me).number))
