"""Where faces come from: the table's real dice, or a hash of the seed and the roll's key."""

import functools
import hashlib
import os
import re
import struct
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, NamedTuple

from turnlog_events.base import Event
from turnlog_events.core import Rolled
from turnlog_events.data import FrozenDict
from turnlog_events.errors import BadInput
from turnlog_events.names import Names
from turnlog_events.shapes import Between, Ref, reader

MOST_DICE = 1_000
MOST_SIDES = 1_000
Listed = FrozenDict[str, FrozenDict[str, tuple[int, ...]]]
"""Faces by roller, then by die, such as `d20`."""

_LONE_FACES = [(face,) for face in range(1, MOST_SIDES + 1)]
"""Most rolls are of one die, and a log keeps them all."""
_DIE = re.compile(r"\s*([0-9]{0,9})\s*[dкд]\s*([0-9]{1,9})\s*", re.IGNORECASE)
_LISTED = FrozenDict[
    Annotated[str, Ref("roller")], FrozenDict[str, Annotated[tuple[int, ...], Between(0, 10_000)]]
]


class RollKey(NamedTuple):
    round: int
    roller: str
    against: str
    purpose: str
    sides: int
    nth: int


class MissingDice(BadInput):
    def __init__(self, key: RollKey, count: int) -> None:
        super().__init__(
            f"{key.roller} needs {count} more d{key.sides} for {key.purpose}: "
            "list the faces under dice, or give the scenario a seed"
        )
        self.key, self.count = key, count


def key_of(roll: Rolled) -> RollKey:
    return RollKey(roll.round, roll.roller, roll.against, roll.purpose, roll.sides, roll.count)


def rolls_by_key(events: Iterable[Event]) -> dict[RollKey, Rolled]:
    return {key_of(event): event for event in events if isinstance(event, Rolled)}


def could_fall(faces: Sequence[int], count: int, sides: int) -> bool:
    return len(faces) == count and all(1 <= face <= sides for face in faces)


def fresh_seed() -> str:
    return os.urandom(16).hex()


@functools.lru_cache(maxsize=4096)
def roll_key(roller: str, against: str, purpose: str, sides: int) -> str:
    """What the rolls of one round are counted by."""
    return f"{roller}\n{against}\n{purpose}\n{sides}"


def seeded(seed: str, key: tuple[int, str, str, str, int, int], count: int) -> tuple[int, ...]:
    """Rolling more dice under one key leaves the first ones as they were."""
    round_, roller, against, purpose, sides, nth = key
    text = f"{seed}\n{round_}\n{roller}\n{against}\n{purpose}\n{sides}\n{nth}"
    digest = hashlib.shake_128(text.encode()).digest(8 * count)
    if count == 1 and 0 < sides <= MOST_SIDES:
        return _LONE_FACES[int.from_bytes(digest) % sides]
    return tuple([number % sides + 1 for number in struct.unpack(f">{count}Q", digest)])


def parse_dice(text: str) -> tuple[int, int]:
    """`2d6`, `d6` or `2к6` as a count and a number of sides."""
    match = _DIE.fullmatch(text)
    if not match:
        raise BadInput(f"expected dice such as d20 or 2d6, found {text}")
    count, sides = int(match[1] or 1), int(match[2])
    check_dice(count, sides)
    return count, sides


def check_dice(count: int, sides: int) -> None:
    if count > MOST_DICE or not 1 <= sides <= MOST_SIDES:
        raise BadInput(f"a roll is limited to {MOST_DICE:,} dice of 1 to {MOST_SIDES:,} sides")


def read_listed(value: object, names: Names) -> Listed:
    listed = {}
    for roller, dice in reader(_LISTED)(value, names).items():
        by_die: dict[str, tuple[int, ...]] = {}
        for die, faces in dice.items():
            try:
                _, sides = parse_dice(die)
                if wrong := [face for face in faces if not 1 <= face <= sides]:
                    raise BadInput(f"a d{sides} has no face {wrong[0]}")
            except BadInput as error:
                raise error.inside(roller, die) from None
            by_die[f"d{sides}"] = by_die.get(f"d{sides}", ()) + faces
        listed[roller] = FrozenDict(by_die)
    return FrozenDict(listed)


class TypedFaces(dict[tuple[str, str], list[int]]):
    """The listed faces that a declaration has not used yet, by roller and die."""

    __slots__ = ()

    def add(self, listed: Mapping[str, Mapping[str, tuple[int, ...]]]) -> None:
        for roller, dice in listed.items():
            for die, faces in dice.items():
                self.setdefault((roller, die), []).extend(faces)

    def has(self, roller: str, sides: int) -> bool:
        return bool(self.get((roller, f"d{sides}")))

    def take(self, roller: str, sides: int, count: int) -> list[int]:
        faces = self.get((roller, f"d{sides}"), [])
        taken, faces[:] = faces[:count], faces[count:]
        return taken

    def unused(self) -> dict[str, dict[str, list[int]]]:
        unused: dict[str, dict[str, list[int]]] = {}
        for (roller, die), faces in self.items():
            if faces:
                unused.setdefault(roller, {})[die] = faces
        return unused
