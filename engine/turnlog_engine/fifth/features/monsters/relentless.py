"""Relentless."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.glossary import Count
from turnlog_engine.fifth.records import Moment, Resource
from turnlog_engine.fifth.rules import health, resources
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.base import Term


@settings
class Relentless(Feature):
    """Once between rests, so much damage or less leaves it at 1 hit point and not at 0."""

    shorthand = "damage"
    moments = ("dropping",)
    damage: Count

    def resources(self, s: State, me: Creature) -> Iterator[Resource]:
        yield Resource(self.source, 1, "short-rest")

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        slight = moment.who == me.id and not me.hp and moment.subject.total <= self.damage
        if slight and resources.left(t.state, me, self.source):
            resources.spend(t, me.id, {self.source: 1})
            health.restore(t, me.id, self.source, [Term(self.source, 1)])
