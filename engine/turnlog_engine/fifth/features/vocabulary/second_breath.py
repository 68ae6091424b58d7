"""`second-breath: {regains: {ki: 4}}`: what it gets on rolling initiative with none left."""

from turnlog_engine.fifth.feature import Table, settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.glossary import Count, Id
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import resources
from turnlog_engine.fifth.state import Creature
from turnlog_events.data import FrozenDict


@settings
class SecondBreath(Word):
    moments = ("d20-rolled",)

    regains: FrozenDict[Id, Count]

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if moment.who == me.id and "initiative" in moment.tags:
            for id_, amount in self.regains.items():
                if not resources.left(t.state, me, id_):
                    resources.regain(t, me.id, id_, amount)
