"""Stillness of Mind."""

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Filter, Power
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.state import Creature

_CONDITIONS = ("charmed", "frightened")


class StillnessOfMind(Usable):
    """An action ends one effect that charms or frightens it: of the kind chosen, if it has one."""

    power = Power(choices=_CONDITIONS, needs=Filter(has=_CONDITIONS))

    def act(self, t: Table, me: Creature, run: Run) -> None:
        kinds = (run.choice, *_CONDITIONS)
        found = (each for kind in kinds for each in me.effects if kind in each.conditions)
        if effect := next(found, None):
            effects.end(t, effect, self.source)
