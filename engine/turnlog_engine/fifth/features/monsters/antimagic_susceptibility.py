"""Antimagic Susceptibility."""

from collections.abc import Iterator

import attrs

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Moment, Run
from turnlog_engine.fifth.rules import auras, powers
from turnlog_engine.fifth.space import grid
from turnlog_engine.fifth.state import Creature, Effect, State
from turnlog_events.data import FrozenDict, freeze

_FELLED = freeze({"condition": ["unconscious"], "lasts": "1 minute"})
_SAVE = (freeze({"save": "con", "fail": [_FELLED]}),)


class AntimagicSusceptibility(Feature):
    """An Antimagic Field incapacitates it, and Dispel Magic may knock it out for a minute."""

    moments = ("targeted",)

    def aura(self, s: State, me: Creature) -> Iterator[Effect]:
        if any(e.name == "antimagic-field" and grid.in_zone(s, e, me) for e in s.zones):
            given = FrozenDict({auras.GIVEN: True})
            yield Effect(self.source, me.id, me.id, conditions=("incapacitated",), data=given)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        run: Run = moment.subject
        if moment.who == me.id and run.source == "dispel-magic":
            # No spell holds it down, so the dispelling that follows does not wake it.
            powers.perform(t, attrs.evolve(run, source=self.source, level=None), _SAVE, (me.id,))
