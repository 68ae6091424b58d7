"""Overchannel, of the School of Evocation."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.features.classes._spell_parts import has_key, is_of_class
from turnlog_engine.fifth.features.classes._tally import count_use, tally
from turnlog_engine.fifth.features.classes._usable import own_run
from turnlog_engine.fifth.formula import Amount
from turnlog_engine.fifth.records import Damage, Moment, Part, Run
from turnlog_engine.fifth.rules import damage
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal


class Overchannel(Feature):
    """A wizard spell of level 1 to 5 deals its most. Each further use in a day hurts more."""

    optional_for = "cast"
    moments = ("acted",)

    def opt_in(self, s: State, me: Creature, subject: Run) -> Iterator[Refusal]:
        harms = has_key(subject.power.do, "damage", "darts") and is_of_class(me, subject, "wizard")
        if not harms or not 1 <= (subject.level or 0) <= 5:
            yield refuse("not-available", "unsuited-spell", what=subject.source, source=self.source)

    def damage_roll(self, s: State, me: Creature, damage: Damage) -> None:
        damage.maximized |= damage.run is not None and self.source in damage.run.using

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        run, earlier = own_run(me, moment), tally(me, self.source)
        if run is None or self.source not in run.using:
            return
        count_use(t, me, self.source, "long-rest")
        if earlier:
            part = Part("necrotic", self.source, Amount((((1 + earlier) * (run.level or 1), 12),)))
            backlash = Damage(me.id, self.source, {"damage"}, [part], me.id, irresistible=True)
            damage.deal(t, backlash, {me.id: ""})
