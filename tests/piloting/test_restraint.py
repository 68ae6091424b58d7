"""What the autopilot keeps from: harming friends, helping foes, and going round in circles."""

import pytest

from support.piloting import DUMMY, at, begin, hurt, turn

FOE = DUMMY | {"side": "foes"}
SCORES = {"str": 16, "dex": 16, "int": 18, "wis": 18, "cha": 18}


def hero(class_, level, *spells, **more):
    return {"classes": {class_: level}, "abilities": SCORES, "hp": 200, "spells": spells, **more}


def next_turn(fight, who="me"):
    fight.declare({"turn": who}, ask=False)
    return turn(fight)


def casts(steps):
    return [each["cast"] for each in steps if "cast" in each]


def answers(fight):
    return [e.step for e in fight.events() if e.type == "answered" and not e.declined]


@pytest.mark.parametrize(
    "ground",
    [{"water": [{"at": [4, -50], "to": [5, 50]}]}, {"water": [[0, 30]]}],
    ids=["river", "pond out of the way"],
)
def test_it_sets_out_for_a_distant_foe_on_a_map_that_has_water(ground):
    combatants = {"bear": {"monster": "black-bear", "at": [0, 0]}, "a": DUMMY | {"at": [30, 0]}}
    fight = begin(combatants, map=ground)
    turn(fight)
    assert at(fight, "bear")[0] >= 14


@pytest.mark.parametrize(("spell", "x"), [("ray-of-frost", 9), ("blight", 7)])
def test_in_the_dark_it_does_not_pace_from_one_unseen_foe_to_another(spell, x):
    combatants = {
        "me": hero("wizard", 9, "fire-bolt", spell, at=[0, 1]),
        "a": FOE | {"at": [x, 2]},
        "b": FOE | {"at": [x, 7]},
    }
    steps = turn(begin(combatants, map={"walls": [[[5, 2], [5, 5]]], "light": "dark"}))
    assert len(steps) <= 3 and casts(steps)


def test_it_falls_back_on_a_weapon_however_many_spells_are_barred():
    spells = ("command", "blight", "hold-person", "blindness-deafness")
    foes = {who: FOE | {"at": [1, n]} for n, who in enumerate("abc")}
    me = hero("cleric", 17, *spells, weapons=["mace"], at=[0, 1])
    steps = turn(begin({"me": me, **foes}, map={"light": "dark"}))
    assert "mace" in [each.get("with") for each in steps]


def test_it_does_not_keep_walking_into_what_bars_its_way():
    me = hero("druid", 7, "wind-wall", at=[6, 0])
    fight = begin({"me": me, "a": {"monster": "stirge", "at": [2, 0]}})
    assert not fight.declare({"by": "me", "cast": "wind-wall", "path": [[4, -4], [4, 4]]}).refusal
    assert len(next_turn(fight, "a")) < 10


def test_a_spell_that_has_failed_on_a_foe_is_not_tried_on_it_again():
    fight = begin({"me": hero("druid", 5, "heat-metal"), "bear": {"monster": "polar-bear"}})
    assert casts(turn(fight)) == ["heat-metal"]
    fight.declare({"by": "me", "dismiss": "concentration"})
    assert not casts(next_turn(fight))


@pytest.mark.parametrize("beside", [False, True])
def test_it_throws_no_ice_knife_at_a_foe_who_is_next_to_a_friend(beside):
    combatants = {
        "me": hero("wizard", 3, "fire-bolt", "ice-knife", at=[0, 0]),
        "a": FOE | {"at": [8, 0]},
        "pal": DUMMY | {"at": [7 if beside else 5, 0]},
    }
    assert casts(turn(begin(combatants))) == ["fire-bolt" if beside else "ice-knife"]


@pytest.mark.parametrize("beside", [False, True])
def test_it_bursts_no_arrow_next_to_a_friend(beside):
    me = hero("fighter", 5, features=["arcane-archer", "bursting-arrow"], weapons=["longbow"])
    combatants = {
        "me": me | {"at": [0, 0]},
        "a": FOE | {"at": [12, 0], "ac": 1},
        "pal": DUMMY | {"at": [12, 2 if beside else 3]},
    }
    turn(fight := begin(combatants))
    assert hurt(fight) == {"a"}
    assert ("bursting-arrow" in [each.get("use") for each in answers(fight)]) != beside


def test_a_flaming_sphere_is_put_on_the_far_side_from_a_friend():
    combatants = {
        "me": hero("druid", 3, "flaming-sphere", at=[0, 0]),
        "pal": DUMMY | {"at": [5, 0]},
        "a": FOE | {"at": [6, 0]},
    }
    fight = begin(combatants)
    assert casts(turn(fight)) == ["flaming-sphere"]
    fight.declare({"turn": "me"}, ask=False)
    assert hurt(fight) == {"a"}


def test_with_no_map_an_aura_is_not_said_to_reach_a_friend():
    fight = begin({"ghast": {"monster": "ghast"}, "orc": {"monster": "orc"}, "a": DUMMY})
    fight.autopilot("foes", mode="on")
    assert {each["targets"] for each in answers(fight) if each["use"] == "stench"} == {("a",)}


def test_it_does_not_set_itself_ablaze_among_its_friends():
    me = hero("cleric", 3, race="scourge-aasimar", abilities={}, at=[0, 0])
    combatants = {"me": me, "pal": DUMMY | {"at": [0, 1]}, "a": FOE | {"at": [1, 0]}}
    turn(fight := begin(combatants))
    assert hurt(fight) <= {"a"}


