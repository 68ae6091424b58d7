"""Coming into a fight hidden, and several alike at once."""

import pytest

from turnlog import BadInput, Encounter, to_json
from turnlog.core.playing.verifying import verify
from turnlog.projections import Story, Visibility

BRAN = {"classes": {"fighter": 3}, "hp": 90, "at": [0, 0]}
SHARP = BRAN | {"abilities": {"wis": 20}, "skills": ["perception"], "at": [0, 1]}
GOBLIN = {"monster": "goblin", "hidden": 15, "at": [8, 0]}


def fight_of(**combatants):
    return Encounter.create({"seed": 1, "combatants": combatants, "order": [*combatants]})


def knows(fight, who, other):
    return fight.view()["combatants"][who]["knows"][other]


def told(fight, viewer):
    return str(list(map(to_json, fight.events(viewer=viewer))))


@pytest.mark.parametrize(("stealth", "known"), [(11, "unknown"), (10, "located"), (0, "located")])
def test_stealth_has_to_beat_passive_perception(stealth, known):
    fight = fight_of(bran=BRAN, goblin=GOBLIN | {"hidden": stealth})
    assert knows(fight, "bran", "goblin") == known
    assert ("goblin" in told(fight, "bran")) == (known == "located")


def test_each_of_several_rolls_its_own_stealth():
    goblins = {"monster": "goblin", "count": 2, "hidden": True}
    dice = {"goblin-1": {"d20": 4}, "goblin-2": {"d20": 5}}
    setup = {"combatants": {"bran": BRAN, "goblin": goblins}, "dice": dice}
    fight = Encounter.create(setup | {"order": ["bran", "goblin-1", "goblin-2"]})
    assert fight.view()["combatants"]["bran"]["knows"] == {
        "goblin-1": "located",
        "goblin-2": "unknown",
    }
    assert verify(fight._play) is None


def test_it_is_noticed_by_each_player_apart():
    fight = fight_of(bran=BRAN, sharp=SHARP, goblin=GOBLIN)
    assert fight.view(viewer="sharp")["combatants"]["goblin"]["at"] == [8, 0]
    fight.declare({"turn": "sharp"})
    assert not fight.declare({"by": "sharp", "attack": "goblin", "overrule": "a stone"}).refused
    assert knows(fight, "bran", "goblin") == "unknown"
    assert "goblin" not in told(fight, "bran")


def test_it_takes_its_place_in_the_order_when_it_attacks_and_is_not_forgotten():
    fight = fight_of(goblin=GOBLIN, bran=BRAN)
    assert fight.view(viewer="bran")["turn"] is None
    fight.declare({"by": "goblin", "attack": "bran", "with": "shortbow"})
    lines = [line.text for line in Story.of(fight.events(viewer="bran")).lines]
    joins = lines.index("Goblin joins")
    assert lines[joins + 1 : joins + 3] == ["The order is Goblin, Bran", "Turn: Goblin"]
    assert lines[joins + 3].startswith("Goblin attacks Bran")
    hide = {"by": "goblin", "do": "hide", "as": "bonus", "cover": "total"}
    fight.declare(hide | {"dice": {"goblin": {"d20": 20}}})
    assert "at" not in fight.view(viewer="bran")["combatants"]["goblin"]


def test_it_is_seen_when_it_walks_into_the_open():
    fight = fight_of(goblin=GOBLIN, bran=BRAN)
    fight.declare({"by": "goblin", "move": [7, 0]})
    assert fight.view(viewer="bran")["combatants"]["goblin"]["at"] == [7, 0]


def test_what_it_does_unnoticed_is_done_by_someone():
    fight = fight_of(hound={"monster": "hell-hound", "hidden": 20, "at": [2, 0]}, bran=BRAN)
    fight.declare({"by": "hound", "use": "fire-breath", "targets": ["bran"]})
    assert [e.by for e in fight.events(viewer="bran") if e.type == "damaged"] == ["someone"]
    assert "hound" not in told(fight, "bran")


