"""The headline fight, `replays/four-against-four.yaml`, through the public API alone.

Run as a program, it measures whichever turnlog it imports, and prints as JSON the CPU seconds of a
step and of `options`. With the argument `start`, they are those until the fight has begun.
"""

import json
import sys
import time
from pathlib import Path

import yaml

from speed.ratios import MANY, medians
from turnlog import Encounter

SCENARIO = Path(__file__).parents[2] / "replays" / "four-against-four.yaml"
SETUP = yaml.safe_load(SCENARIO.read_text(encoding="utf-8"))
STEPS = [
    {key: value for key, value in step.items() if key not in ("expect", "refused")}
    for step in SETUP.pop("steps")
]


def declarations() -> float:
    """The mean time of a step, in a fight that is set up afresh."""
    fight = Encounter.create(SETUP)
    start = time.process_time()
    for step in STEPS:
        fight.declare(step, ask=False)
    return (time.process_time() - start) / len(STEPS)


def options() -> float:
    """The mean time of `options` for whoever's turn it is, asked once before each step."""
    fight, spent = Encounter.create(SETUP), 0.0
    for step in STEPS:
        who = fight.view()["turn"]
        start = time.process_time()
        fight.options(who)
        spent += time.process_time() - start
        fight.declare(step, ask=False)
    return spent / len(STEPS)


if __name__ == "__main__":
    Encounter.create(SETUP)
    if sys.argv[1:] == ["start"]:
        print(time.process_time())
    else:
        print(json.dumps(medians(declarations, options, runs=MANY)))
