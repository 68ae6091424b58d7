"""Playing some of a simulation's runs, and counting what came of them."""

import functools
import hashlib
import threading
import time
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

import attrs

from turnlog.core.piloting.pilot import MOST_ROUNDS, Terms, take_over
from turnlog.core.piloting.seat import Policy
from turnlog.core.playing.play import Play
from turnlog.core.simulating.starts import Opener, Start
from turnlog_engine.kernel.table import Inputs
from turnlog_events import core
from turnlog_events.data import EMPTY
from turnlog_events.errors import BadInput

_kept = threading.local()
"""The last job that this worker had, with its starts as they were read."""


class Job(NamedTuple):
    id: str
    starts: tuple[Start, ...]
    """The fight, and any variant of it."""
    seed: str
    policies: Mapping[str, Policy] = EMPTY
    rounds: int = MOST_ROUNDS
    deadline: float | None = None
    """By `time.time`. A run that it cuts short is not counted. The first is always played out."""


@attrs.define
class Tally:
    """Whole numbers only, so that the order in which runs are added makes no difference."""

    counts: Counter[tuple[Any, ...]] = attrs.Factory(Counter)
    """Each key begins with the number of its start, or with `winners` for all starts together."""
    examples: dict[tuple[int, str | None], int] = attrs.Factory(dict)
    """For a start and a winner, the first such run."""
    runs: int = 0

    def add(self, other: "Tally") -> None:
        self.runs += other.runs
        self.counts.update(other.counts)
        for key, run in other.examples.items():
            self.examples[key] = min(run, self.examples.get(key, run))


class OutOfTime(Exception):
    """The job's deadline came in the middle of a run."""


def openers_of(job: Job) -> list[Opener]:
    if getattr(_kept, "id", None) != job.id:
        _kept.openers = [Opener(each) for each in job.starts]
        _kept.id = job.id
    found: list[Opener] = _kept.openers
    return found


def play_run(job: Job, opener: Opener, run: int, *, whole: bool = False) -> Play:
    """Its dice come from a hash, so that no seed can be chosen to give those of a live fight."""
    seed = hashlib.sha256(f"simulation\n{job.seed}\n{run}".encode()).hexdigest()[:32]
    pilots_seed = hashlib.sha256(seed.encode()).hexdigest()
    piloted = functools.partial(take_over, seed=pilots_seed, policies=job.policies)
    play = opener.begin(seed, piloted, whole=whole)

    def in_time() -> bool:
        return job.deadline is None or run == 1 or whole or time.time() < job.deadline

    try:
        pilot = piloted(play)
        for step in play.fight.ruleset.tactics.opening(play.fight.state):
            play.declare(step, Inputs())
        stopped = pilot.play_on(Terms(ask=False, rounds=job.rounds, in_time=in_time)).stopped
    except BadInput as error:
        raise BadInput(f"run {run}: {error}") from None
    play.stand_in = None  # Otherwise each holds the other, and the fight outlives its run.
    if stopped == "limit" and not in_time():
        raise OutOfTime
    return play


def play_runs(job: Job, runs: range) -> Tally:
    """What a worker is sent to do."""
    tally, openers = Tally(), openers_of(job)
    for run in runs:
        try:
            plays = [play_run(job, each, run) for each in openers]
        except OutOfTime:
            break
        winners = [_count(tally, n, openers[n], play) for n, play in enumerate(plays)]
        for n, winner in enumerate(winners):
            tally.examples.setdefault((n, winner), run)
        tally.counts["winners", *winners] += 1
        tally.runs += 1
    return tally


def _count(tally: Tally, n: int, opener: Opener, play: Play) -> str | None:
    """Returns the side that won, if one did."""
    counts, fight, tactics = tally.counts, play.fight, play.fight.ruleset.tactics
    dropped = set()
    for event in play.events(opener.past):
        dropped.add(tactics.drops(event))
        if type(event) is core.LeftToGm:
            counts[n, "left", event.source, event.reminder] += 1
        elif type(event) is core.Declared or type(event) is core.Answered:
            for mark in tactics.marks(event.step):
                counts[n, "used", event.step.get("by"), mark] += 1
    ends = tactics.fates(fight.state)
    for who, began in opener.fates.items():
        # One who has left the fight, as a summoned creature may, is out of it and not dead.
        end = ends.get(who, began._replace(hp=0, up=False))
        counts[n, "drops", who] += who in dropped or not end.up
        counts[n, "dies", who] += end.dead
        counts[n, "hp", who] += 0 if end.dead else end.hp
        for level, had in began.slots.items():
            counts[n, "slots", who, level] += max(had - end.slots.get(level, had), 0)
    counts[n, "rounds", fight.ruleset.round(fight.state)] += 1
    standing = tactics.standing(fight.state)
    return min(standing) if len(standing) == 1 else None