def test_one_who_joins_is_judged_against_those_who_lie_in_wait():
    fight = fight_of(goblin=GOBLIN)
    fight.declare({"join": {"bran": BRAN, "sharp": SHARP}})
    assert [knows(fight, who, "goblin") for who in ("bran", "sharp")] == ["unknown", "located"]
    assert "goblin" not in told(fight, "bran")


def test_one_who_joins_is_not_shown_the_square_of_one_who_has_hidden():
    def stream(at):
        fight = fight_of(goblin=GOBLIN | {"hidden": False}, bran=BRAN)
        fight.declare(
            {"by": "goblin", "do": "hide", "cover": "total", "dice": {"goblin": {"d20": 20}}}
        )
        fight.declare({"place": "goblin", "at": at})
        fight.declare({"join": {"sharp": SHARP}})
        assert knows(fight, "sharp", "goblin") == "unknown"
        return told(fight, "sharp")

    assert stream([9, 9]) == stream([5, 7])


def test_a_join_brings_several_alike():
    fight = fight_of(bran=BRAN)
    wolves = {"monster": "wolf", "name": "Волк", "count": 2, "at": [[3, 3], [4, 4]]}
    fight.declare({"join": {"wolf": wolves}})
    found = {who: (e["name"], e["at"]) for who, e in fight.view()["combatants"].items()}
    assert found == {
        "bran": ("Bran", [0, 0]),
        "wolf-1": ("Волк 1", [3, 3]),
        "wolf-2": ("Волк 2", [4, 4]),
    }
    assert fight.declare({"join": {"wolf": wolves}}).refused == "not-available"


@pytest.mark.parametrize(
    ("combatants", "message"),
    [
        ({"orc": {"count": 2, "at": [1, 1]}}, "list that many squares, not 1"),
        ({"orc": {"at": [[1, 1], [2, 2]]}}, "a list of them needs count"),
        ({"orc": {"count": 0}}, "expected 1 to 500"),
        ({"orc": {"count": 300}, "elf": {"count": 300}}, "limited to 500"),
        ({"orc": {"count": 2}, "orc-2": {}}, "another has that id"),
    ],
)
def test_a_wrong_count_is_bad_input(combatants, message):
    with pytest.raises(BadInput, match=message):
        Encounter.create({"combatants": combatants})


def test_a_crowd_in_the_dark_takes_a_few_events_for_each():
    men = {"classes": {"fighter": 1}, "count": 60}
    goblins = {"monster": "goblin", "count": 60, "hidden": 15}
    fight = Encounter.create({"map": {"light": "dark"}, "combatants": {"man": men, "gob": goblins}})
    assert fight.position < 120 * 10
    assert set(fight.view()["combatants"]["man-7"]["knows"].items()) == {
        *((f"man-{n}", "located") for n in range(1, 61) if n != 7),
        *((f"gob-{n}", "unknown") for n in range(1, 61)),
    }
    assert "gob" not in told(fight, "man-7")
    assert fight.declare({"map": {"light": "bright"}}).events[-1].n < 120 * 12
    assert knows(fight, "man-7", "man-60") == "seen"
    history = Visibility.of(fight.events()).history["man-7", "man-60"]
    assert [each.knows for each in history] == ["located", "seen"]


def test_the_only_combatant_of_a_fight_in_preparation_can_be_replaced():
    fight = Encounter.create({"seed": 1, "prepare": True, "combatants": {"o": {"monster": "orc"}}})
    assert not fight.declare({"leave": "o"}).refused
    assert fight.declare({"begin": "fight"}).refused == "not-available"
    assert not fight.declare({"join": {"o": {"monster": "ogre"}}}).refused
    assert not fight.declare({"begin": "fight"}).refused
    assert fight.declare({"leave": "o"}).refused == "not-available"
