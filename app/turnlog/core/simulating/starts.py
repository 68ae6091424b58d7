"""Where the runs of a simulation begin: at a set-up, or in a fight under way.

A start is plain data, so that it can be sent to other processes and machines.
"""

import functools
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import attrs
from attrs import frozen

from turnlog.core.piloting.pilot import Pilot, take_over
from turnlog.core.playing.files import is_log, read_document
from turnlog.core.playing.opening import open_log
from turnlog.core.playing.play import Play
from turnlog.core.playing.setup import read_setup
from turnlog.core.reports.withholding import without_seed
from turnlog.core.scenarios import including, maps
from turnlog_engine.kernel.steps import as_map
from turnlog_engine.kernel.table import Inputs
from turnlog_engine.kernel.tactics import Fate
from turnlog_events import core
from turnlog_events.base import stamp
from turnlog_events.data import EMPTY, Data, FrozenDict, thaw
from turnlog_events.errors import BadInput, LogError
from turnlog_events.log import MemoryLog
from turnlog_events.logfile import log_bytes
from turnlog_events.shapes import Between, read, write

_NOT_OF_THE_SETUP = ("steps", "expect", "seed")


class Resumed(NamedTuple):
    log: bytes
    """Without its seed."""
    steps: tuple[dict[str, Any], ...] = ()
    """What the GM declares as each run begins."""


Start = dict[str, Any] | Resumed
"""The keys of a set-up, with any such `steps`; or a fight under way."""


@frozen
class Variant:
    """How a second fight differs from the first."""

    options: Data = EMPTY
    """House rules to set."""
    add: Annotated[tuple[str, ...], Between(0, 100)] = ()
    """Monsters that join the foes, next to the last of them."""
    combatants: FrozenDict[str, Data | None] = EMPTY
    """Newcomers, keys to change in a set-up's descriptions, or null for one who is left out."""


def of_setup(written: object, folder: Path | None = None) -> Start:
    """A scenario's steps are not played. Only one that has its `folder` may name other files."""
    keys = as_map(written, "a set-up")
    maps.bring_in(keys, folder)
    including.include(keys, folder)
    return {key: thaw(value) for key, value in keys.items() if key not in _NOT_OF_THE_SETUP}


def of_file(path: Path) -> Start:
    """A log, a report or a scenario."""
    if is_log(path):
        return of_fight(open_log(path))
    document = read_document(path)
    try:
        start = of_setup(document.data, path.parent)
        Opener(start)  # Its mistakes are found here, where their lines are known.
    except BadInput as error:
        raise document.placed(error) from None
    return start


def of_fight(play: Play) -> Start:
    if play.fight.ruleset.created.viewers is not None:
        raise LogError("this log holds only what some combatants knew, and cannot be played on")
    if play.fight.ended:
        raise BadInput("this fight has ended")
    return Resumed(as_bytes(without_seed(play)))


def as_bytes(play: Play) -> bytes:
    return b"".join(log_bytes(play.log.batches()))


def varied(start: Start, written: object) -> Start:
    variant = read(Variant, written)
    play = Opener(start).first
    changes = thaw(variant.combatants) | _added(play, variant.add)
    if isinstance(start, Resumed):
        first = ({"leave": k} if v is None else {"join": {k: v}} for k, v in changes.items())
        return Resumed(as_bytes(_under_rules(play, variant.options)), tuple(first))
    earlier = start.get("combatants", {})
    described, gone, steps = dict(earlier), set[str](), []
    for who, change in changes.items():
        if change is not None:
            described[who] = described.get(who, {}) | change
        elif who in described:
            gone |= {*_ids(play, who, described.pop(who))}
        elif who in play.fight.ruleset.combatants(play.fight.state):
            steps.append({"leave": who})  # one of several that share a description
        else:
            raise BadInput(f"the set-up has no {who} to leave out", "combatants")
    options = (start.get("options") or {}) | thaw(variant.options)
    keys = start | {"combatants": described, "options": options, "steps": steps}
    if order := start.get("order"):
        # Where the order is fixed, newcomers go last.
        new = (
            e for who in described if who not in earlier for e in _ids(play, who, described[who])
        )
        keys["order"] = [*(who for who in order if who not in gone), *new]
    return keys


def _ids(play: Play, who: str, described: object) -> Iterable[str]:
    """One description may stand for several."""
    return play.fight.ruleset.names(play.fight.state).newcomers(who, described)


def _added(play: Play, kinds: tuple[str, ...]) -> dict[str, Any]:
    ruleset, state = play.fight.ruleset, play.fight.state
    found: dict[str, Data] = {}
    for kind in kinds:
        described = ruleset.tactics.newcomer(state, kind, found.values())
        if described is None:
            raise BadInput(f"there is no place for one more {kind}", "add")
        taken = {*ruleset.combatants(state), *found}
        ids = (f"extra-{described['monster']}-{n}" for n in range(1, len(taken) + 2))
        found[next(each for each in ids if each not in taken)] = described
    added: dict[str, Any] = thaw(found)
    return added


def _under_rules(play: Play, options: Data) -> Play:
    """They hold from now on. What has happened stays as it was."""
    ruleset = play.fight.ruleset
    try:
        rules = write(read(ruleset.options_type, ruleset.created.options | options))
    except BadInput as error:
        raise error.inside("options") from None
    first = stamp(attrs.evolve(ruleset.created, options=rules), 1, 0)
    opening, *later = play.log.batches()
    return Play(MemoryLog([opening._replace(events=(first, *opening.events[1:])), *later]))


class Opener:
    """Reads a start once, and makes a fight of it for each run."""

    def __init__(self, start: Start) -> None:
        self._setup, self._steps, self.past = None, tuple[dict[str, Any], ...](), 0
        """`past` is the number of the last event that is no part of a run."""
        if isinstance(start, Resumed):
            self._base, self._steps = _from_bytes(start.log), start.steps
            self.past = self._base.fight.position
        else:
            self._steps = tuple(start.get("steps", ()))
            self._setup = read_setup({key: start[key] for key in start if key != "steps"})
            self._base = self._set_up("0")
        self._rolls = any(isinstance(each, core.Rolled) for each in self._base.events())
        self.first = self._prepared(self._base.fork("0"), take_over)
        """One of the fights, as it stands before the autopilot takes over."""

    @functools.cached_property
    def fates(self) -> dict[str, Fate]:
        """Of those in `first`, but before an open offer is answered, as that is part of a run."""
        tactics = self.first.fight.ruleset.tactics
        before, after = (tactics.fates(each.fight.state) for each in (self._base, self.first))
        return {who: before.get(who, each) for who, each in after.items()}

    def begin(self, seed: str, piloted: Callable[[Play], Pilot], *, whole: bool = False) -> Play:
        """A set-up that rolls nothing is only copied, unless the log is to be `whole`, and kept."""
        afresh = self._setup and (self._rolls or whole)
        return self._prepared(self._set_up(seed) if afresh else self._base.fork(seed), piloted)

    def _prepared(self, play: Play, piloted: Callable[[Play], Pilot]) -> Play:
        if self._steps and play.fight.offer:
            piloted(play)
            play.stand_in = None
        for step in self._steps:
            if (result := play.declare(step, Inputs())).refusal:
                raise BadInput(result.message())
        return play

    def _set_up(self, seed: str) -> Play:
        assert self._setup
        created, step = self._setup
        return Play.start(stamp(attrs.evolve(created, seed=seed), 1, 0), step, Inputs())


def _from_bytes(content: bytes) -> Play:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "start.turnlog")
        path.write_bytes(content)
        return open_log(path).fork()
