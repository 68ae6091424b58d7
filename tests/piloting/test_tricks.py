"""Hiding, teleports, forms and `using`; and what the autopilot learns to keep clear of."""

import pytest

from support.piloting import DUMMY, at, begin, hurt, turn
from turnlog import Simulation

WALL = {"walls": [[[2, 1], [2, 4]]]}
ROGUE = {
    "classes": {"rogue": 5},
    "abilities": {"dex": 18},
    "expertise": ["stealth"],
    "weapons": ["shortbow"],
}
WIZARD = {"classes": {"wizard": 7}, "abilities": {"int": 18}, "hp": 100}
SORCERER = {"classes": {"sorcerer": 5}, "abilities": {"cha": 18}}
FIGHTER = {"classes": {"fighter": 1}, "abilities": {"str": 16}, "weapons": ["greatsword"]}
FOE = DUMMY | {"side": "foes"}
HIDE = {"do": "hide", "as": "bonus"}


def seen(fight, who):
    return fight.view()["combatants"][who]


@pytest.mark.parametrize("edition", [2014, 2024])
def test_a_rogue_shoots_slips_behind_a_wall_and_hides(edition):
    combatants = {"vex": ROGUE | {"at": [1, 0]}, "ogre": {"monster": "ogre", "at": [12, 0]}}
    fight = begin(combatants, map=WALL, edition=edition, seed=3)
    fight.declare({"by": "vex", "attack": "ogre"}, ask=False)
    move, hide = turn(fight)
    assert "move" in move and hide == HIDE
    assert seen(fight, "ogre")["knows"]["vex"] == "unknown"


def test_a_rogue_does_not_take_steady_aim_where_it_has_to_move_for_its_shot():
    combatants = {"vex": ROGUE | {"at": [1, 2]}, "ogre": {"monster": "ogre", "at": [9, 2]}}
    move, shot, *_ = turn(begin(combatants, map=WALL, edition=2024))
    assert "move" in move and shot["attack"] == "ogre"


def test_a_halfling_hides_behind_a_friend_before_it_shoots():
    vex = ROGUE | {"race": "lightfoot-halfling", "at": [0, 0]}
    hide, shot = turn(begin({"vex": vex, "b": DUMMY | {"at": [1, 0]}, "a": FOE | {"at": [9, 0]}}))
    assert hide == HIDE and shot["attack"] == "a"


def test_nobody_wastes_a_bonus_action_on_hiding_in_the_open():
    fight = begin({"gob": {"monster": "goblin", "at": [0, 0]}, "a": DUMMY | {"at": [9, 0]}})
    assert HIDE not in turn(fight)


@pytest.mark.parametrize("sneaks_off", [False, True])
def test_it_strikes_where_it_lost_track_of_a_foe_wherever_that_one_now_is(sneaks_off):
    combatants = {"vex": ROGUE | {"at": [1, 2]}, "orc": {"monster": "zombie", "at": [3, 2]}}
    fight = begin(combatants, map={"walls": [[[2, 2], [2, 3]]]}, edition=2024)
    fight.declare({"by": "vex", **HIDE, "dice": {"vex": {"d20": 20}}})
    if sneaks_off:
        fight.declare({"by": "vex", "move": [-3, 2]})
    fight.declare({"by": "vex", "do": "end-turn"})
    assert [each["attack"] for each in turn(fight) if "attack" in each] == [(1, 2)]
    fight.declare({"by": "vex", "do": "end-turn"})
    assert turn(fight) == [{"do": "search"}]


def test_a_caster_teleports_out_of_reach_and_then_casts_a_cantrip():
    mira = WIZARD | {"spells": ["fire-bolt", "misty-step"], "at": [0, 0]}
    fight = begin({"mira": mira, "ogre": {"monster": "ogre", "at": [1, 0]}})
    assert [each["cast"] for each in turn(fight)] == ["misty-step", "fire-bolt"]
    assert at(fight, "mira")[0] <= -5 and "mira" not in hurt(fight)


@pytest.mark.parametrize("placed", [True, False])
def test_it_teleports_out_of_a_grapple(placed):
    snake, mira = {"monster": "constrictor-snake"}, WIZARD | {"spells": ["fire-bolt", "misty-step"]}
    if placed:
        snake, mira = snake | {"at": [1, 0]}, mira | {"at": [0, 0]}
    fight = begin({"snake": snake, "mira": mira})
    bite = {"by": "snake", "attack": "mira", "with": "constrict", "dice": {"snake": {"d20": 19}}}
    fight.declare(bite)
    fight.declare({"by": "snake", "do": "end-turn"})
    assert "grappled" in seen(fight, "mira")["conditions"]
    assert turn(fight)[0]["cast"] == "misty-step" and not seen(fight, "mira")["conditions"]


