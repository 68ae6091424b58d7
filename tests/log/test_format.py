"""The docs of the log are enough to read one."""

import pytest

from log import layouts, plain_reader
from support.docs import ROOT, page
from support.games import GAMES
from support.random_play import random_fight
from turnlog import Encounter, to_json


def read_plainly(path):
    return list(plain_reader.events(path.read_bytes(), layouts.page()))


def test_the_page_of_layouts_is_that_of_the_code():
    assert page("log-events.md") == layouts.page(), "run: python tests/log/layouts.py"


@pytest.mark.parametrize("path", sorted(ROOT.glob("replays/**/*.turnlog")), ids=lambda p: p.name)
def test_a_reader_made_from_the_docs_reads_a_recorded_log(path):
    assert read_plainly(path) == list(map(to_json, Encounter.open(path).events()))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_it_reads_a_random_fight_and_can_check_its_dice(game, tmp_path):
    encounter = random_fight(game, 1, 60, unruly=True)
    encounter.save(tmp_path / "log")
    events = read_plainly(tmp_path / "log")
    assert events == list(map(to_json, encounter.events()))
    rolls = [event for event in events if event["type"] == "rolled" and not event["typed"]]
    assert rolls
    for rolled in rolls:
        assert rolled["faces"] == plain_reader.seeded_faces(events[0]["seed"], rolled)
