"""The whole of the headline fight, from its set-up: on autopilot, or else as it is scripted.

Run as a program, it measures whichever turnlog it imports, and prints CPU seconds as JSON.
"""

import json
from functools import partial

import turnlog
from speed.ratios import RUNS, medians, seconds
from speed.toll_house import SETUP, STEPS

FIGHTS = 20


def scripted() -> None:
    for _ in range(FIGHTS):
        fight = turnlog.Encounter.create(SETUP)
        for step in STEPS:
            fight.declare(step, ask=False)


def simulated() -> None:
    turnlog.Simulation(SETUP, seed="toll-house").odds(FIGHTS)


if __name__ == "__main__":
    work = simulated if hasattr(turnlog, "Simulation") else scripted
    (spent,) = medians(partial(seconds, work), runs=2 * RUNS + 1)
    print(json.dumps(spent / FIGHTS))
