"""`turnlog run` on a small scenario, as a whole process."""

import subprocess
import sys
from pathlib import Path

from speed.ratios import medians, report, wall_seconds

SCENARIO = Path(__file__).parents[2] / "replays" / "faq-01-bonus-action-spell.yaml"


def measure(folder: Path) -> None:
    ours, theirs = medians(
        lambda: _process("-m", "turnlog", "run", str(SCENARIO)),
        lambda: _process("-c", "import dnd5e_engine"),
    )
    report("turnlog run", "ms", 1000 * ours, "import dnd5e_engine", 1000 * theirs)


def _process(*arguments: str) -> float:
    command = [sys.executable, *arguments]
    return wall_seconds(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL))
