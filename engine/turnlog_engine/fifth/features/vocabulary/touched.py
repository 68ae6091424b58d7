"""`touched: [...]`: done to one who grabs or shoves it, or hits it in melee from within 5 feet."""

from turnlog_engine.fifth.feature import Table, settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.glossary import Do
from turnlog_engine.fifth.records import Attack, Moment, Run
from turnlog_engine.fifth.rules import powers
from turnlog_engine.fifth.state import Creature


@settings
class Touched(Word):
    shorthand = "do"
    moments = ("attack-over", "attacking")
    do: Do

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        attack: Attack | None = moment.subject
        if moment.name == "attacking":
            toucher, touches = moment.who, attack is None and moment.other == me.id
        else:
            hit = attack is not None and attack.outcome != "miss" and moment.who == me.id
            toucher, touches = moment.other, hit and {"melee", "close"} <= moment.tags
        # The blow that kills it is paid for too. Those that strike its corpse are not.
        warm = not me.dead or (attack is not None and attack.dealt > 0)
        if touches and warm and self.holds(t.state, me):
            run = Run(me.id, self.source, Power(), {f"source:{self.source}"}, moment=moment)
            powers.perform(t, run, self.do, (toucher,))
