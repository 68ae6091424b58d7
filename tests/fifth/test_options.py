"""What a combatant is told that it can declare."""

from turnlog import Encounter


def test_a_spell_that_attacks_with_a_weapon_lists_the_weapons_that_would_do():
    ida = {"classes": {"wizard": 1}, "spells": ["booming-blade"]}
    ida["weapons"] = ["dagger", "light-crossbow", "quarterstaff"]
    fight = Encounter.create(
        {"combatants": {"ida": ida, "orc": {"monster": "orc"}}, "order": ["ida", "orc"]}
    )
    option = next(each for each in fight.options("ida") if each.step.get("cast") == "booming-blade")
    assert list(option.choices["with"]) == ["dagger", "quarterstaff"]
