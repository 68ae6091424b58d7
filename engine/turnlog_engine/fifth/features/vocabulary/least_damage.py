"""`least-damage: {when: weapon}`: the damage that it rolls comes to 1 or more."""

from turnlog_engine.fifth.feature import Table, settings
from turnlog_engine.fifth.features.vocabulary._word import RollWord
from turnlog_engine.fifth.records import Damage, Moment
from turnlog_engine.fifth.state import Creature
from turnlog_events.base import Term, total


@settings
class LeastDamage(RollWord):
    moments = ("damage-rolled",)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        rolled: Damage = moment.subject
        if (
            moment.who == me.id
            and rolled.parts
            and self.applies(t.state, me, rolled, rolled.target)
        ):
            first = rolled.parts[0]
            sum_ = sum(total(part.terms) for part in rolled.parts if part.type == first.type)
            if sum_ < 1:
                first.terms.append(Term(self.source, 1 - sum_))
