"""`parting: [...]`: what is done, to its bearer, when its effect ends."""

from turnlog_engine.fifth.feature import Table, settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.glossary import Do
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import effects, powers
from turnlog_engine.fifth.state import Creature


@settings
class Parting(Word):
    shorthand = "do"
    do: Do
    expired: bool = False
    """Whether it is only for an effect that has run its whole time."""

    def ended(self, t: Table, me: Creature, why: str) -> None:
        effect = self.effect
        if effect is None or not self.holds(t.state, me) or (self.expired and why != "expired"):
            return
        if effect.held:
            # What follows may hurt its maker, who has nothing left to concentrate on.
            effects.release_if_idle(t, effect.by, why)
        tags = {f"source:{self.source}", *(() if effect.level is None else ("spell", "magical"))}
        maker = effect.by if effect.by in t.state.creatures else me.id
        run = Run(maker, self.source, Power(), tags, dict(effect.values), level=effect.level)
        run.effect, run.point = effect, me.at
        powers.perform(t, run, self.do, (me.id,))
