"""Walls and ways, against what must be so on any map."""

import itertools
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnlog import Encounter
from turnlog_engine.fifth.model.walls import Walls, centre

SQUARE = st.tuples(st.integers(0, 7), st.integers(0, 7))
WALLS = st.lists(st.tuples(SQUARE, SQUARE), max_size=4)
STEPS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


@settings(derandomize=True, deadline=None)
@given(WALLS)
def test_every_step_that_meets_a_wall_ends_beside_one(segments):
    walls = Walls(segments)
    for x, y in ((x, y) for x in range(-2, 10) for y in range(-2, 10)):
        meets = any(walls.touch(centre((x + dx, y + dy)), centre((x, y))) for dx, dy in STEPS)
        assert (x, y) in walls.near(1) or not meets


@settings(derandomize=True, deadline=None, max_examples=25)
@given(WALLS, SQUARE, st.sampled_from(["five", "alternate"]), st.lists(SQUARE, max_size=6))
def test_the_listed_squares_are_just_those_that_can_be_reached(walls, at, diagonals, difficult):
    combatants = {"a": {"hp": 1, "speed": 15, "at": at}, "b": {"hp": 1, "at": [20, 20]}}
    board = {"walls": walls, "difficult": difficult}
    setup = {"combatants": combatants, "map": board, "options": {"diagonals": diagonals}}
    fight = Encounter.create(setup | {"order": ["a", "b"]})
    listed = {square for each in fight.options("a") for square in each.choices.get("move", ())}
    for square in ((at[0] + dx, at[1] + dy) for dx in range(-4, 5) for dy in range(-4, 5)):
        if square != at:
            reached = fight.fork().declare({"by": "a", "move": square}).refused is None
            assert reached == (square in listed)


@settings(derandomize=True, deadline=None)
@given(WALLS, SQUARE, SQUARE)
def test_a_wall_hides_each_of_two_from_the_other_or_neither(walls, here, there):
    combatants = {"a": {"hp": 1, "at": here}, "b": {"hp": 1, "at": there}}
    view = Encounter.create({"combatants": combatants, "map": {"walls": walls}}).view()
    assert view["combatants"]["a"]["knows"]["b"] == view["combatants"]["b"]["knows"]["a"]


@pytest.mark.parametrize("parts", [1, 2, 10], ids=["on the grid", "through centres", "off it"])
@pytest.mark.parametrize("seed", range(3))
def test_among_many_walls_squares_are_parted_where_the_line_between_them_is_blocked(parts, seed):
    """Past 24 walls, `part` goes by the shadows of those that it has met."""
    rng, segments = random.Random(seed), []
    while len(segments) < 40:
        # Short chains, so that there are joints as well as free ends.
        points = [(rng.randint(0, 24 * parts), rng.randint(0, 24 * parts))]
        for _ in range(rng.randint(1, 2)):
            points.append(tuple(each + rng.randint(-3 * parts, 3 * parts) for each in points[-1]))
        segments += itertools.pairwise((x / parts, y / parts) for x, y in points)
    walls, plain = Walls(segments), Walls(segments)
    squares = list(itertools.product(range(-1, 25), repeat=2))
    pairs = list(itertools.product(rng.sample(squares, 4), squares))
    rng.shuffle(pairs)
    blocked = {(a, b) for a, b in pairs if plain.block(centre(a), centre(b))}
    assert 0.1 < len(blocked) / len(pairs) < 0.95
    assert {pair for pair in pairs if walls.part(*rng.sample(pair, 2))} == blocked
