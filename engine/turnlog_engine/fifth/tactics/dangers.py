"""The ground that a creature had better keep off."""

from collections.abc import Iterator
from typing import NamedTuple

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.battlefield.paths import Place
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.effects import filters
from turnlog_engine.fifth.vocabulary.operations.zones.zone import LayZone
from turnlog_engine.fifth.vocabulary.traits.zones.hazard import Hazard
from turnlog_engine.fifth.vocabulary.traits.zones.hinders import Hinders


class Dangers(NamedTuple):
    """The places where a part of its space would be in an area that harms or bars it."""

    squares: set[Cell]
    lasting: set[Cell]
    """Those of them where standing still is harmful too."""
    barred: set[Cell]
    """Those of them that it is kept out of."""

    def is_entered(self, start: Place, end: Place) -> bool:
        entered = end.at in self.squares and start.at not in self.squares
        return entered or self.is_barred(start, end)

    def is_barred(self, start: Place, end: Place) -> bool:
        return end.at in self.barred and start.at not in self.barred


def of(s: Situation, me: Creature) -> Dangers:
    found = Dangers(set(), set(), set())
    for effect in s.zones:
        zone = effect.zone
        if not zone or me.id in zone.spared or (zone.radius and effect.on == me.id):
            continue
        if zone.top is not None and me.height >= zone.top:
            continue
        for hazard in _hazards(s, me, effect):
            squares = _reaching(set(grid.zone_squares(s, effect)), me, hazard.within)
            found.squares.update(squares)
            if any(moment.startswith("turn-") for moment in hazard.at):
                found.lasting.update(squares)
        if _keeps_out(s, me, effect):
            found.barred.update(_reaching(set(grid.zone_squares(s, effect)), me, 0))
    found.squares.update(found.barred)
    return found


def _reaching(squares: set[Cell], me: Creature, within: int) -> set[Cell]:
    """The places from which its space comes within so many feet of the squares."""
    margin = within // 5
    back = margin + me.kit.span - 1
    side = back + margin + 1
    return {at for x, y in squares for at in grid.footprint((x - back, y - back), side)}


def _hazards(s: Situation, me: Creature, effect: Effect) -> Iterator[Hazard]:
    maker = s.creatures.get(effect.by)
    friendly = maker is not None and not maker.hostile(me)
    for each in _traits(s, me, effect):
        if isinstance(each, Hazard) and not each.outside:
            harmful = any(operation.harmful for operation in s.book.operations(each.do))
            if harmful and not (friendly and each.whose.is_ == "enemy"):
                yield each


def _keeps_out(s: Situation, me: Creature, effect: Effect) -> bool:
    asker = filters.Asker(s, s.creatures.get(effect.by, me))
    bars = (e for e in _traits(s, me, effect) if isinstance(e, Hinders) and "entering" in e.bars_)
    plain = (e for e in bars if not (e.flying or e.ethereal or (e.whose and e.whose.types)))
    return any(filters.fits(each.whose, me.id, asker) for each in plain)


def _traits(s: Situation, me: Creature, effect: Effect) -> Iterator[Feature]:
    """It is not told what a foe's area does, but it knows a spell by its name."""
    library = s.library(me)
    if effect.traits:
        yield from s.book.features(effect)
    elif effect.name in library.ids("spells"):
        book = s.book.of_edition(me.sheet.edition)
        for each in book.operations(library.spell(effect.name).do):
            if isinstance(each, LayZone):
                yield from book.traits(each.zone, effect.name)
