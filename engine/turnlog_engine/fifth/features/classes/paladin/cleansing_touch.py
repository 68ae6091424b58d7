"""Cleansing Touch."""

from collections.abc import Iterator

import attrs

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Filter, Power
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.state import Creature, Effect, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal


class CleansingTouch(Usable):
    """Ends the spell that is chosen; by default the latest that a foe has put on the target."""

    power = Power(range="touch", only=Filter(is_="friend"), uses="max(1, cha)")

    def actions(self, s: State, me: Creature) -> Iterator[tuple[str, Power]]:
        friends = (each for each in s.living() if not each.hostile(me))
        spells = dict.fromkeys(effect.name for each in friends for effect in _spells_on(each))
        yield self.source, attrs.evolve(self.power, choices=("any", *spells))

    def plan(self, s: State, me: Creature, run: Run) -> Iterator[Refusal]:
        if _chosen(s, me, run) is None:
            who = run.targets[0] if run.targets else me.id
            yield refuse("invalid-target", "nothing-to-end", who=who, what=self.source)

    def act(self, t: Table, me: Creature, run: Run) -> None:
        if spell := _chosen(t.state, me, run):
            effects.remove(t, spell.on, spell.name, self.source, spell.by)


def _spells_on(target: Creature) -> list[Effect]:
    return [each for each in reversed(target.effects) if each.level is not None and not each.zone]


def _chosen(s: State, me: Creature, run: Run) -> Effect | None:
    target = s[run.targets[0]] if run.targets else me
    fitting = (each for each in _spells_on(target) if run.choice in ("any", each.name))
    return max(fitting, key=lambda e: e.by not in s.creatures or s[e.by].hostile(me), default=None)
