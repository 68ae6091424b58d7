"""`save-ends: wis`: its bearer repeats the save as each of its turns ends."""

from collections.abc import Iterable

from turnlog_engine.fifth.feature import Table, settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.formats import Filter, MomentName
from turnlog_engine.fifth.glossary import (
    Ability,
)
from turnlog_engine.fifth.records import (
    Moment,
)
from turnlog_engine.fifth.rules import (
    d20,
    effects,
    filters,
)
from turnlog_engine.fifth.state import Creature


@settings
class SaveEnds(Word):
    shorthand = "ability"
    ability: Ability
    at: tuple[MomentName, ...] = ("turn-end",)
    advantage_at: tuple[MomentName, ...] = ()
    other: Filter | None = None
    """What must be true of the other party to the moment, such as whoever dealt the damage."""

    @property
    def moments(self) -> Iterable[str]:
        return self.at

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        effect = self.effect
        if effect is None or moment.who != me.id or me.dead or not self.holds(t.state, me):
            return
        if not filters.fits(self.other, moment.other, self.asker(t.state, me)):
            return
        tags = (*effect.conditions, *(("spell", "magical") if effect.level is not None else ()))
        tags += ("magical",) if "magical" in effect.data else ()
        roll = d20.save(t.state, me.id, self.ability, effect.name, tags)
        if moment.name in self.advantage_at:
            roll.advantage.append(self.source)
        if d20.make(t, roll, effect.values.get("dc", 0), effect.by).succeeded:
            with t.because(t.events[-1]):
                effects.end(t, effect, "successful-save")
