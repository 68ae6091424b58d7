"""`heal: 1d8 + mod`: rolled once for all."""

from collections.abc import Sequence

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import (
    Formula,
)
from turnlog_engine.fifth.operations._operation import Operation, amount
from turnlog_engine.fifth.records import Damage, Part, Run
from turnlog_engine.fifth.rules import (
    damage,
    health,
    moments,
)
from turnlog_events.base import Term, total
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Heal(Operation):
    touches_dead = True
    heal: Formula
    shared: bool = False
    """Whether it is divided: each target in turn takes what it lacks."""

    def apply_all(self, t: Table, run: Run, targets: Sequence[str]) -> None:
        if not targets:
            return
        part = Part("healing", run.source, amount(t.state, run, self.heal))
        target = targets[0] if len(targets) == 1 else ""
        healing = Damage(run.who, run.source, set(run.tags), [part], target, run=run)
        healing.maximized = all(t.state.is_(t.state[who], "healed-in-full") for who in targets)
        damage.roll(t, damage.prepare(t.state, healing))
        terms = [term for each in healing.parts for term in each.terms]
        for who in targets:
            before = t.state[who].hp
            health.heal(t, who, run.source, terms)
            moments.announce(t, "healed", who, run.who, run)
            if self.shared:
                terms = [Term(run.source, total(terms) - t.state[who].hp + before)]
