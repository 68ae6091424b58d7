"""`suspends: [frightened]`: what imposes these is set aside while its bearer is immune to them."""

from collections.abc import Sequence

import attrs

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Table, settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.glossary import Condition
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.state import Creature
from turnlog_events.data import freeze


@settings
class Suspends(Word):
    shorthand = "conditions"
    moments = ("changed", "moved")

    conditions: tuple[Condition, ...]

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        _suspend(t, me.id, self.conditions)


def _suspend(t: Table, who: str, conditions: Sequence[str]) -> None:
    """Each such effect keeps its time and its repeated saves, and does nothing else."""
    for effect in t.state[who].effects:
        condition = next(iter(effect.conditions), "")
        if condition not in conditions or effect not in t.state[who].effects:
            continue
        if why := effects.immunities(t.state, t.state[who], effect).get(condition):
            kept = {"suspended": {"conditions": effect.conditions, "traits": effect.traits}}
            saves = (
                each for each in effect.traits if isinstance(each, dict) and "save-ends" in each
            )
            idle = attrs.evolve(effect, conditions=(), traits=(freeze(kept), *saves))
            with t.because(t.emit(ev.Unaffected(who, condition, why))):
                effects.revise(t, idle, "suspended")
