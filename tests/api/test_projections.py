"""Projections, event by event."""

import pytest

from support.games import GAMES
from support.random_play import random_fight
from support.skirmish import SETUP, STRIKE, play_rounds
from turnlog import Encounter, LogError
from turnlog.projections import Concentration, HitPoints, Story, Turn, Visibility


def column(view, field):
    return {who: one[field] for who, one in view["combatants"].items() if one.get(field)}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_they_agree_with_the_view_after_every_event(game):
    encounter = random_fight(game, 3, 40, unruly=True)
    health, turn, held, sight = projections = HitPoints(), Turn(), Concentration(), Visibility()
    for event in encounter.events():
        for projection in projections:
            projection.apply(event)
        view = encounter.view(event.n)
        assert {who: now.hp for who, now in health.current.items() if now.hp} == column(view, "hp")
        assert {who: one.spell for who, one in held.held.items()} == column(view, "concentration")
        assert sight.knows.keys() == view["combatants"].keys()
        assert sight.knows.items() >= column(view, "knows").items()
        assert (turn.position, turn.round) == (event.n, view["round"])


def test_hit_points_keep_each_change_with_its_event_and_an_undo_is_one_more():
    encounter = play_rounds(Encounter.create(SETUP), 2)
    encounter.declare({"undo": 2})
    history = HitPoints.of(encounter.events()).history["jon"]
    assert [(each.event.type, each.change, each.hp) for each in history] == [
        ("joined", 0, 10),
        ("damaged", -3, 7),
        ("damaged", -3, 4),
        ("rewound", 3, 7),
    ]
    second = history[2].event.n
    assert HitPoints.of(encounter.events(until=second - 1)).current["jon"].hp == 7
    assert HitPoints.of(encounter.events(until=second)).current["jon"].hp == 4


def test_a_viewers_projection_holds_only_what_it_knows():
    encounter = play_rounds(Encounter.create(SETUP), 1)
    assert list(HitPoints.of(encounter.events(viewer="ida")).current) == ["ida"]
    lines = [line.text for line in Story.of(encounter.events(viewer="ida")).lines]
    assert "jon takes damage: 3" in lines


def test_the_turn_has_the_offer_while_it_is_open():
    encounter, turn = Encounter.create(SETUP), Turn()
    encounter.subscribe(turn.apply)
    encounter.declare(STRIKE)
    assert turn.offer.holder == "jon"
    encounter.decline()
    assert turn.offer is None


def test_a_gap_or_a_repeat_is_an_error():
    events = list(Encounter.create(SETUP).events())
    for wrong in (events[1:], events[:2] + events[3:], events[:2] + events[1:]):
        with pytest.raises(LogError, match="cannot take event"):
            Turn.of(wrong)
