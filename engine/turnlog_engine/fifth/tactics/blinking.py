"""When a teleport is worth its cost, and where it leads."""

import itertools
from collections.abc import Iterator

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.rules.attacks import grappling
from turnlog_engine.fifth.tactics.aims import Aim
from turnlog_engine.fifth.tactics.footwork import Footwork
from turnlog_engine.fifth.tactics.outlook import Outlook
from turnlog_engine.fifth.tactics.repertoire import Deed
from turnlog_events.drafts import changed

_OUT_OF_BONDS = 0.7
_OUT_OF_REACH = 0.4
_INTO_REACH = 0.4
"""Each is a share of a turn."""
_FAR_ENOUGH = 40
_MOST_TRIED = 3


def aims(view: Outlook, feet: Footwork, deed: Deed, range_: int) -> Iterator[Aim]:
    """`range_` is how far from its foes it does its best, or 0 for one who fights hand to hand."""
    me = view.me
    held = bool(me.effects and grappling.holds(me))
    if held and (range_ or "restrained" in me.conditions):
        share = _OUT_OF_BONDS
    elif range_ and view.engaged:
        share = _OUT_OF_REACH
    elif not range_ and deed.time != "action" and _is_stranded(view, feet, deed.reach):
        share = _INTO_REACH
    else:
        return
    if me.at is None:
        yield Aim(share * view.turn, {})
    elif view.foes:
        squares = _away(view, deed.reach, range_) if range_ else _beside(view, deed.reach)
        for at in itertools.islice(filter(feet.is_fit, squares), _MOST_TRIED):
            yield Aim(share * view.turn, {"point": at})


def _is_stranded(view: Outlook, feet: Footwork, reach: int) -> bool:
    """Whether the nearest foe is beyond what it can walk, and within what it can teleport."""
    return bool(view.foes) and feet.feet + 5 < view.gaps[view.foes[0].id] <= reach + 5


def _beside(view: Outlook, reach: int) -> Iterator[Cell]:
    s, me, foe = view.s, view.me, view.foes[0]
    if foe.at:
        span, (x, y) = me.kit.span, foe.at
        for at in grid.footprint((x - span, y - span), foe.kit.span + span + 1):
            there = changed(me, at=at, height=0)
            if grid.near(s, me, there, reach) and grid.near(s, there, foe):
                yield at


def _away(view: Outlook, reach: int, range_: int) -> Iterator[Cell]:
    """Furthest from the foes first, of the squares from which it can still strike the nearest."""
    s, me = view.s, view.me
    assert me.at
    (x, y), most = me.at, min(reach, _FAR_ENOUGH) // 5
    ways = itertools.product({most, most * 2 // 3, most // 2}, grid.HEADINGS.values())
    ranked = []
    for steps, (dx, dy) in ways:
        there = changed(me, at=(x + dx * steps, y + dy * steps), height=0)
        ranked.append((min(grid.distance(s, there, foe) or 0 for foe in view.foes), there))
    for gap, there in sorted(ranked, key=lambda each: (-each[0], each[1].at)):
        seen = gap > 5 and grid.near(s, me, there, reach)
        if there.at and seen and grid.near(s, there, view.foes[0], range_):
            yield there.at
