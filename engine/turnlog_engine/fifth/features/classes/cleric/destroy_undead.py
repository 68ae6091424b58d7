"""Destroy Undead."""

from fractions import Fraction

from turnlog_engine.fifth.building import challenge
from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.features.classes._usable import own_run
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import health
from turnlog_engine.fifth.state import Creature

_RAISED_AT = (8, 11, 14, 17)


class DestroyUndead(Feature):
    """What it turns is destroyed, up to challenge 1/2; then 1, 2, 3 and 4 as its level rises."""

    moments = ("acted",)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        run = own_run(me, moment)
        if run is None or run.source != "turn-undead":
            return
        level = me.sheet.classes.get("cleric", 0)
        most = sum(level >= step for step in _RAISED_AT) or Fraction(1, 2)
        for other in list(t.state.living()):
            turned = any(each.name == "turned" and each.by == me.id for each in other.effects)
            weak = other.sheet.cr is not None and challenge(other.sheet.cr) <= most
            if turned and weak and other.sheet.type == "undead":
                health.slay(t, other.id, self.source)
