"""Attack-turns a second, through the public API, in memory."""

from functools import partial
from pathlib import Path

from speed.duel import Duel
from speed.peer import PeerDuel
from speed.ratios import medians, report, seconds

TURNS = 500


def measure(folder: Path) -> None:
    for pairs in (1, 4):
        ours, theirs = medians(partial(_rate, Duel, pairs), partial(_rate, PeerDuel, pairs))
        report(f"Attack-turns, {pairs} v {pairs}", "a second", ours, "dnd5e-engine", theirs)


def _rate(kind: type[Duel] | type[PeerDuel], pairs: int) -> float:
    return TURNS / seconds(partial(kind(pairs).play, TURNS))
