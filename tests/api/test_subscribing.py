"""Subscribers get events in order, with no gap and no repeat."""

import pytest

from support.skirmish import MOVE, SETUP, STRIKE, play_rounds
from turnlog import Encounter


@pytest.fixture(params=["memory", "file"])
def encounter(request, tmp_path):
    return Encounter.create(SETUP, tmp_path / "log" if request.param == "file" else None)


def test_from_any_position_past_or_to_come(encounter):
    play_rounds(encounter, 1)
    seen = {after: [] for after in range(encounter.position + 6)}
    for after, events in seen.items():
        encounter.subscribe(events.append, after)
    everything = list(play_rounds(encounter, 1).events())
    assert seen == {after: everything[after:] for after in seen}


def test_a_cancelled_subscriber_hears_no_more(encounter):
    seen = []
    cancel = encounter.subscribe(seen.append, encounter.position)
    events = encounter.declare(MOVE).events
    cancel()
    encounter.declare(MOVE)
    assert seen == list(events)


def test_a_subscriber_may_answer_and_subscribe(encounter):
    first, second, late = [], [], []

    def bot(event):
        first.append(event)
        if event.type == "offered":
            encounter.decline()
            encounter.subscribe(late.append)

    encounter.subscribe(bot)
    encounter.subscribe(second.append)
    encounter.declare(STRIKE)
    assert encounter.offer is None
    assert first == second == late == list(encounter.events())


def test_a_failing_subscriber_is_cancelled_and_harms_nobody(encounter):
    seen = []
    encounter.subscribe(lambda event: 1 / 0, encounter.position)
    encounter.subscribe(seen.append)
    with pytest.warns(UserWarning, match="ZeroDivisionError") as warned:
        play_rounds(encounter, 2)
    assert len(warned) == 1
    assert seen == list(encounter.events())


def test_another_writers_events_come_with_a_refresh_or_a_declaration(tmp_path):
    reader, seen = Encounter.create(SETUP, tmp_path / "log"), []
    reader.subscribe(seen.append)
    writer = play_rounds(Encounter.open(tmp_path / "log"), 1)
    reader.refresh()
    assert seen == list(writer.events())
    play_rounds(writer, 1)
    reader.declare(MOVE)
    assert seen == list(Encounter.open(tmp_path / "log").events())