def test_one_who_fights_hand_to_hand_teleports_to_a_foe_that_it_cannot_walk_to():
    bran = FIGHTER | {"classes": {"paladin": 5}, "spells": ["misty-step"], "speed": 10}
    cast, attack, *_ = turn(begin({"bran": bran | {"at": [0, 0]}, "a": FOE | {"at": [6, 0]}}))
    assert cast["cast"] == "misty-step" and attack["attack"] == "a"


@pytest.mark.parametrize(
    ("feature", "spell", "x"),
    [("heightened-spell", "hold-person", 5), ("distant-spell", "fire-bolt", 40)],
)
def test_a_spell_is_made_harder_to_resist_or_to_reach_further(feature, spell, x):
    sol = SORCERER | {"features": [feature], "spells": [spell], "at": [0, 0]}
    assert turn(begin({"sol": sol, "a": FOE | {"at": [x, 0]}}))[0]["using"] == (feature,)


def test_a_moon_druid_fights_as_a_beast_and_another_druid_keeps_to_its_spells():
    druid = {"classes": {"druid": 2}, "abilities": {"wis": 16}, "spells": ["produce-flame"]}
    shape, *attacks = turn(begin({"d": druid | {"features": ["circle-of-the-moon"]}, "a": FOE}))
    assert shape == {"use": "wild-shape", "choice": "brown-bear"}
    assert {each["with"] for each in attacks} == {"bite", "claws"}
    assert turn(begin({"d": druid, "a": FOE}))[0]["cast"] == "produce-flame"


@pytest.mark.parametrize("edition", [2014, 2024])
def test_polymorph_makes_a_giant_of_a_friend_who_is_badly_hurt(edition):
    bran = FIGHTER | {"classes": {"fighter": 7}, "hp": 60}
    mira = WIZARD | {"spells": ["fire-bolt", "polymorph"]}
    fight = begin({"mira": mira, "bran": bran, "a": FOE}, edition=edition)
    fight.declare({"damage": "bran", "portions": ["50 slashing"]})
    cast = turn(fight)[0]
    assert (cast["targets"], cast["choice"]) == (("bran",), "giant-ape")


def test_a_quickened_spell_leaves_the_action_for_a_cantrip_until_the_points_run_out():
    features = {"features": ["quickened-spell"], "spells": ["fire-bolt", "scorching-ray"]}
    fight = begin({"sol": SORCERER | features, "a": FOE})
    turns = []
    for _ in range(3):
        turns.append([(each["cast"], *each.get("using", ())) for each in turn(fight)])
        fight.declare({"by": "a", "do": "end-turn"})
    quickened = [("scorching-ray", "quickened-spell"), ("fire-bolt",)]
    assert turns == [quickened, quickened, [("scorching-ray",)]]


def test_a_spell_is_twinned_only_where_there_is_a_second_target():
    sol = SORCERER | {"features": ["twinned-spell"], "spells": ["fire-bolt"]}
    assert "using" not in turn(begin({"sol": sol, "a": FOE}))[0]
    (cast,) = turn(begin({"sol": sol, "a": FOE, "b": FOE}))
    assert (cast["targets"], cast["using"]) == (("a", "b"), ("twinned-spell",))


def test_accuracy_is_traded_for_damage_unless_much_rides_on_the_hit():
    bran = FIGHTER | {"features": ["great-weapon-master"]}
    assert turn(begin({"bran": bran, "a": FOE}))[0]["using"] == ("great-weapon-master",)
    vex = ROGUE | {"classes": {"rogue": 11}, "features": ["sharpshooter"]}
    assert "using" not in turn(begin({"vex": vex, "a": FOE}))[0]


def test_an_echo_knight_strikes_from_its_echo_at_a_foe_that_it_cannot_get_to():
    knight = FIGHTER | {"classes": {"fighter": 3}, "features": ["echo-knight"], "at": [0, 0]}
    fight = begin({"kay": knight | {"speed": 5}, "a": FOE | {"at": [4, 0]}})
    echo, attack, *rest = turn(fight)
    assert echo == {"use": "manifest-echo", "point": (3, 0)}
    assert attack["using"] == ("manifest-echo",)
    assert {"use": "unleash-incarnation", "targets": ("a",)} in rest


