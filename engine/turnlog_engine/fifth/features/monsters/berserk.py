"""Berserk."""

from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.glossary import Count
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.state import Creature, Effect

_GOES_BERSERK = 6


@settings
class Berserk(Feature):
    """With so few hit points, a 6 on a d6 sends it berserk, until it has them all again."""

    shorthand = "hp"
    leaves_to_gm = "berserk"
    moments = ("turn-start",)
    hp: Count
    gm: str = "berserk"

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if moment.who != me.id or me.status != "up":
            return
        if me.hp == me.max_hp:
            effects.remove(t, me.id, self.source, "healing")
        at_risk = me.hp <= self.hp and not me.effect(self.source)
        if at_risk and t.roll(me.id, 1, 6, self.source)[0] == _GOES_BERSERK:
            effects.begin(t, Effect(self.source, me.id, me.id))
        if t.state[me.id].effect(self.source):
            t.leave_to_gm(me.id, self.source, self.gm)
