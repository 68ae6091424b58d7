"""The Careful Spell metamagic."""

from collections.abc import Iterator

from turnlog_engine.fifth.features.classes._spell_parts import has_key, is_spared
from turnlog_engine.fifth.features.classes.sorcerer._metamagic import Metamagic
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.records import Roll, Run
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.base import Refusal


class CarefulSpell(Metamagic):
    """Those that it spares, as many as its Charisma modifier, make their saves."""

    def twist(self, s: State, me: Creature, run: Run, spell: Spell) -> Iterator[Refusal]:
        if not has_key(spell.do, "save"):
            yield self.unsuited(run)

    def any_d20(self, s: State, me: Creature, roll: Roll) -> None:
        if roll.run is None or not self.is_used_on(me, roll):
            return
        if is_spared(me, roll.run, self.source, s[roll.who], max(me.sheet.mod("cha"), 1)):
            roll.auto = (True, self.source)
