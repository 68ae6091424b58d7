"""The order of declarations within a phase changes nothing."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from support.phases_game import PHASES, combatant
from turnlog import Encounter

IDS = ["ash", "brock", "cole", "dov", "eve"]


def plan(who, weapons, rng):
    """One combatant's steps for a phase, legal or not. Nobody prepares."""

    def attack():
        target, technique = (
            rng.choice(IDS),
            rng.choice([None] * 4 + ["backstab", "vulnerable-spot"]),
        )
        return {
            "attack": target,
            "with": rng.choice(weapons),
            "difficulty": rng.randint(1, 5),
            "technique": technique,
            "behind": rng.random() < 0.4,
            "responses": [{"by": target, "use": rng.choice(["dodge", "block", "parry"])}],
        }

    others = [{"do": "move"}, {"do": "delay"}, {"do": "pass"}, {"complex": "dig", "stages": 2}]
    return [{"by": who, **(attack() if rng.random() < 0.7 else rng.choice(others))} for _ in "123"]


def interleaved(plans, rng):
    """Each keeps the order of its own steps."""
    queues = [iter(steps) for steps in plans]
    turns = [queue for queue, steps in zip(queues, plans, strict=True) for _ in steps]
    rng.shuffle(turns)
    return [next(queue) for queue in turns]


def play_both_ways(seed):
    rng = random.Random(seed)
    combatants = {who: combatant(rng) for who in IDS}
    setup = {"rules": "phases", "seed": seed, "combatants": combatants}
    one, other = Encounter.create(setup), Encounter.create(setup)
    for _ in range(9):
        plans = [plan(who, list(each["weapons"]), rng) for who, each in combatants.items()]
        for encounter in (one, other):
            for step in interleaved(plans, rng):
                encounter.declare(step, ask=False)
            encounter.declare(PHASES.next_turn(encounter.view()))
        yield one.view(), other.view()


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.integers(0, 2**32))
def test_any_order_ends_the_phase_with_the_same_down_and_the_same_hit_points(seed):
    for one, other in play_both_ways(seed):
        assert one == other


def test_these_fights_do_bring_combatants_down():
    ends = [list(play_both_ways(seed))[-1][0]["combatants"] for seed in range(5)]
    assert sum(each["status"] == "down" for end in ends for each in end.values()) >= 3
