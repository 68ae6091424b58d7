"""A real fight on its map, beside the earlier commit."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from speed import earlier
from speed.ratios import MANY, Row, medians

_RATES = (
    ("Declarations of `four-against-four.yaml`", "3 or more"),
    ("`options()` before each of them", "10 or more"),
)


def measure(tree: Path) -> Iterator[Row]:
    both = earlier.run_both("speed.toll_house", tree=tree)
    for (work, goal), ours, theirs in zip(_RATES, *both, strict=True):
        yield Row(work, "a second", 1 / ours, earlier.COMMIT, 1 / theirs, goal)
    ours, theirs = (1000 * each for each in earlier.run_both("speed.whole_fight", tree=tree))
    beside = f"scripted at {earlier.COMMIT}"
    yield Row("A whole simulated fight of that set-up", "ms", ours, beside, theirs, "1.5 or less")
    starts = (partial(earlier.run, "speed.toll_house", "start", tree=e) for e in (None, tree))
    ours, theirs = medians(*starts, runs=MANY)
    work = "A new process, until that fight has begun"
    yield Row(work, "ms", 1000 * ours, earlier.COMMIT, 1000 * theirs, "1 or less")
