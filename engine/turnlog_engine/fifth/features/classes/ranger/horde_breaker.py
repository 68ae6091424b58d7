"""Horde Breaker, of the Hunter."""

from collections.abc import Iterator

import attrs

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.records import Moment, Run
from turnlog_engine.fifth.space import grid
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import freeze


class HordeBreaker(Usable):
    """Once on its turn, its last weapon attack again, on another within 5 ft of that target."""

    power = Power("free", range="sight", once_per_turn=True, do=freeze([{"weapon_attack": "any"}]))
    moments = ("attacking",)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        attack = moment.subject
        if moment.who == me.id and moment.other and {"weapon", "own-turn"} <= moment.tags:
            kind = "ranged" if "ranged" in attack.tags else "melee"
            t.emit(ev.Marked(me.id, f"{self.source} {kind} {attack.with_} {moment.other}"))

    def plan(self, s: State, me: Creature, run: Run) -> Iterator[Refusal]:
        marks = [mark.split(" ", 3) for mark in me.marks if mark.startswith(f"{self.source} ")]
        if not marks:
            yield refuse(
                "needs-attack-action",
                "after-weapon-attack",
                final=True,
                who=me.id,
                what=self.source,
            )
            return
        _, kind, run.weapon, first = marks[-1]
        run.power = attrs.evolve(run.power, do=freeze([{"weapon_attack": kind}]))
        for who in run.targets or ():
            if who == first or first not in s.creatures or not grid.within(s, s[first], s[who], 5):
                yield refuse("invalid-target", "beside-the-first", what=self.source, other=first)
