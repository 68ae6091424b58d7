"""Reckless."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.records import Attack, Intent, Moment, Roll, Run
from turnlog_engine.fifth.rules import powers, reactions
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import freeze

_TRAITS = [{"advantage": {"when": ["melee weapon own-turn"]}}, {"attackers": "advantage"}]
_HELPED = {"melee", "weapon", "own-turn"}
_POWER = Power(
    time="free",
    once_per_turn=True,
    do=(freeze({"effect": _TRAITS, "until": "my-turn-start"}),),
)


class Reckless(Feature):
    """Offered as its turn begins. It may also be declared before its action, or `using` it."""

    optional_for = "attack"
    moments = ("turn-start", "attacking")

    def actions(self, s: State, me: Creature) -> Iterator[tuple[str, Power]]:
        yield self.source, _POWER

    def bars(self, s: State, me: Creature, intent: Intent) -> Iterator[Refusal]:
        if (intent.what, intent.on) == ("free", self.source) and s.turn.count(me.id, "action"):
            yield refuse("not-available", "too-late", what=self.source)

    def opt_in(self, s: State, me: Creature, subject: Attack) -> Iterator[Refusal]:
        if not me.effect(self.source) and (s.turn.who != me.id or s.turn.count(me.id, "action")):
            yield refuse("not-available", "too-late", what=self.source)

    def d20(self, s: State, me: Creature, roll: Roll) -> None:
        opening = roll.attack and self.source in roll.attack.using and not me.effect(self.source)
        if opening and roll.tags >= _HELPED:
            roll.advantage.append(self.source)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        attack = moment.subject if moment.name == "attacking" and moment.who == me.id else None
        if attack and self.source in attack.using and not me.effect(self.source):
            powers.perform(t, Run(me.id, self.source, _POWER), _POWER.do, (me.id,))

    def choices(self, t: Table, me: Creature, moment: Moment) -> Iterator[Choice]:
        if moment.name == "turn-start" and moment.who == me.id and not me.incapacitated:
            yield reactions.action_choice(t, me, self.source, moment)
