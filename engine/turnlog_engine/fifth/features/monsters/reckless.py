"""Reckless."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.records import Intent, Moment
from turnlog_engine.fifth.rules import reactions
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import freeze

_TRAITS = [{"advantage": {"when": ["melee weapon own-turn"]}}, {"attackers": "advantage"}]
_POWER = Power(
    time="free",
    once_per_turn=True,
    do=(freeze({"effect": _TRAITS, "until": "my-turn-start"}),),
)


class Reckless(Feature):
    """Offered as its turn begins. It may also be declared, before its action."""

    moments = ("turn-start",)

    def actions(self, s: State, me: Creature) -> Iterator[tuple[str, Power]]:
        yield self.source, _POWER

    def bars(self, s: State, me: Creature, intent: Intent) -> Iterator[Refusal]:
        if (intent.what, intent.on) == ("free", self.source) and s.turn.count(me.id, "action"):
            yield refuse("not-available", "too-late", what=self.source)

    def choices(self, t: Table, me: Creature, moment: Moment) -> Iterator[Choice]:
        if moment.who == me.id and not me.incapacitated:
            yield reactions.action_choice(t, me, self.source, moment)
