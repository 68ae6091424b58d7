"""The declarations that a combatant has, for the kernel to sift into options."""

from collections.abc import Iterator
from typing import Any

from turnlog_engine.kernel.ruleset import Candidate
from turnlog_engine.phases.state import State
from turnlog_engine.phases.stats import BACKSTAB, VULNERABLE_SPOT, sides_of
from turnlog_engine.phases.turns import FEWEST_STAGES

_USUAL_STAGES = range(FEWEST_STAGES, 7)


def candidates(state: State, who: str) -> Iterator[Candidate]:
    if state.combatants[who].stats is None:
        return
    yield from _attacks(state, who)
    for action in ("move", "delay", "prepare", "pass"):
        yield Candidate({"do": action})
    yield Candidate({"complex": "..."}, {"stages": _USUAL_STAGES}, alike=("stages",))


def _attacks(state: State, who: str) -> Iterator[Candidate]:
    stats = state.stats(who)
    targets = [other for other in state.combatants if other != who]
    for name, weapon in stats.weapons.items():
        # Any difficulty is legal. These are the ones that the die can meet with no modifier.
        reachable = range(1 + weapon.bonus, sides_of(weapon.skill) + weapon.bonus + 1)
        choices: dict[str, Any] = {
            "attack": targets,
            "difficulty": reachable,
            "aimed": (False, True),
        }
        any_side = choices | {"behind": (False, True)}
        alike = ("difficulty", "behind")
        yield Candidate({"with": name}, any_side, alike)
        if name in stats.spot_weapons:
            yield Candidate({"with": name, "technique": VULNERABLE_SPOT}, any_side, alike)
        if BACKSTAB in stats.talents:
            yield Candidate({"with": name, "technique": BACKSTAB, "behind": True}, choices, alike)
