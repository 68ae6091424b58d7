"""Hiding with a bonus action, and finding somewhere to do it."""

from collections.abc import Iterator

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.rules.rolls import hiding
from turnlog_engine.fifth.rules.senses import sight
from turnlog_engine.fifth.tactics.footwork import Footwork
from turnlog_engine.fifth.tactics.outlook import Outlook, Step
from turnlog_events.drafts import changed

HIDE = {"do": "hide", "as": "bonus"}
_FURTHEST_SHELTER = 15
"""From further it could not come out, shoot and go back in one turn."""


def in_the_open(view: Outlook) -> Iterator[Step]:
    """Where hiding is itself what takes it out of sight, that helps the attack which follows."""
    s, me = view.s, view.me
    if view.foes and not view.hidden and all(hiding.sees(s, foe, me) for foe in view.foes):
        yield HIDE


def after_striking(view: Outlook, feet: Footwork) -> Iterator[Step]:
    s, me = view.s, view.me
    if not any(hiding.sees(s, foe, me) for foe in view.foes):
        yield HIDE
    elif not view.engaged and (shelter := _shelter(view, feet)):
        yield from feet.to(shelter)


def _shelter(view: Outlook, feet: Footwork) -> Cell | None:
    """The nearest square that a wall hides from every foe."""
    s, me, walls = view.s, view.me, grid.walls(view.s, "sight")
    eyes = [foe.at for foe in view.foes if foe.at]
    if me.at is None or not eyes or not walls.segments:
        return None
    reach = min(feet.feet, _FURTHEST_SHELTER)
    # Lines are cheaper to try than ways, and most squares fail at the first.
    around = grid.footprint((me.at[0] - reach // 5, me.at[1] - reach // 5), 2 * (reach // 5) + 1)
    behind = set(around)
    for eye in eyes:
        behind = {at for at in behind if walls.part(eye, at)}
    for at in feet.within(reach) if behind else ():
        there = changed(me, at=at)
        if at in behind and all(sight.obstacle(s, foe, there) for foe in view.foes):
            return at
    return None
