"""`layers: [{name: red, damage: {cold: 25}, do: [...]}]`: its wall, destroyed a layer at a time."""

from typing import Literal

import attrs

from turnlog_engine.fifth.feature import Table, settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.features.vocabulary.breakable import things_of
from turnlog_engine.fifth.features.vocabulary.hazard import Hazard
from turnlog_engine.fifth.glossary import Count, DamageType, Do, Id, SpellId
from turnlog_engine.fifth.records import Moment, Roll, Run, Taking
from turnlog_engine.fifth.rules import damage, effects, zones
from turnlog_engine.fifth.space import grid
from turnlog_engine.fifth.state import Creature, Effect, State
from turnlog_events.data import EMPTY, FrozenDict
from turnlog_events.records import frozen


@frozen
class Layer:
    name: Id
    """What the story says when it is destroyed."""
    do: Do = ()
    """Done to one who passes through it."""
    damage: FrozenDict[DamageType, Count] = EMPTY
    """So much of this, in all, destroys it. So does any of `spells` that reaches the wall."""
    spells: tuple[SpellId, ...] = ()
    stops: Literal["missiles", "magic-missiles", "effects"] | None = None
    """What the wall lets through once this is gone."""


@settings
class Layers(Word):
    """Only the first that stands can be hurt. With `breakable`, its sections take the blows."""

    shorthand = "layers"
    moments = ("entered", "taking-damage", "acted")
    layers: tuple[Layer, ...]

    def any_d20(self, s: State, me: Creature, roll: Roll) -> None:
        if roll.kind == "save" and self.effect and roll.who in things_of(s, self.effect):
            roll.tags.add("objects")
            roll.auto = (False, self.source)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        wall, subject = self.effect, moment.subject
        standing = self.layers[wall.data.get("layers_gone", 0) :] if wall else ()
        if wall is None or not standing:
            return
        if moment.name == "entered":
            passing = Hazard(at=("entered",), every=True, do=sum((e.do for e in standing), ()))
            passing.source, passing.effect = self.source, wall
            passing.notice(t, me, moment)
        elif isinstance(subject, Taking) and moment.who in things_of(t.state, wall):
            self._struck(t, wall, standing[0], subject)
        elif isinstance(subject, Run) and _undoes(t.state, subject, wall, standing[0]):
            self._destroy(t, wall, standing[0])

    def _struck(self, t: Table, wall: Effect, layer: Layer, taking: Taking) -> None:
        parts, once = damage.foreseen(t.state, taking), f"struck {wall.on} {wall.id}"
        taking.reductions.append((self.source, sum(each.amount for each in parts)))
        # One portion counts once, however many sections it catches.
        if once in taking.damage.tags:
            return
        taking.damage.tags.add(once)
        for part in (each for each in parts if each.type in layer.damage):
            worn = wall.data.get("worn", 0) + part.amount
            if worn >= next(iter(layer.damage.values())):
                self._destroy(t, wall, layer)
            else:
                effects.revise(t, attrs.evolve(wall, data=wall.data.set("worn", worn)), "counted")
            return

    def _destroy(self, t: Table, wall: Effect, layer: Layer) -> None:
        gone, zone = wall.data.get("layers_gone", 0) + 1, zones.ground(wall)
        if gone == len(self.layers):
            effects.end(t, wall, "destroyed")
            return
        blocks = tuple(each for each in zone.blocks if each != layer.stops)
        zone = attrs.evolve(zone, blocks=blocks, lets=(*zone.lets, *filter(None, [layer.stops])))
        data = wall.data.without("worn").set("layers_gone", gone)
        zones.redraw(t, attrs.evolve(wall, data=data), layer.name, zone)


def _undoes(s: State, run: Run, wall: Effect, layer: Layer) -> bool:
    """It names a section, or its point or its area is beside the wall."""
    if run.source not in layer.spells:
        return False
    if not {*things_of(s, wall)}.isdisjoint(run.targets or ()):
        return True
    ends = {end for each in zones.ground(wall).walls for end in each}
    cells = run.squares or filter(None, [run.point])
    return any(not ends.isdisjoint(grid.footprint(cell, 2)) for cell in cells)
