"""`absorbs: fire`: damage of this type heals it instead."""

from turnlog_engine.fifth.feature import Table, settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.glossary import DamageType
from turnlog_engine.fifth.records import Moment, Taking
from turnlog_engine.fifth.rules import health
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.base import Term, total


@settings
class Absorbs(Word):
    shorthand = "type"
    moments = ("taking-damage",)
    type: DamageType

    def defences(self, s: State, me: Creature, taking: Taking) -> None:
        taking.immunities[self.type] = self.source

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        taking: Taking = moment.subject
        rolled = total([e for p in taking.damage.parts if p.type == self.type for e in p.terms])
        if moment.who == me.id and rolled > 0:
            gained = rolled // 2 if taking.halved_by else rolled
            health.heal(t, me.id, self.source, [Term(self.source, gained)])
