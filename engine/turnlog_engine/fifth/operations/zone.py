"""`zone: [TRAIT, ...]`: the area lasts. Its maker bears it, and its triggers ask `in_zone`."""

from collections.abc import Sequence

import attrs

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import (
    Light,
    Trait,
)
from turnlog_engine.fifth.operations._lasting import Lasting
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import (
    effects,
)
from turnlog_engine.fifth.space.board import Zone


@attrs.frozen(kw_only=True)
class Cover(Lasting):
    zone: tuple[Trait, ...]
    follows: bool = False
    """Whether it is all around its maker, wherever that goes."""
    difficult: bool = False
    obscured: bool = False
    light: Light | None = None

    def apply_all(self, t: Table, run: Run, targets: Sequence[str]) -> None:
        if self.is_moot(t.state, run):
            return
        radius = run.power.area.size if self.follows and run.power.area else 0
        squares = () if radius else run.squares
        placed = squares or (radius and t.state[run.who].at)
        inside = () if placed else tuple(targets)
        zone = Zone(squares, radius, inside, self.difficult, self.obscured, self.light)
        effect = self.effect_on(t, run, run.who, (), self.zone)
        effects.begin(t, attrs.evolve(effect, zone=zone))
