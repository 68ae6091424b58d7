"""Frenzy, of the Path of the Berserker."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.features.classes._usable import Usable, own_run
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.records import BonusUse, Moment, Run
from turnlog_engine.fifth.rules import economy, effects, reactions
from turnlog_engine.fifth.state import Creature, Effect, State
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import freeze


class Frenzy(Usable):
    """Chosen as a rage begins: a bonus-action attack on later turns, then exhaustion."""

    power = Power("free", do=freeze([{"effect": []}]))
    optional_for = "cast"
    moments = ("acted", "changed")

    def plan(self, s: State, me: Creature, run: Run) -> Iterator[Refusal]:
        if not _just_raged(s, me) or me.effect(self.source):
            yield refuse("not-available", "as-rage-begins", who=me.id)

    def opt_in(self, s: State, me: Creature, subject: Run) -> Iterator[Refusal]:
        if subject.source != "rage":
            yield refuse("not-available", "as-rage-begins", who=me.id)

    def choices(self, t: Table, me: Creature, moment: Moment) -> Iterator[Choice]:
        run = own_run(me, moment)
        if run and run.source == "rage":
            yield reactions.action_choice(t, me, self.source, moment)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        run, frenzy = own_run(me, moment), me.effect(self.source)
        if run and self.source in run.using:
            effects.begin(t, Effect(self.source, me.id, me.id))
        elif frenzy and not me.effect("raging"):
            effects.end(t, frenzy, "expired")
            if not me.dead:
                effects.impose(t, me.id, "exhaustion")

    def bonus_uses(self, s: State, me: Creature) -> Iterator[BonusUse]:
        if me.effect(self.source) and not _just_raged(s, me):
            melee = (id_ for id_, weapon in s.book.weapons(s, me).items() if not weapon.ranged)
            yield BonusUse(self.source, "attack", tuple(melee))


def _just_raged(s: State, me: Creature) -> bool:
    return bool(me.effect("raging") and economy.has_done(s, me.id, "rage"))
