"""`heal: 1d8 + mod`: rolled once for all."""

from collections.abc import Sequence

from attrs import frozen

from turnlog_engine.fifth.formats.glossary import Formula
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.records import Damage, Part, PowerUse
from turnlog_engine.fifth.hooks.situation import Table
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.harm import damage, health
from turnlog_engine.fifth.vocabulary.operations._operation import Operation, amount
from turnlog_events.base import Term, total


@frozen(kw_only=True, eq=False, repr=False)
class Heal(Operation):
    touches_dead = True
    heal: Formula
    shared: bool = False
    """Whether it is divided: each target in turn takes what it lacks."""

    def apply_all(self, t: Table, use: PowerUse, targets: Sequence[str]) -> None:
        if not targets:
            return
        part = Part("healing", use.source, amount(t.state, use, self.heal))
        target = targets[0] if len(targets) == 1 else ""
        healing = Damage(use.who, use.source, set(use.tags), [part], target, use=use)
        healing.maximized = all(t.state.is_(t.state[who], "healed-in-full") for who in targets)
        damage.roll(t, damage.prepare(t.state, healing))
        terms = [term for each in healing.parts for term in each.terms]
        for who in targets:
            before = t.state[who].hp
            health.heal(t, who, use.source, terms)
            announce(t, moments.Healed, use.who, who, use)
            if self.shared:
                terms = [Term(use.source, total(terms) - t.state[who].hp + before)]
