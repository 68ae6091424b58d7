"""What the autopilot of 5e does with a turn and with an offer."""

import pytest

from support.piloting import DUMMY, at, begin, hurt, turn
from turnlog import RandomPolicy, Simulation

CLERIC = {"classes": {"cleric": 3}, "abilities": {"wis": 16}, "weapons": ["mace"]}
WIZARD = {"classes": {"wizard": 5}, "abilities": {"int": 18}, "spells": ["fire-bolt", "fireball"]}


def test_it_closes_in_and_uses_its_whole_multiattack():
    fight = begin({"bear": {"monster": "owlbear", "at": [0, 0]}, "a": DUMMY | {"at": [7, 0]}})
    move, *attacks = turn(fight)
    assert move["move"][0] == 5
    assert sorted((e["with"], e["as"]) for e in attacks) == [
        ("beak", "multiattack"),
        ("claws", "multiattack"),
    ]


def test_it_dashes_round_a_wall_to_a_distant_foe():
    combatants = {"wolf": {"monster": "wolf", "at": [0, 0]}, "a": DUMMY | {"at": [12, 0]}}
    fight = begin(combatants, map={"walls": [[[3, -6], [3, 7]]]})
    assert {"do": "dash"} in turn(fight)
    assert at(fight, "wolf")[0] >= 11


def test_it_opens_a_door_that_is_in_its_way():
    walls = [[[-2, -2], [3, -2]], [[3, -2], [3, 3]], [[3, 3], [-2, 3]], [[-2, 3], [-2, -2]]]
    room = {"walls": walls, "doors": {"gate": {"between": [[3, 0], [3, 1]]}}, "fog": False}
    fight = begin({"z": {"monster": "thug", "at": [0, 0]}, "a": DUMMY | {"at": [5, 0]}}, map=room)
    steps = turn(fight)
    assert {"open": "gate"} in steps and steps[-1]["attack"] == "a"


def test_an_archer_shoots_and_backs_away():
    fight = begin({"s": {"monster": "skeleton", "at": [0, 0]}, "a": DUMMY | {"at": [2, 0]}})
    shot, _ = turn(fight)
    assert shot["with"] == "shortbow" and at(fight, "s")[0] <= -2


def test_a_flier_comes_down_to_bite():
    bat = {"monster": "giant-bat", "at": [0, 0], "height": 30}
    assert turn(begin({"bat": bat, "a": DUMMY | {"at": [3, 0]}}))[-1]["attack"] == "a"


@pytest.mark.parametrize("edition", [2014, 2024])
def test_a_dragon_breathes_on_its_foes_and_not_on_its_servant(edition):
    combatants = {
        "dragon": {"monster": "young-red-dragon", "at": [0, 0]},
        "a": DUMMY | {"at": [4, 0]},
        "b": DUMMY | {"at": [5, 1]},
        "c": DUMMY | {"at": [0, 5]},
        "servant": {"monster": "commoner", "at": [0, 4]},
    }
    fight = begin(combatants, edition=edition)
    assert turn(fight)[0]["use"] == "fire-breath"
    assert hurt(fight) == {"a", "b"}


def test_a_fireball_is_placed_behind_foes_who_stand_next_to_a_friend():
    ogres = {f"ogre{n}": {"monster": "ogre", "at": [9, 3 * n]} for n in range(2)}
    fight = begin({"mira": WIZARD | {"at": [0, 0]}, "a": DUMMY | {"at": [7, 1]}, **ogres})
    assert turn(fight)[0]["cast"] == "fireball"
    assert hurt(fight) == {*ogres}


def test_it_does_without_an_area_that_would_have_to_catch_a_friend():
    ring = {
        f"a{x}{y}": DUMMY | {"at": [9 + x, y]} for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y
    }
    fight = begin(
        {"mira": WIZARD | {"at": [0, 0]}, "orc": {"monster": "orc", "at": [9, 0]}, **ring}
    )
    assert turn(fight)[0]["cast"] == "fire-bolt"


@pytest.mark.parametrize(
    "healer",
    [
        CLERIC | {"spells": ["healing-word", "guiding-bolt"]},
        CLERIC | {"spells": ["cure-wounds"]},
        {"classes": {"paladin": 1}, "weapons": ["longsword"]},
    ],
)
def test_it_heals_the_dying_and_walks_there_if_it_must(healer):
    dying = {"classes": {"fighter": 1}, "hp": 0, "max_hp": 12, "at": [0, 4]}
    fight = begin(
        {"h": healer | {"at": [0, 0]}, "orc": {"monster": "orc", "at": [4, 0]}, "a": dying}
    )
    turn(fight)
    assert fight.view()["combatants"]["a"]["status"] == "up"


