"""The squares that a creature is shown as able to move to."""

from collections.abc import Callable

from turnlog_engine.fifth.battlefield.paths import Place
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.movement import movement
from turnlog_events.drafts import changed

FURTHEST_LISTED = 120
"""Feet of movement. A cloud that dashes could reach 58,000 squares, which nobody would read."""


def listed(s: Situation, me: Creature, mode: str, feet: int) -> list[Cell]:
    """Nearest first. If something such as fear forbids them all, one of the forbidden."""
    assert me.at
    ground, here = movement.ground(s, me, mode, paced=True), Place(me.at, me.height)
    hooks, feet = s.hooks(me, Feature.bars_path), min(feet, FURTHEST_LISTED)

    def costs(bars: Callable[[Place, Place], bool] | None) -> dict[Cell, int]:
        return ground.within(here, movement.diagonals(s, me), feet, bars)

    def forbids(mover: Creature, path: list[Cell]) -> bool:
        return any(refusal for hook in hooks for refusal in hook(s, mover, path))

    def is_allowed(square: Cell) -> bool:
        if forbids(me, [square]):
            return False
        route = movement.route(s, me, [square], me.height, mode, feet, paced=True)
        return not forbids(me, [place.at for place in route.places])

    shortest = costs(None)
    if not any(hook.__self__.minds_path(s, me) for hook in hooks):  # type: ignore[attr-defined]
        return list(shortest)
    # One search settles most squares. Only the doubtful few need a route of their own.
    stepwise = costs(lambda start, end: forbids(changed(me, at=start.at), [end.at]))

    def is_plain(at: Cell, cost: int) -> bool:
        """A bar may also go by the length of the whole way, and by its end."""
        return stepwise.get(at) == cost and not forbids(me, [at] * (cost // 5))

    allowed = [at for at, cost in shortest.items() if is_plain(at, cost) or is_allowed(at)]
    return allowed or list(shortest)[:1]


def out_of_pit(s: Situation, me: Creature, mode: str, feet: int) -> list[Cell]:
    """The squares of level ground that one who is in a pit can get to."""
    assert me.at
    ground, here = movement.ground(s, me, mode, paced=True), Place(me.at, me.height)
    ways = ground.search(here, None, 0, movement.diagonals(s, me), min(feet, FURTHEST_LISTED))
    ends = (way[-1] for _, way in ways)
    return [*dict.fromkeys(e.at for e in ends if not ground.floor(e.at) and not ground.sharing(e))]
