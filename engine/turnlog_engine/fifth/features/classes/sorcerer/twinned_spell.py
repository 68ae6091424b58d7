"""The Twinned Spell metamagic."""

from collections.abc import Iterator

import attrs

from turnlog_engine.fifth.features.classes.sorcerer._metamagic import Metamagic
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import aiming
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.base import Refusal


class TwinnedSpell(Metamagic):
    """A second target for a spell that can have only one, at a point for each level."""

    def price(self, run: Run) -> int:
        return run.level or 1

    def twist(self, s: State, me: Creature, run: Run, spell: Spell) -> Iterator[Refusal]:
        personal = spell.range == "self" or spell.personal
        # A dispelling has a `point` only in place of its one creature.
        placed = spell.point and (run.point or not any("dispel" in each for each in spell.do))
        if personal or spell.area or placed or aiming.most_targets(s, run) != 1:
            yield self.unsuited(run)
        else:
            run.more_targets = 1
            run.power = attrs.evolve(spell, repeat=False)
