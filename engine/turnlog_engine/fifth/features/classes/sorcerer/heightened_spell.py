"""The Heightened Spell metamagic."""

from collections.abc import Iterator

from turnlog_engine.fifth.features.classes._spell_parts import has_key
from turnlog_engine.fifth.features.classes.sorcerer._metamagic import Metamagic
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.records import Roll, Run
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.base import Refusal


class HeightenedSpell(Metamagic):
    """The first foe to save against the spell has disadvantage on that save."""

    cost = 3

    def twist(self, s: State, me: Creature, run: Run, spell: Spell) -> Iterator[Refusal]:
        if not has_key(spell.do, "save"):
            yield self.unsuited(run)

    def any_d20(self, s: State, me: Creature, roll: Roll) -> None:
        run = roll.run
        if run is None or not self.is_used_on(me, roll) or self.source in run.notes:
            return
        if s[roll.who].hostile(me) or run.targets == (roll.who,):
            run.notes.append(self.source)
            roll.disadvantage.append(self.source)
