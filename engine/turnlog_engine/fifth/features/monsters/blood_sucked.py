"""Having a stirge attached to one."""

from collections.abc import Iterator

import attrs

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.features.monsters.clung_to import ClungTo
from turnlog_engine.fifth.records import Damage, Intent, Moment
from turnlog_engine.fifth.rules import amounts, damage, effects
from turnlog_engine.fifth.state import Creature, Effect, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal

_DRAUGHT = "1d4 + 3 untyped"
_SATED = 10


class BloodSucked(ClungTo):
    """The stirge makes no attacks. It drinks as each of its turns begins, until it has had 10."""

    moments = ("moved", "changed", "turn-start")

    def bars_others(
        self, s: State, me: Creature, actor: Creature, intent: Intent
    ) -> Iterator[Refusal]:
        if self.effect and actor.id == self.effect.by and intent.what == "attack":
            yield refuse("not-available", "tied-up", who=actor.id, what=intent.on)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if moment.name != "turn-start":
            super().notice(t, me, moment)
        elif self.effect and moment.who == self.effect.by:
            self._drink(t, me, self.effect)

    def _drink(self, t: Table, me: Creature, effect: Effect) -> None:
        parts = amounts.parts(_DRAUGHT, self.source, me)
        draught = Damage(effect.by, self.source, {"damage"}, parts, me.id, irresistible=True)
        drunk = effect.values.get("amount", 0) + damage.deal(t, draught, {me.id: ""})
        if drunk >= _SATED:
            effects.end(t, effect, "used-up")
        elif me.id in t.state.creatures and effect in t.state[me.id].effects:
            effects.begin(t, attrs.evolve(effect, values=effect.values.set("amount", drunk)))
