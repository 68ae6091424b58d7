"""A move on a large imported map with fog, beside a move on the small map of a real fight."""

import itertools
import json
import math
import random
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import yaml

from speed.ratios import Row, medians
from turnlog import Encounter, import_files

SMALL = Path(__file__).parents[2] / "replays" / "four-against-four.yaml"
SIDE, ROOM, WALLS, COMBATANTS, MOVES = 100, 10, 2_000, 30, 90


def measure(folder: Path) -> Iterator[Row]:
    small = yaml.safe_load(SMALL.read_text(encoding="utf-8"))
    del small["steps"]
    setups = _dungeon(), small
    ours, theirs = medians(*(partial(_per_move, each, _script(each)) for each in setups))
    work = "A move on an imported map with fog: 100 by 100 squares, 2,000 walls, 30 combatants"
    yield Row(work, "µs", ours, "`four-against-four.yaml`", theirs, "5 or less")


def _dungeon() -> dict:
    rng = random.Random(1)
    scenario = import_files(_export(rng)).scenario
    assert len(scenario["map"]["walls"]) == WALLS
    rooms = rng.sample(list(itertools.product(range(3, SIDE, ROOM), repeat=2)), COMBATANTS // 2)
    places = [[x + 3 * n, y + 2 * n] for x, y in rooms for n in (0, 1)]
    combatants = {
        f"c{number}": {"monster": "orc", "side": "ab"[number // 2 % 2], "at": at}
        for number, at in enumerate(places)
    }
    return scenario | {"seed": 1, "combatants": combatants, "order": list(combatants)}


def _export(rng: random.Random) -> bytes:
    """A hundred rooms with crooked walls, pillars and lamps. Half of their doors stand open."""
    paths, portals = [], []
    for line, start, way in itertools.product(
        range(ROOM, SIDE, ROOM), range(0, SIDE, ROOM), (1, -1)
    ):
        along = (0, 1.3, 2.6, 4, 6, 7.4, 8.7, ROOM)
        spots = [(start + e, line + rng.uniform(-0.3, 0.3) * (0 < e < ROOM))[::way] for e in along]
        paths += [spots[:4], spots[4:]]
        portals.append({"bounds": _points(spots[3:5]), "closed": rng.random() < 0.5})
    corners = itertools.product(range(2, SIDE - 1), repeat=2)
    free = [(x, y) for x, y in corners if 1 < x % ROOM < 9 and 1 < y % ROOM < 9]
    for x, y in rng.sample(free, (WALLS - 3 * len(paths)) // 4):
        paths.append([(x - 0.4, y), (x, y - 0.4), (x + 0.4, y), (x, y + 0.4), (x - 0.4, y)])
    export = {
        "resolution": {"map_size": {"x": SIDE, "y": SIDE}},
        "line_of_sight": list(map(_points, paths)),
        "portals": portals,
        "lights": [{"position": each, "range": 5} for each in _points(rng.sample(free, 100))],
    }
    return json.dumps(export).encode()


def _points(spots: list) -> list[dict]:
    return [{"x": x, "y": y} for x, y in spots]


def _script(setup: dict) -> list[dict]:
    """Each in turn goes as far as it can, to a square drawn by lot, and provokes nobody."""
    rng, fight, steps = random.Random(1), Encounter.create(setup), []
    while len(steps) < MOVES:
        view = fight.view()
        who = view["turn"]
        squares = fight.options(who, "move")[0].choices.get("move", ())
        here = view["combatants"][who]["at"]
        far = [list(e) for e in squares if math.dist(e, here) >= 5 and max(map(abs, e)) < SIDE]
        fight.declare({"by": who, "do": "disengage"}, ask=False)
        steps.append({"by": who, "move": rng.choice(far)})
        assert fight.declare(steps[-1], ask=False).refusal is None
        fight.declare({"by": who, "do": "end-turn"}, ask=False)
    return steps


def _per_move(setup: dict, steps: list[dict]) -> float:
    """In a new fight, so that the ground is unexplored and no line of sight is remembered."""
    fight, spent = Encounter.create(setup), 0.0
    for step in steps:
        fight.declare({"by": step["by"], "do": "disengage"}, ask=False)
        start = time.process_time()
        fight.declare(step, ask=False)
        spent += time.process_time() - start
        fight.declare({"by": step["by"], "do": "end-turn"}, ask=False)
    return 1e6 * spent / len(steps)
