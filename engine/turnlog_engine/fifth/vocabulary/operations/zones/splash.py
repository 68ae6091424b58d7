"""`splash: 5`: `do` is done to the target, and to all who are so close to it."""

import attrs
from attrs import frozen

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.formats import Area, Power
from turnlog_engine.fifth.formats.glossary import Do, Feet
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Table
from turnlog_engine.fifth.rules.basics import operations
from turnlog_engine.fifth.rules.effects import wards
from turnlog_engine.fifth.vocabulary.operations._operation import Operation


@frozen(kw_only=True, eq=False, repr=False)
class Splash(Operation):
    harmful = True
    touches_dead = True
    splash: Feet
    do: Do

    def apply(self, t: Table, use: PowerUse, who: str) -> None:
        s, me = t.state, t.state[who]
        near = [
            each.id
            for each in s.living()
            if each.id == who or (grid.near(s, me, each, self.splash) and grid.in_line(s, me, each))
        ]
        burst = attrs.evolve(use, power=Power(area=Area(sphere=self.splash)))
        operations.perform(t, burst, self.do, wards.reached(t, use, near))
