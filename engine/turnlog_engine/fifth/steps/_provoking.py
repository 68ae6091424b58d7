"""Who could make an opportunity attack on a move that is only planned."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from turnlog_engine.fifth.battlefield import grid, presence
from turnlog_engine.fifth.battlefield.paths import Place
from turnlog_engine.fifth.hooks.records import Intent
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.attacks import grappling, weapons
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.movement import opportunity
from turnlog_engine.fifth.rules.senses import sight
from turnlog_events.drafts import changed

_GRIP = weapons.Grip(tags=("opportunity",))


def foes(
    s: Situation, me: Creature, way: Sequence[Place], mode: str, leaving: Collection[str]
) -> tuple[str, ...]:
    """In the order in which it would meet them. Those hidden from it are left out."""
    dragged = grappling.held_by(s, me.id, "grappled") if me.at else ()
    known = (s[who] for who in s.order if me.knows(who) != "unknown" and who not in dragged)
    able = [each for each in known if _could_react(s, each, me)]
    stops = [me, *(changed(me, at=at, height=height) for at, height in way)]
    found = (
        foe.id
        for before, after in (pairwise(stops) if me.at else [(me, me)])
        for foe in able
        for weapon in opportunity.reaches_left(s, foe, before, after, mode, named=not me.at)
        if (me.at or foe.id in leaving) and _could_strike(s, foe, before, weapon, mode)
    )
    return tuple(dict.fromkeys(found))


def _could_react(s: Situation, foe: Creature, me: Creature) -> bool:
    meets = foe.hostile(me) and presence.is_creature(me) and presence.share_a_plane(s, foe, me)
    return meets and not any(economy.objections(s, foe, "reaction", opportunity.NAME))


def _could_strike(s: Situation, foe: Creature, mover: Creature, weapon: str, mode: str) -> bool:
    """Of a foe whose senses and weapons are a secret, only what anyone can tell is asked."""
    if foe.secret:
        barred = any(economy.barred(s, foe, Intent("attack", weapon, mover.id)))
        if barred or "blinded" in foe.conditions or not grid.in_line(s, foe, mover):
            return False
    else:
        if weapons.plan(s, foe, mover, weapon, _GRIP)[1]:
            return False
        if mover is not s[mover.id]:
            others = foe.unseen.without(mover.id)
            unseen = others.set(mover.id, None) if sight.obstacle(s, foe, mover) else others
            foe = changed(foe, unseen=unseen)
    return not any(opportunity.unprovoked(s, foe, mover, mode))
