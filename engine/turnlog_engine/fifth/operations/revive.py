"""`revive: 1`: the dead target lives, with this many hit points, or with `all`."""

from typing import Literal

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Formula
from turnlog_engine.fifth.operations._operation import Operation, amount
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import effects, health
from turnlog_events.base import Term
from turnlog_events.records import frozen

_DEADLY_EXHAUSTION = 6


@frozen(kw_only=True)
class Revive(Operation):
    touches_dead = True
    revive: Literal["all"] | Formula

    def apply(self, t: Table, run: Run, who: str) -> None:
        if t.state[who].exhaustion >= _DEADLY_EXHAUSTION:
            effects.remove(t, who, "exhaustion", run.source)
        most = t.state[who].max_hp
        hp = most if self.revive == "all" else amount(t.state, run, self.revive).number
        health.heal(t, who, run.source, [Term(run.source, hp)], revives=True)
