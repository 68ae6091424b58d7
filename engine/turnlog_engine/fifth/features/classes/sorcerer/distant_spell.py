"""The Distant Spell metamagic."""

from collections.abc import Iterator

import attrs

from turnlog_engine.fifth.features.classes.sorcerer._metamagic import Metamagic
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.base import Refusal

_FOR_TOUCH = 30


class DistantSpell(Metamagic):
    """Twice the range, or 30 ft for a touch."""

    def twist(self, s: State, me: Creature, run: Run, spell: Spell) -> Iterator[Refusal]:
        if spell.range == "touch":
            run.power = attrs.evolve(spell, range=_FOR_TOUCH)
        elif isinstance(spell.range, int) and not spell.personal:
            run.power = attrs.evolve(spell, range=2 * spell.range)
        else:
            yield self.unsuited(run)
