"""Where the time goes, by cProfile: each named function's share, with all that it calls."""

import cProfile
import pstats
import subprocess
import sys
from pathlib import Path

from speed.duel import Duel
from speed.startup import SCENARIO
from turnlog import Encounter

TURN = {
    "planning the attack": ("attack.py", "prepared"),
    "making it": ("attacks.py", "make"),
    "passing the turn": ("turns.py", "advance"),
    "appending": ("playing.py", "_append"),
    "within those, recording and folding events": ("table.py", "emit"),
    "within those, dice": ("table.py", "roll"),
}
OPENING = {
    "reading frames": ("frames.py", "payloads"),
    "unpacking, checking and building events": ("log.py", "__call__"),
    "folding": ("fold.py", "apply_all_logged"),
    "noting snapshots and undos": ("playing.py", "_advance"),
}
START = {
    "imports": ("<frozen importlib._bootstrap>", "_find_and_load"),
    "within those, attrs making classes": ("_next_gen.py", "wrap"),
    "within those, finding entry points": ("ruleset.py", "_installed"),
    "parsing the scenario and content": ("yaml_text.py", "__init__"),
    "parsing texts": ("yaml_text.py", "flat_map"),
}


def measure(folder: Path) -> None:
    duel, path, dump = Duel(4), folder / "long.turnlog", folder / "profile"
    turns = _profile(lambda: duel.play(1000))
    _report(f"An attack-turn, of {turns.total_calls // 1000} calls", turns, TURN)
    duel.grow_to(100_000).encounter.save(path)
    _report("Opening a log", _profile(lambda: Encounter.open(path)), OPENING)
    command = [sys.executable, "-m", "cProfile", "-o", dump, "-m", "turnlog", "run", SCENARIO]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    _report("turnlog run", pstats.Stats(str(dump)), START)


def _profile(work) -> pstats.Stats:
    with cProfile.Profile() as profile:
        work()
    return pstats.Stats(profile)


def _report(work: str, stats: pstats.Stats, parts: dict[str, tuple[str, str]]) -> None:
    spent = {(Path(file).name, name): 0.0 for file, _, name in stats.stats}
    for (file, _, name), (*_, inclusive, _) in stats.stats.items():
        spent[Path(file).name, name] += inclusive
    whole = max(inclusive for *_, inclusive, _ in stats.stats.values())
    shares = (f"{part} {spent[where] / whole:.0%}" for part, where in parts.items())
    print(f"{work}: {'; '.join(shares)}")
