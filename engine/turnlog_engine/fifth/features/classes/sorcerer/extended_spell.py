"""The Extended Spell metamagic."""

from collections.abc import Iterator

import attrs

from turnlog_engine.fifth import formula
from turnlog_engine.fifth.features.classes.sorcerer._metamagic import Metamagic
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import amounts
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.base import Refusal


class ExtendedSpell(Metamagic):
    """A spell of a minute or more lasts twice as long, up to a day."""

    def twist(self, s: State, me: Creature, run: Run, spell: Spell) -> Iterator[Refusal]:
        text, unit = formula.split_duration(spell.duration or "0 rounds")
        rounds, day = amounts.number(text, me, run.values) * unit, formula.ROUNDS["day"]
        if formula.ROUNDS["minute"] <= rounds < day:
            run.power = attrs.evolve(spell, duration=f"{min(2 * rounds, day)} rounds")
        else:
            yield self.unsuited(run)
