"""The Subtle Spell metamagic."""

from collections.abc import Iterable

import attrs

from turnlog_engine.fifth.features.classes.sorcerer._metamagic import Metamagic
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.base import Refusal


class SubtleSpell(Metamagic):
    """No words and no gestures. With no material either, nobody can tell that it is cast."""

    def twist(self, s: State, me: Creature, run: Run, spell: Spell) -> Iterable[Refusal]:
        run.noticeable = "M" in spell.components
        run.power = attrs.evolve(spell, components="M" if run.noticeable else "")
        return ()
