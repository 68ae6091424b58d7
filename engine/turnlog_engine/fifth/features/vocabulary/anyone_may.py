"""`anyone-may: {actions: {wake: POWER}}`: actions that everyone has, so long as it has this."""

from collections.abc import Iterable

from turnlog_engine.fifth.feature import Feature, settings
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.glossary import Id
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.data import FrozenDict


@settings
class AnyoneMay(Feature):
    actions_: FrozenDict[Id, Power]
    tied: bool = False

    def lends(self, s: State, me: Creature) -> Iterable[tuple[str, Power]]:
        return self.actions_.items()
