"""`store: slot`: the spell that `choice` names is paid for now, to be released by `stored`."""

from collections.abc import Iterator, Sequence

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Formula
from turnlog_engine.fifth.operations._operation import Operation, amount
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import aiming, casting, resources
from turnlog_engine.fifth.state import State
from turnlog_engine.fifth.verbs.cast import CastSpell
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Store(Operation):
    """Up to this level. It is cast at its own level, or at the step's `amount`."""

    store: Formula

    def objections(self, s: State, run: Run) -> Iterator[Refusal]:
        if not (verb := held(run)):
            return
        kept, refusals = casting.plan(s, verb)
        power, most = kept.power, amount(s, run, self.store).number
        yield from refusals
        aimed = power.area or aiming.most_targets(s, kept) == 1
        if not aimed or power.range == "self" or power.trigger or (kept.level or 0) > most:
            yield refuse("not-available", "cannot-store", what=kept.source, level=most)
        both = {id_: cost + run.spends.get(id_, 0) for id_, cost in kept.spends.items()}
        yield from resources.objections(s, s[run.who], both)

    def apply_all(self, t: Table, run: Run, targets: Sequence[str]) -> None:
        if verb := held(run):
            kept, _ = casting.plan(t.state, verb)
            resources.spend(t, run.who, kept.spends)
            run.amount = kept.level


def held(run: Run) -> CastSpell | None:
    if run.choice is None or run.choice in run.power.choices:
        return None
    return CastSpell(by=run.who, cast=run.choice, slot=run.amount or None)
