"""The memory of an open encounter, and the bytes of its log."""

import gc
import json
import tracemalloc
from collections.abc import Iterator
from pathlib import Path

from speed.duel import Duel
from speed.peer import PeerDuel
from speed.ratios import Row
from turnlog import to_json

TURNS = 80
EARLIER_FIGHTS = 20


def measure(folder: Path) -> Iterator[Row]:
    # What a process compiles once, for a class that is much used, is no part of a fight.
    for kind in (Duel, PeerDuel) * EARLIER_FIGHTS:
        kind(4).play(TURNS)
    ours, theirs = _kept(Duel), _kept(PeerDuel)
    work = f"Memory of 4 v 4 after {TURNS} turns"
    yield Row(work, "KiB", ours, "`dnd5e-engine`", theirs, "0.5 or less")
    path = folder / "duel.turnlog"
    duel = Duel(4, path)
    position, size = duel.encounter.position, path.stat().st_size
    duel.play(500)
    lines = (json.dumps(to_json(e), separators=(",", ":")) for e in duel.encounter.events(position))
    as_json = sum(len(line) + 1 for line in lines)
    each = (path.stat().st_size - size) / 500
    yield Row("An attack-turn on disk", "bytes", each, "JSON Lines", as_json / 500, "under 0.5")


def _kept(kind: type[Duel] | type[PeerDuel]) -> float:
    gc.collect()
    tracemalloc.start()
    duel = kind(4)
    duel.play(TURNS)
    gc.collect()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return kept / 1024
