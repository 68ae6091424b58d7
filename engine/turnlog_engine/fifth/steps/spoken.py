"""What people say in a short line and a step has no key for: to shoot, to jump, to walk up to."""

from typing import Any

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.battlefield.paths import Place
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.rules.movement import destinations, movement
from turnlog_events.drafts import changed
from turnlog_events.errors import BadInput

_MODES = ("jump", "swim", "climb", "fly")
VERBS = {"shoot": "attack", "throw": "attack", **dict.fromkeys(_MODES, "move")}


def refined(s: Situation, word: str, step: dict[str, Any]) -> dict[str, Any]:
    """With what the word implies: a way of moving, or a weapon to shoot with or else to throw."""
    if word in _MODES:
        return {**step, "mode": word}
    weapons = s.book.weapons(s, s[step["by"]])
    if "with" not in step:
        flying = [id_ for id_, each in weapons.items() if each.range or each.ranged]
        flying.sort(key=lambda id_: weapons[id_].ranged != (word == "shoot"))
        if not flying:
            raise BadInput(f"{step['by']} has nothing to shoot or to throw")
        step = step | {"with": flying[0]}
    weapon = weapons.get(step["with"])
    return step | {"thrown": True} if weapon and not weapon.ranged else step


def approach(s: Situation, who: str, other: str) -> dict[str, Any]:
    """The move to the square beside another that is quickest to get to."""
    me, goal = movement.mover(s, s[who]), s[other]
    if me.at is None or goal.at is None:
        raise BadInput(
            f"{who if me.at is None else other} has no square: move so many feet instead"
        )
    if grid.near(s, me, goal):
        raise BadInput(f"{who} is beside {other} already")
    mode = movement.mode_here(s, me)
    ground, here = movement.ground(s, me, mode, paced=True), Place(me.at, me.height)
    # A square that is out of this turn's reach is still named, so that the rules say how far it is.
    for feet in (movement.most_feet(s, me, mode), destinations.FURTHEST_LISTED):
        costs = ground.within(
            here, movement.diagonals(s, me), min(feet, destinations.FURTHEST_LISTED)
        )
        beside = [at for at in costs if grid.near(s, changed(me, at=at), goal)]
        if beside:
            return {"move": list(min(beside, key=lambda at: (costs[at], _apart(at, here.at))))}
    raise BadInput(f"no way of up to {feet} ft leads {who} to a square beside {other}")


def _apart(one: tuple[int, int], other: tuple[int, int]) -> int:
    """Of two ways that cost the same, the straighter is taken."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
