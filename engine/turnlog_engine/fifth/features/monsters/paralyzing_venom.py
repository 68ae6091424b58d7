"""The venom of spiders, wasps and centipedes."""

from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.formula import ROUNDS
from turnlog_engine.fifth.glossary import Selector
from turnlog_engine.fifth.records import Moment, selects
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.state import Creature, Effect, Expiry


@settings
class ParalyzingVenom(Feature):
    """One whom it drops to 0 is stable, and for an hour poisoned and paralysed."""

    shorthand = "when"
    moments = ("dropping", "dropped")
    when: tuple[Selector, ...] = ("poison",)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if moment.other != me.id or not selects(self.when, moment.tags):
            return
        if moment.name == "dropping":
            moment.subject.damage.knocks_out = True
        elif not t.state[moment.who].dead:
            hour = Expiry("start", me.id, t.state.clock + ROUNDS["hour"])
            venom = Effect(self.source, moment.who, me.id, 0, ("poisoned", "paralyzed"), (), hour)
            effects.begin(t, venom)
