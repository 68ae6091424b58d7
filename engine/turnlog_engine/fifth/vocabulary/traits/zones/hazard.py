"""`hazard: {at: [entered, turn-start], do: [...]}`: what its zone does to one who is in it."""

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.formats import Filter
from turnlog_engine.fifth.formats.glossary import Feet
from turnlog_engine.fifth.hooks.feature import settings
from turnlog_engine.fifth.hooks.listening import Moment, notices
from turnlog_engine.fifth.hooks.moments import Moved, ZoneEntered, ZoneMoment
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.basics import stacking
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.movement import zones
from turnlog_engine.fifth.vocabulary.traits.triggers.trigger import Happens
from turnlog_events.drafts import changed


@settings
class Hazard(Happens):
    """Entering or moving sets it off the first time on a turn, unless `every` says otherwise."""

    whose: Filter = Filter()
    within: Feet = 0
    """Those this close to it count as in it."""
    wholly: bool = False
    outside: bool = False
    """Whether it is for those who are not in it."""
    every: bool = False
    """At `entered`, each time; at `moved`, for each 5 feet."""

    @property
    def needs_maker(self) -> bool:
        return self.ends and self.outside and self.whose.is_ == "me"

    @notices
    def happen(self, t: Table, me: Creature, moment: Moment) -> None:
        s, zone, it = t.state, self.effect, t.state[moment.whose]
        if zone is None or zone.zone is None or not self._is_meant(s, me, moment):
            return
        if not isinstance(moment, ZoneEntered) and self._holds_it(s, zone, it) == self.outside:
            return
        if not self.outside and (not zones.touches(s, zone, it) or _is_outdone(s, zone, moment)):
            return
        times = 1
        if isinstance(moment, Moved | ZoneMoment) and not self.every:
            key = f"{self.source} {zone.on} {zone.id} {moment.id}"
            if s.turn.count(it.id, "once", key):
                return
            economy.pay(t, it.id, "once", key)
        elif isinstance(moment, Moved) and not self.outside:
            times = moment.stride.feet // 5
        for _ in range(times):
            super().happen(t, me, moment)

    def _holds_it(self, s: Situation, zone: Effect, it: Creature) -> bool:
        if self.outside and self.within and it.at is None:
            return True
        if self.wholly and not all(grid.covers(s, zone, c, it.height) for c in grid.squares(it)):
            return False
        return grid.near_zone(s, zone, it, self.within)


def _is_outdone(s: Situation, zone: Effect, moment: Moment) -> bool:
    """Where zones of one name overlap, one counts. For entering, one of those entered at once."""
    it = s[moment.whose]
    rivals = [
        each
        for each in s.zones
        if (each.name, each.traits) == (zone.name, zone.traits)
        and (each == zone or (grid.in_zone(s, each, it) and zones.touches(s, each, it)))
    ]
    if isinstance(moment, ZoneEntered):
        was = changed(it, at=moment.stride.start)
        rivals = [each for each in rivals if each == zone or not grid.in_zone(s, each, was)]
    rivals.sort(key=lambda each: each.data.since or 0)
    return stacking.is_outdone(it, zone, [stacking.Rival(each) for each in rivals])