def test_an_echo_does_not_keep_its_side_in_the_fight():
    knight = FIGHTER | {"classes": {"fighter": 3}, "features": ["echo-knight"], "at": [0, 0]}
    setup = {"combatants": {"kay": knight, "giant": {"monster": "frost-giant", "at": [4, 0]}}}
    odds = Simulation(setup | {"order": ["kay", "giant"]}, seed=1).odds(3)
    assert odds.wins["foes"] == 1 and "Manifest Echo" not in odds.untried.get("kay", ())


@pytest.mark.parametrize("side", ["party", "foes"])
def test_it_goes_round_a_harmful_area_whoever_laid_it(side):
    druid = {"classes": {"druid": 3}, "spells": ["moonbeam"], "side": side, "at": [0, 20]}
    combatants = {"druid": druid, "bran": FIGHTER | {"at": [0, 0]}, "a": FOE | {"at": [6, 0]}}
    fight = begin(combatants)
    fight.declare({"by": "druid", "cast": "moonbeam", "point": [3, 0]})
    fight.declare({"by": "druid", "do": "end-turn"})
    assert any("attack" in each for each in turn(fight)) and "bran" not in hurt(fight)


def test_an_archer_steps_out_of_an_area_that_harms_those_who_stay():
    druid = {"classes": {"druid": 3}, "spells": ["moonbeam"], "hp": 99, "at": [12, 0]}
    fight = begin({"druid": druid, "s": {"monster": "skeleton", "hp": 99, "at": [0, 0]}})
    fight.declare({"by": "druid", "cast": "moonbeam", "point": [0, 0]})
    fight.declare({"by": "druid", "do": "end-turn"})
    turn(fight)
    assert not {*at(fight, "s")} <= {-1, 0}


def test_a_side_gives_up_a_type_of_damage_that_one_of_them_has_seen_fail():
    first = WIZARD | {"spells": ["burning-hands"]}
    second = WIZARD | {"spells": ["scorching-ray", "ray-of-frost"]}
    fight = begin({"one": first, "two": second, "giant": {"monster": "fire-giant"}})
    assert [turn(fight)[0]["cast"] for _ in "12"] == ["burning-hands", "ray-of-frost"]


def test_a_troll_that_has_got_up_once_is_burnt_where_it_lies():
    mira = WIZARD | {"spells": ["fire-bolt"]}
    fight = begin(
        {"troll": {"monster": "troll"}, "mira": mira, "a": FOE}, order=["a", "troll", "mira"]
    )
    fight.declare({"damage": "troll", "portions": ["84 slashing"]})
    fight.declare({"turn": "mira"})
    fight.declare({"damage": "troll", "portions": ["10 slashing"]})
    assert turn(fight)[0]["targets"] == ("troll",)


def test_a_stat_block_makes_no_off_hand_attack():
    fight = begin({"spy": {"monster": "spy"}, "a": DUMMY}, edition=2024)
    assert sum("attack" in each for each in turn(fight)) == 1


def test_all_that_had_no_part_in_a_simulation_is_named():
    sol = SORCERER | {
        "features": ["subtle-spell", "twinned-spell"],
        "spells": ["fire-bolt", "mage-armor", "counterspell"],
    }
    combatants = {"sol": sol, "vex": ROGUE, "vampire": {"monster": "vampire"}}
    odds = Simulation({"combatants": combatants}, seed=1).odds(2)
    assert {"Subtle Spell", "Mage Armor"} <= {*odds.unused["sol"]}
    assert "move" in map(str.lower, odds.unused["vampire"])
    assert odds.untried["sol"] == ("Counterspell", "Twinned Spell")
    assert "Hide" in odds.untried["vex"]


@pytest.mark.parametrize("edition", [2014, 2024])
def test_a_spell_from_an_item_is_cast_with_a_choice_that_the_item_allows(edition):
    bearer = {"hp": 20, "side": "party", "items": ["wand-of-fear"], "at": [0, 0]}
    fight = begin({"ida": bearer, "ogre": {"monster": "ogre", "at": [10, 0]}}, edition=edition)
    (step,) = [each for each in turn(fight) if "cast" in each or "use" in each]
    assert (step["cast"], step["from"]) == ("command", "wand-of-fear")
    assert step["choice"] in ("flee", "grovel")
