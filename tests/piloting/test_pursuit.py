"""On a map with fog, the autopilot follows a foe as far as it has seen that foe go."""

import pytest

from support.piloting import DUMMY, at, begin, turn

ROOM = [[[0, 0], [6, 0]], [[6, 0], [6, 6]], [[6, 6], [0, 6]], [[0, 6], [0, 0]]]
# A passage runs north from the room's gate, and forks at its end.
PASSAGE = [[[6, -6], [6, 0]], [[7, -6], [7, 6]], [[6, 6], [7, 6]]]
FORK = [[[0, -6], [6, -6]], [[7, -6], [13, -6]], [[0, -7], [13, -7]]]


def dungeon(quarry_at=(5, 2)):
    gate = {"between": [[6, 2], [6, 3]], "open": True}
    combatants = {
        "a": DUMMY | {"speed": 100, "at": quarry_at},
        "z": {"monster": "thug", "at": [0, 2]},
    }
    return begin(combatants, map={"walls": ROOM + PASSAGE + FORK, "doors": {"gate": gate}})


def chase(fight, *steps, rounds=2):
    for step in steps:
        assert not fight.declare({"by": "a", **step}, ask=False).refusal
    taken = []
    for _ in range(rounds):
        fight.declare({"by": "a", "do": "end-turn"})
        taken += turn(fight)
    return taken


@pytest.mark.parametrize("behind_it", [[], [{"close": "gate"}]])
def test_it_follows_a_foe_round_a_corner(behind_it):
    steps = chase(dungeon(), {"move": [6, 2]}, *behind_it, {"move": [6, -3]})
    assert steps[-1]["attack"] == "a"
    assert ({"open": "gate"} in steps) == bool(behind_it)


def test_it_does_not_know_which_way_a_foe_took_out_of_its_sight():
    west, east = dungeon(), dungeon()
    steps = chase(west, {"move": [2, -7]}, rounds=3)
    assert steps == chase(east, {"move": [10, -7]}, rounds=3)
    assert at(west, "z")[0] == 6 and steps[-1] == {"do": "search"}


def test_it_waits_for_a_foe_whom_it_has_not_met():
    assert chase(dungeon([6, -4]), {"move": [6, -5]}) == []
