"""Answering offers: reactions, riders on a hit, and legendary and lair actions."""

from collections.abc import Iterator

from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.hooks.moments import BetweenTurns, D20Rolled, LairCount
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.tactics import aims, repertoire
from turnlog_engine.fifth.tactics.appraising import Worth
from turnlog_engine.fifth.tactics.outlook import Outlook, Step
from turnlog_engine.fifth.tactics.repertoire import Deed
from turnlog_engine.fifth.vocabulary.traits.triggers.surrounds import Surrounds
from turnlog_events.core import Offered

OWN_MOMENTS = (BetweenTurns.id, LairCount.id)
"""At these it acts by itself, and what it does has to be worth something."""
_BLOWS = ("attacked", "hit", "taking-damage")
"""A reaction at these that harms nobody protects the one who is struck."""
_POOR_FACE = 10
_UNJUDGED = 0.01


def answer(view: Outlook, offer: Offered) -> Step | None:
    if offer.moment in OWN_MOMENTS:
        valued = list(_own_deeds(view, offer))
    else:
        valued = [(_reaction(view, offer, each), each) for each in offer.choices]
    # Of equal choices the first is taken, which is the cheapest.
    value, best = max(valued, key=lambda each: each[0], default=(0, None))
    return best if value > 0 else None


def _strike(view: Outlook, choice: Step) -> float:
    foe = next((each for each in view.foes if each.id == choice["attack"]), None)
    deeds = (e for e in repertoire.strikes(view.s, view.me) if e.name == choice.get("with"))
    return max((view.harm(each, foe) for each in deeds), default=_UNJUDGED) if foe else 0


def _own_deeds(view: Outlook, offer: Offered) -> Iterator[tuple[float, Step]]:
    """The aims that an offer lists are only examples, so it finds its own among those targets."""
    weighed = set()
    for choice in offer.choices:
        if "attack" in choice:
            yield _strike(view, choice), choice
        elif (name := choice.get("cast") or choice.get("use")) not in weighed:
            weighed.add(name)
            alike = (e for e in offer.choices if name in (e.get("cast"), e.get("use")))
            listed = {who for each in alike for who in each.get("targets", ())}
            for deed in _deeds(view, choice):
                for aim in aims.of(view, deed):
                    fit = not listed or listed.issuperset(aim.keys.get("targets", ()))
                    if fit and aim.toward is None:
                        yield aim.value - deed.price, {"by": view.me.id, **deed.step, **aim.keys}


def _deeds(view: Outlook, choice: Step) -> list[Deed]:
    s, me = view.s, view.me
    if known := s.book.spells(s, me).get(choice.get("cast", "")):
        return repertoire.spell(s, me, choice["cast"], known, None)
    if found := s.book.actions(s, me).get(choice.get("use", "")):
        return repertoire.action(s, me, choice["use"], *found)
    return []


def _reaction(view: Outlook, offer: Offered, choice: Step) -> float:
    """What the rules offer is there to be used, unless it would serve the wrong side."""
    if "attack" in choice:
        return _strike(view, choice)
    s, power = view.s, _power(view, choice)
    aimed = [s[who] for who in choice.get("targets", ()) if who in s.creatures]
    harmful = power and any(each.harmful for each in s.book.operations(power.do))
    if harmful and not all(each.hostile(view.me) for each in aimed):
        return 0
    struck = s.creatures.get(offer.facts.get("who", "")) if offer.moment in _BLOWS else None
    if struck and struck.hostile(view.me) and power and power.time == "reaction" and not harmful:
        return 0
    worths = [each.worth for each in _deeds(view, choice)] if aimed else []
    if any(each.splash and view.splashes(each, aimed[0]) for each in worths):
        return 0
    if power and power.spends and _is_redundant(worths, aimed):
        return 0
    if power and power.concentration and view.me.concentration:
        return 0
    if power and power.area and harmful:
        ways = (aim for each in _deeds(view, choice) for aim in aims.of(view, each))
        return max((aim.value for aim in ways if not aim.keys and not aim.toward), default=0)
    if offer.moment == D20Rolled.id and not _is_worth_changing(view, offer, power):
        return 0
    return _UNJUDGED


def _is_redundant(worths: list[Worth], aimed: list[Creature]) -> bool:
    """Whether all that it would do is to hinder those who are helpless already."""
    only_hinders = worths and all(each.hinders and not each.damage for each in worths)
    return bool(only_hinders) and all(each.incapacitated for each in aimed)


def _power(view: Outlook, choice: Step) -> Power | None:
    s, me = view.s, view.me
    if "cast" in choice:
        return s.library(me).spell(choice["cast"])
    if found := s.book.actions(s, me).get(name := choice.get("use", "")):
        return found[0]
    # With no map, one with an aura is asked whom that reaches.
    auras = (e for e in s.book.index(me.kit)["features"] if isinstance(e, Surrounds))
    return next((Power(do=each.do) for each in auras if each.source == name), None)


def _is_worth_changing(view: Outlook, offer: Offered, power: Power | None) -> bool:
    """A roll of its own that has failed or looks poor; or an attack of a foe's."""
    asked = (word for each in (power.trigger if power else ()) for word in each.when)
    if any("failed" in each.split() for each in asked):
        return True
    if "shows" in offer.facts:
        return int(offer.facts["shows"]) <= _POOR_FACE
    roller = view.s.creatures.get(offer.facts.get("who", ""))
    return bool(power and roller and roller.hostile(view.me) and offer.facts["kind"] == "attack")
