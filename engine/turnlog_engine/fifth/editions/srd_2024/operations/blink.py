"""`blink: 30`: its user may teleport up to so many feet, to a `point` that it sees."""

from collections.abc import Iterator, Sequence

import attrs
from attrs import frozen

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.formats.glossary import Feet
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.rules.senses import sight
from turnlog_engine.fifth.vocabulary.operations._operation import Operation
from turnlog_engine.fifth.vocabulary.operations.movement.teleport import Teleport
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.drafts import changed

_TELEPORT = Teleport(teleport="point")


@frozen(kw_only=True)
class Blink(Operation):
    """Its reach is its own, so that the power's `range` is free for a target."""

    finds_place = True
    blink: Feet
    beside: Feet | None = None
    """How near to its target it has to arrive."""
    sends: bool = False
    """Whether a target, if one is named, goes in its place."""

    def objections(self, s: Situation, use: PowerUse) -> Iterator[Refusal]:
        me, to = s[use.who], use.point
        if me.at is None:
            return
        if to is None:
            if self.sends or self.beside:
                yield refuse("no-target", "needs-aim", final=True, what=use.source)
            return
        mover = s[self._mover(use)]
        yield from _TELEPORT.objections(s, attrs.evolve(use, who=mover.id))
        start = mover.at or me.at
        if (gap := grid.feet(s, abs(to[0] - start[0]), abs(to[1] - start[1]))) > self.blink:
            yield refuse("out-of-range", what=use.source, distance=gap, most=self.blink)
        if sight.obstacle(s, me, grid.nobody_at(to)) not in ("", "facing"):
            yield refuse("must-see", "must-see-place", who=me.id, what=use.source)
        for who in use.targets or () if self.beside else ():
            if (gap := grid.distance(s, changed(me, at=to), s[who]) or 0) > (self.beside or 0):
                yield refuse("out-of-range", what=use.source, distance=gap, most=self.beside)

    def apply_all(self, t: Table, use: PowerUse, targets: Sequence[str]) -> None:
        if t.state[use.who].at is None and not self.sends:
            t.leave_to_gm(use.who, use.source, "moves-without-map")
        elif use.point or self.sends:
            _TELEPORT.apply(t, use, self._mover(use))

    def _mover(self, use: PowerUse) -> str:
        return use.targets[0] if self.sends and use.targets else use.who
