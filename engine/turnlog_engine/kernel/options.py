"""What a combatant can do now, found by putting its candidates to the code that refuses."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from turnlog_engine.kernel.decide import objections
from turnlog_engine.kernel.fold import Fight
from turnlog_engine.kernel.ruleset import Candidate, refuse
from turnlog_engine.kernel.steps import first_refusal, read_verb
from turnlog_events.base import Refusal
from turnlog_events.data import EMPTY, Data, FrozenDict, freeze
from turnlog_events.records import frozen


@frozen
class Option:
    """A template: `step`, with one of the listed values for each key of `choices`."""

    step: Data
    choices: Data = EMPTY
    refusal: Refusal | None = None
    """The rule in the way, if no way of filling it in is legal."""


def options(fight: Fight[Any], who: str) -> Iterator[Option]:
    for candidate in fight.ruleset.candidates(fight.state, who):
        yield sift(fight, who, candidate)


def sift(fight: Fight[Any], who: str, candidate: Candidate) -> Option:
    """The keys of a candidate are independent, so each is tried beside one legal filling."""
    ruleset, names = fight.ruleset, fight.ruleset.names(fight.state)
    step = {"by": who, **candidate.step}

    def refusal_of(filling: Mapping[str, Any]) -> Refusal | None:
        verb = read_verb(ruleset.verbs, step | dict(filling), names)
        return first_refusal(ruleset, objections(fight, verb))

    tried: dict[str, Sequence[Any]] = {
        key: values[:1] if key in candidate.alike else values
        for key, values in candidate.choices.items()
    }
    refusals = []
    for values in itertools.product(*tried.values()):
        filling = dict(zip(tried, values, strict=True))
        refusal = refusal_of(filling)
        if refusal is None:
            legal = {
                key: list(every)
                if key in candidate.alike
                else [value for value in every if not refusal_of(filling | {key: value})]
                for key, every in candidate.choices.items()
            }
            return Option(freeze(step), freeze(legal))
        refusals.append(refusal)
    # Of several, the rule last in the order barred the filling that came nearest to legal.
    rank = {rule: place for place, rule in enumerate(ruleset.refusal_order)}
    nearest = max(refusals, key=lambda each: rank.get(each.rule, len(rank)), default=None)
    none_legal = FrozenDict(dict.fromkeys(candidate.choices, ()))
    return Option(freeze(step), none_legal, nearest or refuse("no-target"))
