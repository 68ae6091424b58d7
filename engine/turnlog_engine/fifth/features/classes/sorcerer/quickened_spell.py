"""The Quickened Spell metamagic."""

from collections.abc import Iterator

from turnlog_engine.fifth.features.classes.sorcerer._metamagic import Metamagic
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal


class QuickenedSpell(Metamagic):
    """For 2 sorcery points, a spell of 1 action takes a bonus action."""

    cost = 2

    def twist(self, s: State, me: Creature, run: Run, spell: Spell) -> Iterator[Refusal]:
        if spell.time == "action":
            run.time = "bonus"
        else:
            yield refuse("not-available", "not-an-action", what=run.source)
