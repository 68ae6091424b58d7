"""Telling features that something is happening, and offering what they allow."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar, TypeVarTuple

import attrs

from turnlog_engine.fifth.hooks.feature import Feature, Listener
from turnlog_engine.fifth.hooks.listening import Moment
from turnlog_engine.fifth.hooks.rulebook import SheetFeatures
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse

M = TypeVar("M", bound=Moment)
Fields = TypeVarTuple("Fields")
SOMEONE = "someone"


def announce(t: Table, kind: Callable[[*Fields], M], *fields: *Fields) -> M | None:
    """Features notice it, and then each who may answer it is asked, in initiative order.

    Nobody listens at most moments, so one is only made of its fields, and returned, if need be.
    """
    if kind in t.state.memo and not t.open_responses:
        return None
    moment = kind(*fields)
    listeners = t.state.listeners(moment.id)
    if not listeners:
        t.state.memo[kind] = "unheard"
    if listeners or t.open_responses:
        _tell(t, moment, listeners)
    return moment


def _tell(t: Table, moment: Moment, listeners: Iterable[tuple[str, Listener]]) -> None:
    whose, holders = moment.whose, set()
    for who, each in listeners:
        holders.add(who)
        if not each.offers and whose in t.state.creatures and each in _listeners(t, who, moment):
            each.method(t, t.state[who], moment)
    if t.open_responses:
        holders.update([each["by"] for each in t.open_responses])
    for who in t.asking_order(_seated(t.state, whose)):
        if who not in holders:
            continue
        me = t.state.creatures.get(who)
        if me and whose in t.state.creatures and moment.is_open(t.state):
            choices = _choices(t, me, _listeners(t, who, moment), moment)
            if t.open_responses:
                choices += [*_by_their_options(t, me, choices), *_lacking(t, me, moment)]
            if choices:
                named = {"who": known_as(me, whose), "other": known_as(me, moment.other)}
                t.offer_each(who, moment.id, choices, **named, **moment.facts(who))


def _seated(s: Situation, whose: str) -> tuple[str, ...]:
    """While initiative is rolled, those who have no place in the order yet come after it."""
    if whose in s.order:
        return s.order
    waiting = (e.id for e in s.living() if e.id not in s.order and not e.sheet.thing)
    return (*s.order, *waiting)


def known_as(me: Creature, other: str) -> str:
    return other if other and me.knows(other) != "unknown" else SOMEONE


def _listeners(t: Table, who: str, moment: Moment) -> tuple[Listener, ...]:
    """As they are now: an earlier listener may have ended the effect that one comes from."""
    me = t.state.creatures.get(who)
    found: tuple[Listener, ...] = t.state.book.index(me.kit).get(moment.id, ()) if me else ()
    return found


def _choices(t: Table, me: Creature, listeners: Iterable[Listener], moment: Moment) -> list[Choice]:
    choices: list[Choice] = []
    for each in listeners:
        if each.offers and each.moment == moment.id:
            choices += each.method(t, me, moment)
    return choices


def _by_their_options(t: Table, me: Creature, choices: list[Choice]) -> Iterator[Choice]:
    """A response may name the option alone: `use: trip`, for Cunning Strike's `choice: trip`."""
    named = {each.get("use") for each in t.open_responses if each["by"] == me.id}
    for choice in (each for each in choices if "use" in each.step and not each.named_only):
        for keys in ({**choice.step, **variant} for variant in choice.variants):
            if "choice" in keys and keys["choice"] in named:
                yield _as_its_option(choice, keys["choice"])


def _as_its_option(choice: Choice, option: str) -> Choice:
    def whole(verb: Any) -> Any:
        return attrs.evolve(verb, **{**choice.step, "choice": option})

    return Choice(
        choice.name,
        {"use": option},
        lambda verb: choice.take(whole(verb)),
        lambda verb: choice.objections(whole(verb)),
        variants=(),
    )


def _lacking(t: Table, me: Creature, moment: Moment) -> Iterator[Choice]:
    """What it means to answer with and does not have, so that the answer is told just that."""
    s, book = t.state, t.state.book

    def would_offer(features: Iterable[Feature]) -> list[Choice]:
        return _choices(t, me, (e for feature in features for e in feature.listeners()), moment)

    for response in (each for each in t.open_responses if each["by"] == me.id):
        spell, name = response.get("cast"), response.get("use", "")
        if spell and spell not in book.spells(s, me):
            unknown = s.rule(SheetFeatures).of_spell(spell, s.library(me))
            yield from (choice._replace(variants=()) for choice in would_offer([unknown]))
        elif name and name in book.library.ids("features") and name not in book.sources(me.kit):
            refusal = refuse("not-available", who=me.id, what=name)
            if book.library.is_bare(name) and would_offer(book.traits((name,), name)):
                yield Choice(name, {"use": name}, _never, lambda verb, no=refusal: [no], ())  # type: ignore[misc]


def _never(verb: object) -> None:
    raise AssertionError("a barred choice was taken")
