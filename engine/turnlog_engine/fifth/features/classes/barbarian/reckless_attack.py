"""Reckless Attack."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.records import Attack, Moment, Roll, Run
from turnlog_engine.fifth.rules import economy, powers, reactions
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import freeze

_TRAITS = [{"advantage": "attack melee weapon str own-turn"}, {"attackers": "advantage"}]
_HELPED = {"melee", "weapon", "str", "own-turn"}


class RecklessAttack(Usable):
    """Used before its turn's first attack, declared with that attack, or taken as its offer."""

    power = Power("free", do=freeze([{"effect": _TRAITS, "until": "my-turn-start"}]))
    optional_for = "attack"
    moments = ("attacked", "attacking")

    def plan(self, s: State, me: Creature, run: Run) -> Iterator[Refusal]:
        # At its offer, the attack in hand is paid for already.
        if me.effect(self.source) or _attacks_made(s, me) > bool(run.moment):
            yield refuse("not-available", "first-attack-only", who=me.id)

    def opt_in(self, s: State, me: Creature, subject: Attack) -> Iterator[Refusal]:
        if s.turn.who != me.id or (_attacks_made(s, me) and not me.effect(self.source)):
            yield refuse("not-available", "first-attack-only", who=me.id)

    def d20(self, s: State, me: Creature, roll: Roll) -> None:
        if roll.attack and self.source in roll.attack.using and roll.tags >= _HELPED:
            roll.advantage.append(self.source)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        attack = moment.subject if moment.name == "attacking" and moment.who == me.id else None
        if attack and self.source in attack.using and not me.effect(self.source):
            powers.perform(t, Run(me.id, self.source, self.power), self.power.do, (me.id,))

    def choices(self, t: Table, me: Creature, moment: Moment) -> Iterator[Choice]:
        if moment.name != "attacked" or moment.other != me.id or not moment.tags >= _HELPED:
            return
        roll: Roll = moment.subject
        choice = reactions.action_choice(t, me, self.source, moment)

        def take(verb: object) -> None:
            choice.take(verb)
            roll.advantage.append(self.source)

        if self.source not in roll.advantage:
            yield choice._replace(take=take)


def _attacks_made(s: State, me: Creature) -> int:
    return sum(economy.has_done(s, me.id, action) for action in ("attack", "multiattack"))
