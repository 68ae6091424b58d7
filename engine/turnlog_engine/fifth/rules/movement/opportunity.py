"""Opportunity attacks."""

import math
from collections.abc import Collection, Iterator
from typing import Any

from turnlog_engine.fifth.battlefield import grid, presence
from turnlog_engine.fifth.formats.glossary import UNARMED
from turnlog_engine.fifth.hooks.edition import Rule
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.economy import economy, reaction_attack
from turnlog_engine.fifth.rules.movement import burrowing
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal

NAME = "opportunity-attack"


class Seizing(Rule):
    """What an opportunity attack needs to know of grapples and shoves."""

    strikes: bool
    """Whether each is an unarmed strike, and so can be made wherever one can."""


def provoke(
    t: Table,
    before: Creature,
    after: Creature,
    mode: str,
    leaving: Collection[str] = (),
    *,
    dragged: Collection[str] = (),
) -> None:
    """Just before a step. With no map, `leaving` names those whose reach it leaves."""
    for who in t.asking_order(t.state.order):
        s, foe, mover = t.state, t.state.creatures.get(who), t.state.creatures.get(before.id)
        if mover is None or mover.status != "up":
            return
        if foe is None or who in dragged or not foe.hostile(mover):
            continue
        left = reaches_left(s, foe, before, after, mode, named=who in leaving)
        if not left or not presence.is_creature(mover) or not presence.share_a_plane(s, foe, mover):
            continue
        _offer(t, foe, mover, left, mode)


def _offer(t: Table, foe: Creature, mover: Creature, left: list[str], mode: str) -> None:
    s = t.state
    melee = _melee(s, foe)
    saddle, longest = s.saddles.get(mover.id), max(melee.values())
    choices = [
        attack_choice(t, foe, mover, id_, mode, unlikely=melee[id_] < longest, aim=aim)
        for aim in (mover.id, *([saddle.on] if saddle else []))
        for id_ in left
    ]
    # One who answers with a bow, or with what it does not carry, is told just that.
    named = (e.get("with") for e in t.open_responses if e["by"] == foe.id and "attack" in e)
    others = (id_ for id_ in named if id_ and id_ not in melee)
    choices += [attack_choice(t, foe, mover, id_, mode, unlikely=False) for id_ in others]
    if s.rule(Seizing).strikes and any(e.step["with"] == UNARMED for e in choices):
        choices += [_wrestling(t, foe, mover, what, mode) for what in ("grapple", "shove")]
    for hook in s.hooks(foe, Feature.opportunities):
        choices += hook(t, foe, mover, mode)
    t.offer(foe.id, "leaving-reach", choices, who=mover.id)


def reaches_left(
    s: Situation, foe: Creature, before: Creature, after: Creature, mode: str, *, named: bool
) -> list[str]:
    """The foe's weapons whose reach a step leaves: all of them, if the mover has `named` it."""
    if foe.dead:
        return []
    if named:
        return sorted(_melee(s, foe), key=UNARMED.__eq__)
    near = grid.distance(s, foe, before)
    if near is None or near > _longest_reach(s, foe):
        return []
    # To go under the ground is to leave everyone's reach.
    far = math.inf if mode == burrowing.MODE else grid.distance(s, foe, after) or 0
    left = [id_ for id_, reach in _melee(s, foe).items() if near <= reach < far]
    return sorted(left, key=UNARMED.__eq__)


def _longest_reach(s: Situation, foe: Creature) -> int:
    """It is asked of every foe at every square, so it is kept unless a feature gives weapons."""
    index = s.book.index(foe.kit)
    if "longest-reach" not in index or Feature.weapons in index:
        index["longest-reach"] = max(_melee(s, foe).values(), default=0)
    longest: int = index["longest-reach"]
    return longest


def _melee(s: Situation, foe: Creature) -> dict[str, int]:
    """The reach of each. One whose weapons are a secret is taken to have the usual."""
    if foe.secret:
        return {UNARMED: 5}
    return {id_: each.reach for id_, each in s.book.weapons(s, foe).items() if not each.ranged}


def attack_choice(
    t: Table,
    foe: Creature,
    mover: Creature,
    weapon: str,
    mode: str,
    *,
    unlikely: bool,
    aim: str = "",
) -> Choice:
    """`aim` is whom it strikes, which may be the mover's rider."""

    def limits(verb: Any) -> Iterator[Refusal]:
        held = t.state.book.weapons(t.state, foe).get(weapon)
        if verb.thrown or verb.as_ or (held and held.ranged):
            yield refuse("not-available", "melee-only", who=foe.id)
        yield from unprovoked(t.state, foe, mover, mode)

    target = aim or mover.id
    return reaction_attack.choice(
        t, foe.id, target, weapon, source=NAME, tag="opportunity", limits=limits, unlikely=unlikely
    )


def _wrestling(t: Table, foe: Creature, mover: Creature, what: str, mode: str) -> Choice:
    def objections(verb: Any) -> Iterator[Refusal]:
        s = t.state
        yield from economy.objections(s, s[foe.id], "reaction", NAME)
        yield from verb.hindrances(s)
        yield from unprovoked(s, foe, mover, mode)

    def take(verb: Any) -> None:
        economy.pay(t, foe.id, "reaction", NAME, what)
        verb.act(t)

    return Choice(NAME, {what: mover.id}, take, objections, unlikely=True)


def unprovoked(s: Situation, foe: Creature, mover: Creature, mode: str) -> Iterator[Refusal]:
    if not foe.sees(mover):
        yield refuse("must-see", who=foe.id, target=mover.id)
    slips = s.is_(mover, "no-provoke") or (mode == "fly" and s.is_(mover, "flyby"))
    disengaged = economy.has_done(s, mover.id, "disengage") and not s.is_(foe, "ignores-disengage")
    if slips or disengaged:
        yield refuse("disengaged", who=mover.id)
