"""Measuring sides against each other, in one run."""

import gc
import statistics
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

RUNS = 5
MANY = 21
"""For work that is over in a moment, so that a change of load may fall on one side alone."""
FEW = 3
"""For work that takes seconds."""
TAKING_TURNS = "--taking-turns"
Side = Callable[[], float]


class Row(NamedTuple):
    work: str
    unit: str
    ours: float
    beside: str
    theirs: float
    goal: str = ""


def medians(*sides: Side, runs: int = RUNS) -> list[float]:
    """The sides take turns, so that a change in the machine's load falls on all of them."""
    for side in sides:
        side()
    figures = [[_in_turn(side) for side in sides] for _ in range(runs)]
    return [statistics.median(each) for each in zip(*figures, strict=True)]


def _in_turn(side: Side) -> float:
    """Two releases take turns too: an empty line gives the turn up, and one gives it back."""
    if TAKING_TURNS in sys.argv:
        input("\n")
    return side()


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    """By default of this process's own processor time, which other programs disturb least."""
    gc.collect()
    start = clock()
    work()
    return clock() - start


def wall_seconds(work: Callable[[], object]) -> float:
    return seconds(work, time.perf_counter)
