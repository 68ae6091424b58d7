"""Being in another form."""

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Moment, Taking
from turnlog_engine.fifth.rules import effects, forms
from turnlog_engine.fifth.state import Creature
from turnlog_events.base import Term

_CARRIED = "carried-over"


class Transformed(Feature):
    """It reverts if it dies, or if the form runs out of hit points; the excess carries over."""

    moments = ("dropping", "died")

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if self.effect is None or moment.who != me.id:
            return
        if moment.name == "died":
            effects.end(t, self.effect, "died")
        elif not me.hp and "true_hp" in self.effect.data:
            effects.end(t, self.effect, "zero-hit-points")
            _carry_over(t, t.state[me.id], moment.subject)

    def ended(self, t: Table, me: Creature, why: str) -> None:
        if self.effect:
            forms.revert(t, me, self.effect)


def _carry_over(t: Table, me: Creature, taking: Taking) -> None:
    """It is still the one portion: it has met its defences, and asks for one concentration save."""
    excess, damage = taking.excess, taking.damage
    taking.excess = max(excess - me.hp, 0)
    taking.outright = taking.excess >= me.max_hp
    if excess:
        parts = (ev.TypedDamage(damage.parts[0].type, excess, (Term(_CARRIED, excess),)),)
        hp = max(me.hp - excess, 0)
        t.emit(ev.Damaged(me.id, damage.by, damage.source, parts, excess, hp, rule=_CARRIED))
