"""From a declaration to its events."""

from collections.abc import Mapping, Sequence
from typing import Any

import attrs

from turnlog_engine.kernel.attempts import Attempt
from turnlog_engine.kernel.fold import Fight
from turnlog_engine.kernel.offers import Suspended
from turnlog_engine.kernel.plans import Plan, impossible
from turnlog_engine.kernel.ruleset import Reason, Verb, first_refusal, overt, refuse
from turnlog_engine.kernel.steps import End, Standing, Step
from turnlog_engine.kernel.table import Barred, Inputs, StandIn, Table
from turnlog_events import core
from turnlog_events.base import Event, Refusal
from turnlog_events.errors import BadInput


@attrs.define(eq=False, repr=False)
class Decision:
    events: tuple[Event, ...]
    """From the `Declared` event on. The last is `Offered` if the declaration waits."""
    fight: Fight[Any]
    unused_dice: Mapping[str, Mapping[str, Sequence[int]]]
    passed_over: Mapping[int, Sequence[Reason]]
    barred: Sequence[Barred]
    rolled_in_secret: bool


def plan_for(fight: Fight[Any], verb: Verb[Any]) -> Plan[Table[Any]]:
    """The one judgement of a declaration. `decide`, the options and the previews all read it."""
    if fight.offer:
        return impossible(refuse("offer-pending", final=True, who=fight.offer.holder))
    if fight.ended:
        return impossible(refuse("ended", final=True))
    return verb.plan(fight.state)


def foreseen(known: Fight[Any], verb: Verb[Any]) -> Sequence[Refusal]:
    """What bars a player's declaration in the fight as that player knows it."""
    found = plan_for(known, verb).refusals
    return found or list(known.ruleset.players_objections(known.state, verb))


def decide(
    fight: Fight[Any], step: Step, inputs: Inputs, stand_in: StandIn | None = None
) -> Decision:
    """Pure: the same fight, step and inputs always give the same events."""
    outcome = step.overrule.outcome if step.overrule else None
    table = Table(fight, inputs, step.dice, step.responses, outcome, stand_in)
    table.cause = table.emit(core.Declared(step.data, inputs.live)).n
    plan = plan_for(fight, step.verb)
    standing, attempt = plan.refusals, None
    if step.player and not step.overrule:
        known = fight._replace(state=fight.ruleset.mask(fight.state, step.player))
        attempt = Attempt(step.player, known.state, standing)
        standing = _refusing(known, step.verb, standing)
    binding = [each for each in standing if each.final] if step.overrule else standing
    try:
        if binding:
            table.emit(core.Refused(first_refusal(fight.ruleset, binding) or binding[0]))
        else:
            if step.overrule:
                rules = tuple(dict.fromkeys(each.rule for each in standing))
                table.emit(core.Overruled(step.overrule.reason, rules, step.overrule.outcome))
            if attempt:
                table.begin_attempt(step.data.get("by", ""), attempt)
            _perform(table, step.verb, plan)
        if table.open_responses:
            table.close_responses()
    except RecursionError:
        raise BadInput("effects set each other off without end: check their triggers") from None
    except Suspended:
        unused = {}
    else:
        unused = table.typed.unused() if table.typed else {}
    events, secretly = tuple(table.events), table.rolled_in_secret
    return Decision(events, table.fight(), unused, table.passed_over, table.barred, secretly)


def _refusing(known: Fight[Any], verb: Verb[Any], true: Sequence[Refusal]) -> Sequence[Refusal]:
    """What a player is refused by, where `true` would refuse the GM."""
    if true:
        return foreseen(known, verb) or overt(known.ruleset, verb, true)
    # A player's state lacks some of what makes a step legal, such as an action that a foe lends.
    return list(known.ruleset.players_objections(known.state, verb))


def _perform(table: Table[Any], verb: Verb[Any], plan: Plan[Table[Any]]) -> None:
    if type(verb) is Standing:
        table.emit(core.OrderGiven(verb.by, verb.standing, verb.order))
    elif type(verb) is End:
        table.emit(core.Ended())
    else:
        plan.perform(table)
        table.ruleset.conclude(table)
