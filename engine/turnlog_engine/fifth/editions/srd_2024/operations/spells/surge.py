"""`surge: 50`: the wall that this comes from rolls away from its maker, and gets as much lower."""

from collections.abc import Sequence

import attrs
from attrs import frozen

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.formats.glossary import Do, Feet
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Table
from turnlog_engine.fifth.rules.basics import operations
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.movement import movement, zones
from turnlog_engine.fifth.vocabulary.operations._operation import Operation
from turnlog_events.drafts import changed


@frozen(kw_only=True)
class Surge(Operation):
    """Those who are in it go with it."""

    surge: Feet
    then: Do
    """Done once it has moved."""

    def apply_all(self, t: Table, use: PowerUse, targets: Sequence[str]) -> None:
        self._roll(t, use)
        if moved := effects.as_it_is(t.state, use.effect):
            operations.perform(t, attrs.evolve(use, effect=moved), self.then, targets)

    def _roll(self, t: Table, use: PowerUse) -> None:
        s, effect = t.state, effects.as_it_is(t.state, use.effect)
        if effect is None or effect.zone is None:
            return
        zone, maker = effect.zone, s[use.who]
        if zone.at is None or maker.at is None:
            t.leave_to_gm(use.who, use.source, "drifts-without-map")
            return
        way = grid.heading(grid.middle(maker), grid.middle(grid.nobody_at(zone.at)))
        east, south = grid.HEADINGS[way or "east"]
        far = self.surge // 5
        at, *squares = ((x + east * far, y + south * far) for x, y in (zone.at, *zone.squares))
        carried = zones.occupants(s, effect)
        # The height that it lost as the last turn ended.
        lower = (zone.top or 0) - self.surge * (s.clock - (effect.data.since or 0) > 1)
        zones.redraw(
            t, effect, "zone-moved", attrs.evolve(zone, at=at, squares=tuple(squares), top=lower)
        )
        for who in carried:
            if (me := t.state.creatures.get(who)) and me.at:
                behind = changed(me, at=(me.at[0] - east, me.at[1] - south))
                movement.push(t, who, behind, self.surge, use.source)
