"""Being under a spell that nobody has cast."""

import attrs

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import powers
from turnlog_engine.fifth.state import Creature


def bestow(t: Table, me: Creature, spell_id: str, dc: int = 0) -> None:
    """It takes no concentration, and has no end but those of the spell's own making."""
    spell = attrs.evolve(t.state.book.library.spell(spell_id), duration=None, concentration=False)
    powers.perform(t, Run(me.id, spell_id, spell, values={"dc": dc}), spell.do, (me.id,))
