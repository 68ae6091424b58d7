"""`inside: [...]`: done to everyone in the zone that this comes from."""

from collections.abc import Sequence

import attrs

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.formats import Area, Filter
from turnlog_engine.fifth.glossary import Count, Do, Feet
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import filters, powers, zones
from turnlog_engine.fifth.space import areas
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Inside(Operation):
    inside: Do
    whose: Filter | None = None
    within: Feet = 0
    """Those this close to it count too."""
    area: Area | None = None
    """Another area around the zone's point, in which nobody is spared."""
    most: Count | None = None
    """Only so many, the first in the order."""

    def apply_all(self, t: Table, run: Run, targets: Sequence[str]) -> None:
        s, effect = t.state, run.effect
        if effect is None or effect.zone is None:
            return
        if self.area and effect.zone.at:
            squares = tuple(areas.around(s, effect.zone.at, self.area, s[run.who]))
            wider = attrs.evolve(effect.zone, squares=squares, top=self.area.size, spared=())
            effect = attrs.evolve(effect, zone=wider)
        asker = filters.Asker(s, s[run.who], effect, run.values)
        there = zones.occupants(s, effect, self.within)
        meant = [who for who in there if filters.fits(self.whose, who, asker)][: self.most]
        if meant:
            powers.perform(t, run, self.inside, meant)
