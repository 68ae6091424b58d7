"""Attack-turns a second, through the public API, in memory."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from speed.duel import Duel
from speed.peer import PeerDuel
from speed.ratios import MANY, Row, medians, seconds

TURNS = 300


def measure(folder: Path) -> Iterator[Row]:
    for pairs in (1, 4):
        ours, theirs = medians(*(partial(_rate, e, pairs) for e in (Duel, PeerDuel)), runs=MANY)
        work = f"Attack-turns, {pairs} v {pairs}"
        yield Row(work, "a second", ours, "`dnd5e-engine`", theirs, "10 or more")


def _rate(kind: type[Duel] | type[PeerDuel], pairs: int) -> float:
    return TURNS / seconds(partial(kind(pairs).play, TURNS))
