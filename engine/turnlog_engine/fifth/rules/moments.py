"""Telling features that something is happening, and offering what they allow."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.rules import reactions
from turnlog_engine.fifth.state import Creature
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.data import EMPTY

SOMEONE = "someone"


def announce(
    t: Table,
    name: str,
    who: str,
    other: str = "",
    subject: Any = None,
    still: Callable[[], bool] = lambda: True,
    facts: Mapping[str, Any] = EMPTY,
) -> None:
    """Features notice it, then each holder is asked in initiative order, while it `still` is so."""
    # Most moments have no listener, and the memo of `listeners` tells so without a call.
    if t.open_responses or (t.state.memo.get(name) != () and t.state.listeners(name)):
        _hear(t, Moment(name, who, other, subject), still, facts)


def _hear(t: Table, moment: Moment, still: Callable[[], bool], facts: Mapping[str, Any]) -> None:
    listeners = t.state.listeners(moment.name)
    for who, feature in listeners:
        if moment.who in t.state.creatures and feature in _features(t, who, moment):
            feature.notice(t, t.state[who], moment)
    holders = {who for who, _ in listeners} | {each["by"] for each in t.open_responses}
    for who in t.asking_order(t.state.order):
        if who in holders and {who, moment.who} <= t.state.creatures.keys() and still():
            me = t.state[who]
            choices = [
                choice
                for feature in _features(t, who, moment)
                for choice in feature.choices(t, me, moment)
            ]
            choices += _lacking(t, me, moment)
            named = {"who": _known(me, moment.who), "other": _known(me, moment.other)}
            named |= _own_dice(moment) if choices and who == moment.who else {}
            t.offer_each(who, moment.name, choices, **named, **facts)


def _own_dice(moment: Moment) -> dict[str, str]:
    """What it has just rolled, which it needs for deciding, and which is not in the story yet."""
    rolled = moment.subject
    if moment.name == "d20-rolled" and rolled.faces:
        return {"shows": str(rolled.natural)}
    if moment.name == "damage-rolled":
        faces = (face for part in rolled.parts for term in part.terms for face in term.faces)
        return {"shows": ", ".join(map(str, faces))}
    return {}


def _features(t: Table, who: str, moment: Moment) -> tuple[Feature, ...]:
    me = t.state.creatures.get(who)
    found: tuple[Feature, ...] = t.state.book.index(me.kit).get(moment.name, ()) if me else ()
    return found


def _known(me: Creature, other: str) -> str:
    return other if other and me.knows(other) != "unknown" else SOMEONE


def _lacking(t: Table, me: Creature, moment: Moment) -> Iterator[Choice]:
    """What it means to answer with and does not have, so that the answer is told just that."""
    s, book = t.state, t.state.book
    for response in t.open_responses:
        spell, name = response.get("cast"), response.get("use", "")
        if response["by"] != me.id:
            continue
        if spell and reactions.is_triggered(s, me, book.library.spell(spell), moment):
            if spell not in book.spells(s, me):
                choice = reactions.spell_choice(t, me, spell, "", moment)
                yield choice._replace(variants=())
        elif name in book.library.ids("features") and name not in book.sources(me.kit):
            refusal = refuse("not-available", who=me.id, what=name)
            if book.library.is_bare(name) and any(
                moment.name in feature.moments and any(feature.choices(t, me, moment))
                for feature in book.traits((name,), name)
            ):
                yield Choice(name, {"use": name}, _never, lambda verb, no=refusal: [no], ())  # type: ignore[misc]


def _never(verb: object) -> None:
    raise AssertionError("a barred choice was taken")