@pytest.mark.parametrize(
    ("class_", "subclass"),
    [("barbarian", "path-of-the-ancestral-guardian"), ("fighter", "rune-knight")],
)
def test_it_does_not_shield_a_foe_from_its_own_blow(class_, subclass):
    me = hero(class_, 7, features=[subclass], weapons=["greataxe"])
    turn(fight := begin({"me": me, "a": FOE}))
    assert {each["use"] for each in answers(fight)} <= {"reckless-attack"}


def test_it_does_not_heal_a_foe_whom_it_has_dominated():
    me = hero("bard", 9, "dominate-person", "healing-word")
    fight = begin({"me": me, "pal": me, "a": FOE | {"hp": 9, "max_hp": 300}, "b": FOE})
    dominate = {"by": "me", "cast": "dominate-person", "targets": ["a"]}
    fight.declare(dominate | {"dice": {"a": {"d20": [1, 1]}}}, ask=False)
    assert "healing-word" not in casts(next_turn(fight, "pal") + next_turn(fight))


def test_it_strikes_with_the_spiritual_weapon_that_it_has():
    fight = begin({"me": hero("cleric", 3, "spiritual-weapon"), "a": FOE})
    assert "spiritual-weapon" in casts(turn(fight))
    steps = next_turn(fight)
    assert not casts(steps) and steps[0]["use"] == "spiritual-weapon"


@pytest.mark.parametrize(
    "spell", ["unseen-servant", "enthrall", "compulsion", "protection-from-evil-and-good"]
)
def test_it_spends_no_slot_on_what_would_come_to_nothing(spell):
    fight = begin({"me": hero("wizard", 7, "ray-of-frost", spell), "a": FOE, "b": FOE})
    assert casts(turn(fight)) == ["ray-of-frost"]


def test_a_hasted_wizard_does_not_charge_in_for_one_stab():
    me = hero("wizard", 5, "fire-bolt", "haste", weapons=["club"], at=[0, 0])
    fight = begin({"me": me, "a": FOE | {"at": [8, 0]}})
    fight.declare({"by": "me", "cast": "haste", "targets": ["me"]})
    next_turn(fight)
    assert at(fight, "me") == [0, 0]


def test_one_who_is_shut_in_a_sphere_does_not_pace_from_foe_to_foe():
    combatants = {
        "me": hero("wizard", 3, items=["bead-of-force"], at=[0, 0]),
        "orc": {"monster": "zombie", "hp": 100, "at": [9, 0]},
        "a": DUMMY | {"at": [6, 0]},
        "b": DUMMY | {"at": [11, 0]},
    }
    fight = begin(combatants)
    bead = {"by": "me", "use": "bead-of-force", "point": [9, 0], "dice": {"orc": {"d20": 1}}}
    fight.declare(bead, ask=False)
    assert len(next_turn(fight, "orc")) <= 2


def test_an_archer_who_has_come_back_to_heal_does_so():
    me = hero("rogue", 5, race="aasimar", weapons=["shortbow"], abilities={"dex": 18}, at=[0, 0])
    combatants = {"me": me, "pal": hero("fighter", 1, at=[2, 1]), "a": FOE | {"at": [1, 0]}}
    fight = begin(combatants)
    fight.declare({"set": "pal", "hp": 0})
    fight.declare({"by": "me", "move": [1, 1]})
    assert turn(fight)[0].get("use") == "healing-hands"


@pytest.mark.parametrize("edition", [2014, 2024])
def test_a_roper_reels_in_its_catch_and_bites(edition):
    combatants = {"me": {"monster": "roper", "at": [0, 0]}, "a": DUMMY | {"ac": 1, "at": [6, 0]}}
    steps = turn(begin(combatants, edition=edition))
    assert {"reel", "bite"} <= {each.get("use") or each.get("with") for each in steps}


def test_it_goes_round_a_guardian_that_it_stands_beside():
    me = hero("cleric", 7, "guardian-of-faith", at=[6, 0])
    fight = begin({"me": me, "a": FOE | {"at": [2, 0], "speed": 40}})
    fight.declare({"by": "me", "cast": "guardian-of-faith", "point": [3, 0]})
    assert next_turn(fight, "a")[-1]["attack"] == "me"
    assert not [each for each in fight.events() if each.type == "foiled"]


@pytest.mark.parametrize("features", [["sentinel"], ["college-of-lore"]])
def test_a_trap_is_neither_struck_back_at_nor_mocked(features):
    darts = {"at": [1, 0], "attack": 20, "do": [{"attack": "melee", "damage": "1d4 piercing"}]}
    combatants = {"pal": DUMMY | {"at": [2, 0]}, "me": hero("bard", 3, features=features)}
    combatants["me"] |= {"at": [0, 0]}
    fight = begin(combatants, hazards={"darts": darts})
    assert not fight.declare({"by": "pal", "move": [1, 0]}).offer
    assert hurt(fight) == {"pal"}


def test_a_legendary_spell_is_not_aimed_at_one_whom_it_cannot_see():
    combatants = {
        "a": DUMMY | {"at": [16, 0], "conditions": ["invisible"]},
        "b": DUMMY | {"at": [17, 3]},
        "me": {"monster": "mummy-lord", "at": [8, 0], "senses": {"truesight": 0}},
    }
    fight = begin(combatants, edition=2024)
    fight.autopilot("me", mode="on")
    fight.declare({"by": "a", "do": "end-turn"})
    assert [each["targets"] for each in answers(fight)] == [("b",)]


@pytest.mark.parametrize(("spell", "kept"), [("maze", None), ("banishment", "banishment")])
def test_it_lets_the_last_foe_back_unless_a_minute_will_do(spell, kept):
    fight = begin({"me": hero("wizard", 15, spell), "a": FOE | {"abilities": {"cha": 1}}})
    assert casts(turn(fight)) == [spell]
    next_turn(fight)
    assert fight.view()["combatants"]["me"]["concentration"] == kept
