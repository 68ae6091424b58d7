"""Being under the precise control of one who dominates."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Intent, Moment
from turnlog_engine.fifth.rules import economy, effects
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal


class Controlled(Feature):
    """Its reaction costs its master's too. The control ends with the domination."""

    moments = ("attacking", "has-cast", "acted", "changed")

    def bars(self, s: State, me: Creature, intent: Intent) -> Iterator[Refusal]:
        master = self._master(s)
        if intent.what == "reaction" and master and not master.reaction:
            yield refuse("no-reaction", who=master.id)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        s, master = t.state, self._master(t.state)
        if self.effect and (master is None or me.hostile(master)):
            effects.end(t, self.effect, "nothing-held")
        elif master and master.reaction and s.turn.count(me.id, "reaction"):
            economy.pay(t, master.id, "reaction", self.source)

    def _master(self, s: State) -> Creature | None:
        return s.creatures.get(self.effect.by) if self.effect else None
