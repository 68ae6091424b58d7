"""`shine: [20, 20]`: the target sheds bright light so far, and dim light so much further."""

import attrs

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Feet, Trait
from turnlog_engine.fifth.operations._lasting import Lasting
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.space.board import Zone
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Shine(Lasting):
    shine: tuple[Feet, Feet]
    effect: tuple[Trait, ...] = ()
    sunlight: bool = False

    def apply(self, t: Table, run: Run, who: str) -> None:
        if self.is_moot(t.state, run):
            return
        lit = self.effect_on(t, run, who, (), self.effect)
        # A radius of one foot is the bearer's own space.
        zone = Zone(radius=1, sheds=self.shine, kind="sunlight" if self.sunlight else "light")
        effects.begin(t, attrs.evolve(lit, zone=zone))
