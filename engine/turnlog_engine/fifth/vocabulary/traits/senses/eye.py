"""`eye`: it sees also from where its zone is; or, with `of: NAME`, as its creature does."""

from collections.abc import Iterator

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.formats.glossary import Feet, Id, Sense
from turnlog_engine.fifth.hooks.feature import Feature, settings
from turnlog_engine.fifth.hooks.listening import notices
from turnlog_engine.fifth.hooks.moments import Changed, Moved
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.sheet import Sheet
from turnlog_engine.fifth.model.state import Creature, Kit
from turnlog_engine.fifth.rules.senses import sight
from turnlog_events.data import FrozenDict
from turnlog_events.drafts import changed


@settings
class Eye(Feature):
    of: Id | None = None
    """The effect of its own making that this creature bears."""
    within: Feet = 100_000
    """How near that creature has to be."""
    senses_: FrozenDict[Sense, Feet] | None = None
    """Those of the eye, which with no zone is where it left the fight. Left out, its own."""

    def eyes(self, s: Situation, me: Creature) -> Iterator[Creature]:
        if self.of:
            bearers = (s[e.on] for e in s.effects if (e.name, e.by) == (self.of, me.id))
            yield from (e for e in bearers if e.id != me.id and grid.within(s, me, e, self.within))
        elif self.effect:
            kit, zone = me.kit, self.effect.zone
            if self.senses_ is not None:
                kit = Kit(Sheet("", "", senses=FrozenDict[str, int](self.senses_.items())))
            yield changed(me, kit=kit, at=zone.at if zone else me.at, height=0, facing=None)

    @notices
    def look(self, t: Table, me: Creature, moment: Moved | Changed) -> None:
        if self.of and t.state[moment.creature].effect(self.of):
            sight.update(t, me.id)
