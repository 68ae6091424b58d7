"""What a combatant can do now, found by planning its candidates."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress
from operator import not_
from typing import Any

from attrs import frozen

from turnlog_engine.kernel.decide import plan_for
from turnlog_engine.kernel.fold import Fight
from turnlog_engine.kernel.plans import Plan
from turnlog_engine.kernel.ruleset import Candidate, Verb, first_refusal, refuse
from turnlog_events.base import Refusal
from turnlog_events.data import EMPTY, Data, FrozenDict, freeze
from turnlog_events.names import Names
from turnlog_events.records import Record
from turnlog_events.shapes import read

Way = dict[str, Any]
"""A way to fill a candidate in: a value for each key of its choices."""


@frozen(slots=False, eq=False, repr=False)
class Option(Record):
    """A template: `step`, with one of the listed values for each key of `choices`."""

    step: Data
    choices: Data = EMPTY
    refusal: Refusal | None = None
    """The rule in the way, if no way of filling it in is legal."""


@frozen(eq=False, repr=False)
class Preview(Record):
    """What a step would come to if nobody stepped in, worked out with no roll."""

    refusal: Refusal | None
    """The rule in its way, if any."""
    costs: Mapping[str, int]
    """What it would spend: parts of the turn, feet of `movement`, slots and uses."""
    targets: tuple[str, ...]
    """Those whom it would be aimed at, or catch in its area."""
    reach: int | None
    """How many feet it could reach, where that is limited."""
    squares: tuple[tuple[int, int], ...]
    """Those of its area, or of its way."""
    provokes: tuple[str, ...] = ()
    """Those who could strike at the mover on its way, of all whose place it knows."""
    ends: str | None = None
    """What its doer concentrates on, if it would end that."""


def preview(fight: Fight[Any], verb: Verb[Any], *, as_player: bool = False) -> Preview:
    """For a player, `fight` is the fight as that player knows it."""
    plan = plan_for(fight, verb)
    found: Iterable[Refusal] = plan.refusals
    if as_player and not found:
        found = fight.ruleset.players_objections(fight.state, verb)
    return Preview(first_refusal(fight.ruleset, found), *plan.prospect())


def options(fight: Fight[Any], who: str, kind: str | None = None) -> Iterator[Option]:
    """All of them, or those whose verb is `kind`."""
    ruleset, state = fight.ruleset, fight.state
    if kind is None:
        candidates: Iterable[Candidate] = ruleset.candidates(state, who)
    else:
        kind, verbs = read(str, kind), ruleset.verbs
        if kind not in verbs or verbs[kind].gm_only:
            kinds = [name for name, verb in verbs.items() if not verb.gm_only]
            kind = ruleset.names(state).choose(kind, kinds, "kind of step")
        candidates = ruleset.candidates_of_kind(state, who, kind)
    names = ruleset.names(state)
    return (sift(fight, who, each, names) for each in candidates)


def sift(fight: Fight[Any], who: str, candidate: Candidate, names: Names) -> Option:
    """The keys of a candidate are independent, so each is tried beside the best of the others."""
    ruleset, (keys, listed, alike) = fight.ruleset, candidate
    step = FrozenDict({"by": who, **keys})
    step = step if _is_frozen(*keys.values()) else freeze(step)
    if not listed:
        found = plan_for(fight, ruleset.candidate_verb(step, names)).refusals
        return Option(step, EMPTY, first_refusal(ruleset, found) if found else None)
    choices = {key: tuple(every) for key, every in listed.items()}
    choices = choices if _is_frozen(*choices.values()) else dict(freeze(choices))
    if () in choices.values():
        return _barred(step, choices, refuse("no-target"))
    best = {key: every[0] for key, every in choices.items()}
    verb = ruleset.candidate_verb(step | best, names)
    plan = plan_for(fight, verb)
    if plan.unable and set(verb.aims).issuperset(best):
        first = first_refusal(ruleset, plan.refusals)
        if first in plan.unable:
            return _barred(step, choices, first)
    trials = _Trials(fight, step, names, verb.aims, best, plan)
    tried = [(key, every) for key, every in choices.items() if key not in alike]
    fewest = len(plan.refusals)
    for key, every in tried:
        if fewest:
            counts = [*map(len, trials.vary(best, key, every))]
            fewest = min(counts)
            best = best | {key: every[counts.index(fewest)]}
    if fewest:
        return _barred(step, choices, trials.nearest())
    for key, every in tried:
        choices[key] = tuple(compress(every, map(not_, trials.vary(best, key, every))))
    return Option(step, FrozenDict(choices))


def _barred(step: Data, choices: Mapping[str, object], refusal: Refusal | None) -> Option:
    return Option(step, FrozenDict(dict.fromkeys(choices, ())), refusal)


def _is_frozen(*values: object) -> bool:
    """What can be hashed holds no list and no dict. That is quick to tell of many squares."""
    try:
        hash(values)
    except TypeError:
        return False
    return True


class _Trials:
    """The ways in which one candidate has been tried. Those that differ in aim share a plan."""

    def __init__(
        self,
        fight: Fight[Any],
        step: Data,
        names: Names,
        aims: tuple[str, ...],
        first_way: Way,
        first_plan: Plan[Any],
    ) -> None:
        self._fight, self._step, self._names, self._aims = fight, step, names, aims
        self._first_way, self._first_plan = first_way, first_plan
        self._varied: list[tuple[str, Way, list[Sequence[Refusal]]]] = []

    def vary(self, way: Way, key: str, values: Sequence[Any]) -> list[Sequence[Refusal]]:
        """The refusals of this way with each of these values for one of its keys."""
        way, rest = way | {key: values[0]}, values[1:]
        for varied, beside, refusals in self._varied:
            if varied == key and beside == way:
                return refusals
        plan = self._plan(way)
        found = plan.reaimed(key, rest) if rest and key in self._aims else None
        if found is None:
            found = [self._plan(way | {key: value}).refusals for value in rest]
        refusals = [plan.refusals, *found]
        self._varied.append((key, way, refusals))
        return refusals

    def nearest(self) -> Refusal:
        """Of several, the rule last in the order barred the way that came nearest to legal."""
        ruleset = self._fight.ruleset
        ways = [self._first_plan.refusals, *[each for *_, all_ in self._varied for each in all_]]
        firsts: dict[str, Refusal] = {}
        for each in ways:
            if first := each[0] if len(each) == 1 else first_refusal(ruleset, each):
                firsts.setdefault(first.rule, first)
        order = ruleset.refusal_order
        return firsts[max(firsts, key=lambda e: order.index(e) if e in order else len(order))]

    def _plan(self, way: Way) -> Plan[Any]:
        if way == self._first_way:
            return self._first_plan
        verb = self._fight.ruleset.candidate_verb(self._step | way, self._names)
        return plan_for(self._fight, verb)
