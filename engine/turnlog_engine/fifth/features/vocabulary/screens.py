"""`screens: {when: ranged weapon}`: attacks that pass through its zone miss, with no die."""

from typing import Literal

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.formats import Filter
from turnlog_engine.fifth.glossary import Selector
from turnlog_engine.fifth.records import Roll, selects
from turnlog_engine.fifth.rules import filters
from turnlog_engine.fifth.space import grid
from turnlog_engine.fifth.state import Creature, State


@settings
class Screens(Word):
    when: tuple[Selector, ...]
    whose: Filter | None = None
    """What must be true of the attacker."""
    where: Literal["through", "across", "touching"] = "through"
    """Its squares are between the two; one of them is in it and one not; or either is in it."""

    def any_d20(self, s: State, me: Creature, roll: Roll) -> None:
        zone, target = self.effect, s.creatures.get(roll.against)
        if not (roll.attack and zone and target and selects(self.when, roll.tags)):
            return
        attacker = s[roll.who]
        inside = [grid.in_zone(s, zone, each) for each in (attacker, target)]
        across = inside[0] != inside[1]
        meets = {
            "through": grid.screened(s, zone, attacker, target) if attacker.at else across,
            "across": across,
            "touching": any(inside),
        }[self.where]
        if meets and filters.fits(self.whose, attacker.id, self.asker(s, me)):
            roll.auto = (False, self.source)
