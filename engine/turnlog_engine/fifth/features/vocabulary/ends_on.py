"""`ends-on: [attacking, casting]`: what ends its effect. `harm` is from its maker's side."""

from collections.abc import Iterator
from typing import Literal

from turnlog_engine.fifth.feature import Table, settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.formats import Filter
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import aiming, effects, filters
from turnlog_engine.fifth.state import Creature, State


@settings
class EndsOn(Word):
    shorthand = "what"
    moments = ("attacking", "has-cast", "targeted", "damaged")
    what: tuple[Literal["attacking", "casting", "hostile-spell", "damage", "harm"], ...]

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if self.effect and self.holds(t.state, me):
            causes = self._causes(t.state, me, moment)
            if cause := next((each for each in causes if each in self.what), None):
                effects.end(t, self.effect, "harmed" if cause == "harm" else cause)

    def _causes(self, s: State, me: Creature, moment: Moment) -> Iterator[str]:
        own, run = moment.who == me.id, moment.subject
        by_maker = filters.fits(Filter(is_="source-side"), moment.other, self.asker(s, me))
        match moment.name:
            case "attacking" if own:
                yield "attacking"
            case "attacking" if moment.other == me.id:
                attacker = filters.fits(Filter(is_="source-side"), moment.who, self.asker(s, me))
                yield from ["harm"] * attacker
            # A spell that attacks gives its caster away with that attack, and not before it.
            case "has-cast" if own and (run.countered or not aiming.attacks(run)):
                yield "casting"
            case "damaged" if own:
                yield from ["damage", *["harm"] * by_maker]
            case "targeted" if own and by_maker and aiming.is_harmful(s, run):
                yield "harm"
            case "targeted" if moment.other == me.id and "spell" in run.tags:
                yield from ["hostile-spell"] * me.hostile(s[moment.who])
