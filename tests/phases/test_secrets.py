"""A player learns what is done, and neither hit points nor stat blocks of another side."""

from turnlog import Encounter, to_json

HERO = {
    "side": "party",
    "hp": 20,
    "speed": 20,
    "base_damage": 5,
    "weapons": {"mace": {"skill": "d8"}},
}


def fight(foe, faces):
    """Whatever the foe's numbers, it attacks at a total of 5 for 3, and is hit for 4."""
    combatants = {"hero": HERO, "ally": HERO, "foe": foe}
    dice = {"hero": {"d20": 1}, "ally": {"d20": 1}, "foe": {"d20": faces.pop("d20")}}
    encounter = Encounter.create({"rules": "phases", "combatants": combatants, "dice": dice})
    attack = {"attack": "hero", "with": "claw", "difficulty": 4}
    encounter.declare({"by": "foe", **attack, "dice": {"foe": faces.pop("attack")}})
    encounter.declare({"by": "hero", "attack": "foe", "difficulty": 2, "dice": {"hero": {"d8": 8}}})
    if encounter.offer:
        encounter.decline()
    encounter.declare({"phase": "normal"})
    return encounter


def weak():
    weapons = {"claw": {"skill": "d6", "damage": 1}}
    foe = {"hp": 5, "speed": 3, "armor": 1, "base_damage": 2, "weapons": weapons}
    return fight(foe, {"d20": 2, "attack": {"d6": 5}})


def strong():
    weapons = {"claw": {"skill": "d12", "bonus": 3}, "tail": {"skill": "d4"}}
    foe = {"hp": 90, "speed": 17, "armor": 1, "base_damage": "d8", "weapons": weapons}
    foe |= {"defences": {"dodge": "d10"}, "talents": ["backstab", "never-surprised"]}
    return fight(foe, {"d20": 16, "attack": {"d12": 2, "d8": 3}})


def test_two_fights_that_differ_only_in_secrets_look_the_same():
    one, other = weak(), strong()
    assert one.view() != other.view()
    assert one.view(viewer="hero") == other.view(viewer="hero")
    assert list(map(to_json, one.events(viewer="hero"))) == list(
        map(to_json, other.events(viewer="hero"))
    )


def test_a_viewer_sees_the_hit_points_of_its_own_side():
    seen = weak().view(viewer="ally")["combatants"]
    assert {who: each.get("hp") for who, each in seen.items()} == {
        "hero": 17,
        "ally": 20,
        "foe": None,
    }


def test_a_newcomer_learns_of_its_side_as_it_joins():
    encounter = weak()
    encounter.declare({"join": {"late": HERO}})
    revealed = [e for e in encounter.events(viewer="late") if e.type == "revealed"]
    assert [(e.who, e.hp) for e in revealed] == [("hero", 17), ("ally", 20)]
    assert not [e for e in encounter.events() if e.type == "revealed"]
