"""`speed: 10` adds to every mode; `becomes` is `zero`, `halved` or `doubled`; `gains` a mode."""

from typing import Literal

from turnlog_engine.fifth.formats.glossary import Formula, Mode
from turnlog_engine.fifth.hooks.feature import settings
from turnlog_engine.fifth.hooks.records import Speeds
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.movement import movement
from turnlog_engine.fifth.vocabulary.traits._word import Word
from turnlog_events.data import EMPTY, FrozenDict
from turnlog_events.drafts import changed

_FACTORS = {"zero": (0, 1), "halved": (1, 2), "doubled": (2, 1)}


@settings
class Speed(Word):
    shorthand = "add"
    add: Formula | None = None
    becomes: Literal["zero", "halved", "doubled"] | None = None
    gains: FrozenDict[Mode, Formula] = EMPTY
    """In these, `speed` is its own walking speed."""
    alone: bool = False
    """Whether what it gains is its only way to move."""
    mode: Mode | None = None
    """The only one that `add` and `becomes` change."""

    def speed(self, s: Situation, me: Creature, speeds: Speeds) -> None:
        if not self.holds(s, me, speeds):
            return
        if self.mode:
            speeds.only[self.source] = self.mode
        if self.add:
            speeds.add(self.source, self.amount(self.add, me).number)
        if self.becomes:
            speeds.factors[self.source] = _FACTORS[self.becomes]
        if self.alone:
            speeds.modes = {"walk": 0}
        for mode, text in self.gains.items():
            feet = self.amount(text, changed(me, speeds=me.sheet.speeds)).number
            speeds.modes[mode] = max(speeds.modes.get(mode, 0), feet)
            speeds.sources.append(self.source)
        if "fly" in self.gains:
            lasting = self.effect is not None and self.effect.magical
            speeds.flies_by_magic |= lasting or self.source in me.sheet.items

    def ended(self, t: Table, me: Creature, why: str) -> None:
        """Wings of its own, which leave its speed as it was, do not hold up the prone."""
        if "fly" in self.gains and "fly" in me.sheet.speeds and "prone" in me.conditions:
            movement.fall_if_unheld(t, me.id)
