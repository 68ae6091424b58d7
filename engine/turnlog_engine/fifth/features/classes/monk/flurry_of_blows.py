"""Flurry of Blows."""

from collections.abc import Iterator
from typing import Any

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.glossary import UNARMED
from turnlog_engine.fifth.records import BonusUse, Intent, Run
from turnlog_engine.fifth.rules import economy
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.fifth.verbs.attack import MakeAttack
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import FrozenDict

_STRIKES = 2


class FlurryOfBlows(Usable):
    """Two unarmed strikes: on its `targets` at once, or else declared one by one `as: bonus`."""

    power = Power("bonus", spends=FrozenDict({"ki": "1"}))

    def bars(self, s: State, me: Creature, intent: Intent) -> Iterator[Refusal]:
        if intent[:2] == ("bonus", self.source) and not economy.attacked_with(s, me):
            yield refuse("needs-attack-action", "after-attack-action", who=me.id, what=self.source)

    def plan(self, s: State, me: Creature, run: Run) -> Iterator[Refusal]:
        named, run.targets = run.targets or (), None
        if len(named) > _STRIKES:
            yield refuse("too-many-targets", what=self.source, most=_STRIKES)
        run.notes += (named * _STRIKES)[:_STRIKES]
        for who in named:
            yield from _strike(run, who).hindrances(s)

    def act(self, t: Table, me: Creature, run: Run) -> None:
        """A strike whose target is gone by then is kept for another."""
        for who in run.notes:
            there = {who, me.id} <= t.state.creatures.keys() and not t.state[who].dead
            if there and not any(_strike(run, who).objections(t.state)):
                _strike(run, who).perform(t)

    def bonus_uses(self, s: State, me: Creature) -> Iterator[BonusUse]:
        made = sum(each.who == me.id and each.source == self.source for each in s.turn.spent)
        if s.turn.count(me.id, "bonus", self.source) and made < _STRIKES:
            yield BonusUse(self.source, "attack", (UNARMED,), paid=True)


def _strike(run: Run, who: str) -> MakeAttack:
    calls: dict[str, Any] = {"roll": run.called, "cover": run.cover}
    return MakeAttack(run.who, who, UNARMED, "bonus", **calls)
