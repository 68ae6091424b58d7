"""`corrode: armor`: a lasting -1 to what the target wears or wields, unless that is magical."""

from typing import Literal

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Attack, Run
from turnlog_engine.fifth.rules import effects, weapons
from turnlog_engine.fifth.state import Creature, Effect, State
from turnlog_events.data import FrozenDict
from turnlog_events.records import frozen

_WOODEN = ("club", "greatclub", "quarterstaff")


@frozen(kw_only=True)
class Corrode(Operation):
    corrode: Literal["armor", "shield", "weapon"]
    """A weapon is the one that has just hit; or else the one in `with`, or the target's first."""
    metal: bool = True
    """Whether only metal suffers."""

    def apply(self, t: Table, run: Run, who: str) -> None:
        if what := self._item(t.state, run, t.state[who]):
            data = FrozenDict({"stacks": True, "item": what})
            name = f"corroded-{self.corrode}"
            effects.begin(t, Effect(name, who, run.who, traits=("corroded",), data=data))
        elif run.attack is None and run.moment is None:
            t.emit(ev.Unaffected(who, run.source, "nothing-to-corrode"))

    def _item(self, s: State, run: Run, it: Creature) -> str | None:
        armor = it.sheet.armor
        if self.corrode == "armor":
            common = armor and not armor.traits and armor.magic is None
            suffers = armor and common and (armor.metal or not self.metal)
            return "armor" if suffers else None
        if self.corrode == "shield":
            return "shield" if it.sheet.shield and it.sheet.shield_magic is None else None
        attack: Attack | None = run.moment.subject if run.moment else None
        if isinstance(attack, Attack) and (attack.outcome == "miss" or "magical" in attack.tags):
            return None
        id_ = attack.with_ if isinstance(attack, Attack) else run.weapon or weapons.default(s, it)
        weapon = s.book.weapons(s, it).get(id_)
        if weapon is None or not weapons.is_made(weapon) or weapon.magic is not None:
            return None
        return None if weapon.ranged or (self.metal and weapon.item in _WOODEN) else id_
