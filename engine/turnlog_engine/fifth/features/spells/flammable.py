"""A zone that burns."""

import attrs

from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.glossary import Id, Trait
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import effects, zones
from turnlog_engine.fifth.space import grid
from turnlog_engine.fifth.space.board import Zone
from turnlog_engine.fifth.state import Creature, Effect


@settings
class Flammable(Feature):
    """The squares that fire damage is rolled for are lost, and are a zone of fire for a round."""

    name: Id
    burns: tuple[Trait, ...]

    moments = ("damage-rolled",)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        s, damage, effect = t.state, moment.subject, self.effect
        if effect is None or "fire" not in damage.tags or damage.source == self.name:
            return
        zone, run = zones.ground(effect), damage.run
        wide = run and run.power.area
        struck = [
            who for who in (run.targets or () if wide else [damage.target]) if who in s.creatures
        ]
        lit = {*(run.squares if wide else ()), *(c for who in struck for c in grid.squares(s[who]))}
        fire = Zone(
            tuple(cell for cell in zone.squares if cell in lit),
            inside=tuple(who for who in zone.inside if who in struck),
            top=zone.top,
        )
        if not fire.squares and not fire.inside:
            return
        until = effects.next_turn(s, "start", s.turn.who or me.id)
        burning = Effect(self.name, me.id, me.id, traits=self.burns, expires=until, zone=fire)
        effects.begin(t, attrs.evolve(burning, data=burning.data.set("stacks", True)))
        squares = tuple(cell for cell in zone.squares if cell not in lit)
        inside = tuple(who for who in zone.inside if who not in struck)
        zones.redraw(t, effect, "burns", attrs.evolve(zone, squares=squares, inside=inside))
