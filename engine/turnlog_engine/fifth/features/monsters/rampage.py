"""Rampage."""

from collections.abc import Iterator

import attrs

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.records import BonusUse, Intent, Moment, Run
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.fifth.verbs.attack import MakeAttack
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import freeze

_BITE = "bite"


class Rampage(Usable):
    """Having felled one in melee, its bonus action is half its speed to `point`, and a bite.

    The bite is for its `targets`, or else is declared `as: bonus`. That alone skips the move.
    """

    power = Power("bonus", point=True, do=freeze([{"move": "half"}]))
    moments = ("dropped", "acted")

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if moment.name == "acted":
            super().notice(t, me, moment)
        elif moment.other == me.id != moment.who and {"melee", "own-turn"} <= moment.tags:
            t.emit(ev.Marked(me.id, self.source))

    def bars(self, s: State, me: Creature, intent: Intent) -> Iterator[Refusal]:
        if intent[:2] == ("bonus", self.source) and self.source not in me.marks:
            yield refuse("not-available", "nobody-felled", who=me.id, what=self.source)

    def plan(self, s: State, me: Creature, run: Run) -> Iterator[Refusal]:
        run.notes, run.targets = [*(run.targets or ())], None
        if len(run.notes) > 1:
            yield refuse("too-many-targets", what=self.source, most=1)
        if run.notes and run.point is None:
            run.power = attrs.evolve(run.power, point=False, do=())
            yield from _bite(run).hindrances(s)

    def act(self, t: Table, me: Creature, run: Run) -> None:
        """A bite that cannot reach its target after the move is kept for another."""
        there = run.notes and run.notes[0] in t.state.creatures
        if there and not any(_bite(run).objections(t.state)):
            _bite(run).perform(t)

    def bonus_uses(self, s: State, me: Creature) -> Iterator[BonusUse]:
        bitten = any(each.who == me.id and each.source == self.source for each in s.turn.spent)
        if self.source in me.marks and not bitten:
            moved = bool(s.turn.count(me.id, "bonus", self.source))
            yield BonusUse(self.source, "attack", (_BITE,), paid=moved)


def _bite(run: Run) -> MakeAttack:
    return MakeAttack(run.who, run.notes[0], _BITE, "bonus", roll=run.called, cover=run.cover)  # type: ignore[arg-type]