def test_it_takes_legendary_actions_and_resistance():
    wizard = WIZARD | {"spells": ["blindness-deafness"], "hp": 300, "at": [4, 0]}
    fight = begin({"mira": wizard, "d": {"monster": "adult-red-dragon", "at": [0, 0]}, "a": DUMMY})
    fight.autopilot("d", mode="on")
    step = {"by": "mira", "cast": "blindness-deafness", "targets": ["d"], "dice": {"d": {"d20": 1}}}
    assert fight.declare(step).offer is None
    fight.declare({"by": "mira", "do": "end-turn"})
    used = [each.resource for each in fight.events() if each.type == "used" and each.who == "d"]
    assert used[:2] == ["legendary-resistance", "legendary-actions"]


def test_it_strikes_at_one_who_leaves_and_casts_shield_when_hit():
    mage = {"monster": "mage", "at": [1, 0]}
    fight = begin({"a": DUMMY | {"at": [0, 0]}, "m": mage, "orc": {"monster": "orc", "at": [0, 1]}})
    fight.autopilot("foes", mode="on")
    assert fight.declare({"by": "a", "attack": "m", "dice": {"a": {"d20": 12}}}).outcome == "miss"
    events = fight.declare({"by": "a", "move": [-3, 0]}).events
    assert [(e.who, e.with_) for e in events if e.type == "attack-rolled"] == [("orc", "greataxe")]


def test_it_judges_homebrew_by_its_data():
    brute = {
        "size": "medium",
        "type": "fiend",
        "ac": 12,
        "hp": 30,
        "attacks": {"slap": {"bonus": 3, "damage": "1d4 bludgeoning"}},
        "actions": {
            "hum": {"range": 30, "do": [{"gm": "It hums."}]},
            "wail": {"range": 30, "do": [{"save": "wis", "dc": 14, "damage": "6d6 psychic"}]},
        },
    }
    fight = begin({"b": {"monster": "brute"}, "a": DUMMY}, homebrew={"monsters": {"brute": brute}})
    assert turn(fight) == [{"use": "wail", "targets": ("a",)}]


def test_what_it_cannot_know_makes_no_difference():
    def first_turn(a, b, lurker):
        foes = {"a": DUMMY | a | {"at": [8, 0]}, "b": DUMMY | b | {"at": [8, 9]}}
        hidden = DUMMY | {"hidden": 30, "at": lurker}
        return turn(begin({"m": {"monster": "mage", "at": [0, 0]}, **foes, "c": hidden}))[0]

    frail, proof = {"hp": 1, "ac": 1}, {"ac": 30, "immunities": ["fire", "cold"]}
    assert first_turn(frail, proof, [9, 0]) == first_turn(proof, frail, [9, 9])


def test_it_searches_for_a_hidden_foe_and_does_not_strike_at_it():
    fight = begin({"orc": {"monster": "orc"}, "a": DUMMY | {"classes": {"rogue": 2}}})
    fight.declare({"hide": "a", "stealth": 40})
    assert turn(fight) == [{"do": "search"}]


def test_it_learns_what_does_no_harm_and_forgets_it_on_an_undo():
    wizard = WIZARD | {"spells": ["fire-bolt", "ray-of-frost"], "abilities": {"int": 30}}
    fight = begin({"mira": wizard, "a": DUMMY | {"side": "foes", "immunities": ["fire"], "ac": 1}})
    assert turn(fight)[0]["cast"] == "fire-bolt"
    fight.declare({"turn": "mira"})
    assert turn(fight)[0]["cast"] == "ray-of-frost"
    fight.undo(5)
    assert turn(fight)[0]["cast"] == "fire-bolt"


@pytest.mark.parametrize("monster", ["goblin", "brown-bear"])
def test_it_beats_random_play_on_equal_terms(monster):
    sides = {"ours": 0, "theirs": 6}
    combatants = {
        side: {"monster": monster, "side": side, "at": [x, 0]} for side, x in sides.items()
    }
    fights = Simulation({"combatants": combatants}, seed=1, policies={"theirs": RandomPolicy()})
    assert fights.odds(6).wins["ours"] >= 5 / 6


@pytest.mark.parametrize("edition", [2014, 2024])
@pytest.mark.parametrize("monster", ["aboleth", "gelatinous-cube", "ghost", "hydra", "troll"])
def test_it_finishes_a_fight_with_an_odd_monster(monster, edition):
    """`benchmarks/autopilot.py monsters` does so with all of them."""
    hero = {"classes": {"fighter": 11}, "abilities": {"str": 18}, "armor": "plate"}
    hero |= {"weapons": [{"item": "maul", "magic": 1}]}
    combatants = {"it": {"monster": monster, "at": [0, 0]}, "a": hero | {"at": [7, 0]}}
    odds = Simulation({"edition": edition, "combatants": combatants}, seed=1).odds(1)
    assert odds.undecided == 0
