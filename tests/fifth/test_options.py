"""What a combatant is told that it can declare."""

import pytest

from turnlog import Encounter


def test_a_spell_that_attacks_with_a_weapon_lists_the_weapons_that_would_do():
    ida = {"classes": {"wizard": 1}, "spells": ["booming-blade"]}
    ida["weapons"] = ["dagger", "light-crossbow", "quarterstaff"]
    fight = Encounter.create(
        {"combatants": {"ida": ida, "orc": {"monster": "orc"}}, "order": ["ida", "orc"]}
    )
    option = next(each for each in fight.options("ida") if each.step.get("cast") == "booming-blade")
    assert list(option.choices["with"]) == ["dagger", "quarterstaff"]


def test_one_who_has_to_flee_is_offered_only_the_squares_that_it_may_go_to():
    ilse = {"classes": {"cleric": 2}, "at": [0, 0]}
    combatants = {"ilse": ilse, "ghoul": {"monster": "ghoul", "at": [3, 0]}}
    fight = Encounter.create({"seed": 1, "combatants": combatants, "order": ["ilse", "ghoul"]})
    fight.declare({"by": "ilse", "use": "turn-undead", "dice": {"ghoul": {"d20": 1}}})
    fight.declare({"turn": "ghoul"})
    squares = next(e.choices["move"] for e in fight.options("ghoul") if "move" in e.choices)
    assert (9, 0) in squares
    assert (2, 0) not in squares


def test_a_choice_with_an_area_does_not_lend_its_reach_to_the_others():
    ida = {"classes": {"druid": 1}, "spells": ["create-or-destroy-water"], "at": [0, 0]}
    combatants = {"ida": ida, "orc": {"monster": "orc", "at": [10, 0]}}
    fight = Encounter.create({"combatants": combatants, "order": ["ida", "orc"]})
    spells = [each.choices for each in fight.options("ida") if "cast" in each.step]
    reaching = [each["choice"] for each in spells if ("orc",) in each["targets"]]
    assert (len(spells), reaching) == (2, [("rain", "destroy-fog")])


@pytest.mark.parametrize(
    ("keys", "levels"),
    [
        ({}, (1, 3)),
        ({"targets": "3 - slot"}, (1,)),
        ({"only": {"hp_at_most": "10 * slot"}}, (3,)),
        ({"needs": {"hp_above": "20 * above"}}, (1,)),
        ({"spends": {"arcane-recovery": "above"}}, (1,)),
    ],
)
def test_the_slots_that_are_listed_are_those_at_which_the_spell_can_be_cast(keys, levels):
    jolt = {"level": 1, "range": 30, "do": [{"damage": "1 lightning"}]} | keys
    ida = {"classes": {"wizard": 5}, "spells": ["jolt", "blur"], "hp": 30}
    combatants = {"ida": ida, "post": {"hp": 25, "side": "foes"}}
    setup = {"homebrew": {"spells": {"jolt": jolt}}, "combatants": combatants}
    fight = Encounter.create(setup | {"seed": 1, "order": list(combatants)})
    for _ in range(3):
        assert fight.declare({"by": "ida", "cast": "blur"}).refusal is None
        fight.declare({"turn": "post"})
        fight.declare({"turn": "ida"})
    option = next(each for each in fight.options("ida") if each.step.get("cast") == "jolt")
    assert option.choices["slot"] == levels
    step = {**option.step, "targets": ["post"]}
    assert tuple(n for n in (1, 2, 3) if not fight.preview(step | {"slot": n}).refusal) == levels


def test_an_orc_is_offered_its_further_squares_only_toward_a_foe():
    ida = {"classes": {"wizard": 1}, "at": [20, 0]}
    combatants = {"orc": {"monster": "orc", "at": [0, 0]}, "ida": ida}
    fight = Encounter.create({"seed": 1, "combatants": combatants, "order": list(combatants)})

    def offered():
        (option,) = fight.options("orc", "move")
        return [x for x in (-12, -6, 6, 12) if (x, 0) in option.choices["move"]]

    assert offered() == [-6, 6]
    fight.declare({"by": "orc", "use": "aggressive"})
    assert offered() == [-6, 6, 12]
