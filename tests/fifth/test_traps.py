"""A trap attacks, but is no creature. Nor is the area of one who has left the fight."""

import pytest

from turnlog import Encounter

both_editions = pytest.mark.parametrize("edition", [2014, 2024])


def hero(class_, level, **more):
    return {"classes": {class_: level}, "hp": 200, "weapons": ["longsword"], **more}


def before_a_trap(me, edition, *, victim="me", bonus=30):
    blade = {"at": [1, 0], "attack": bonus, "do": [{"attack": "melee", "damage": "6 slashing"}]}
    combatants = {"me": me | {"at": [0, 0]}, "pal": hero("fighter", 1, at=[1, 1])}
    order = sorted(combatants, key=lambda who: who != victim)
    setup = {"combatants": combatants, "order": order, "hazards": {"blade": blade}}
    return Encounter.create(setup | {"edition": edition, "seed": 1})


def spring(fight, victim="me"):
    result = fight.declare({"by": victim, "move": [1, 0], "dice": {"blade": {"d20": 10}}})
    assert not result.refusal
    return result


def hurt(fight):
    return [(each.who, each.total) for each in fight.events() if each.type == "damaged"]


@both_editions
@pytest.mark.parametrize(
    "me",
    [
        hero("rogue", 5),
        hero("warlock", 1, spells=["hellish-rebuke"]),
        hero("barbarian", 14, features=["path-of-the-berserker"]),
        hero("cleric", 3, features=["light-domain"]),
        hero("bard", 3, features=["college-of-lore"]),
        hero("wizard", 10, features=["illusory-self"]),
        hero("warlock", 6, features=["entropic-ward"]),
        hero("ranger", 15, features=["shadowy-dodge"]),
        hero("fighter", 3, features=["battle-master", "parry"]),
        {"monster": "azer"},
    ],
    ids=lambda me: me.get("monster") or (me.get("features") or [*me["classes"]])[-1],
)
def test_nothing_answers_a_trap_as_it_would_a_creature(me, edition):
    fight = before_a_trap(me, edition)
    assert not spring(fight).offer
    assert [who for who, _ in hurt(fight)] == ["me"]


@both_editions
@pytest.mark.parametrize("feature", ["sentinel", "protection", "interception", "opportunist"])
def test_nor_does_an_onlooker(feature, edition):
    me = hero("fighter", 4, features=[feature], shield=True)
    fight = before_a_trap(me, edition, victim="pal")
    assert not spring(fight, "pal").offer
    assert hurt(fight) == [("pal", 6)]


@both_editions
def test_a_trap_that_misses_draws_no_riposte(edition):
    me = hero("fighter", 3, features=["battle-master", "riposte"])
    fight = before_a_trap(me, edition, bonus=-5)
    assert not spring(fight).offer and not hurt(fight)


@both_editions
@pytest.mark.parametrize(
    "spell", [{"cast": "sanctuary", "targets": ["me"]}, {"cast": "fire-shield", "choice": "warm"}]
)
def test_a_ward_neither_daunts_nor_burns_it(spell, edition):
    fight = before_a_trap(hero("wizard", 7, spells=[spell["cast"]]), edition)
    assert not fight.declare({"by": "me", **spell}).refusal
    assert not spring(fight).offer
    assert hurt(fight) == [("me", 6)]


@both_editions
def test_shield_turns_a_trap_aside(edition):
    fight = before_a_trap(hero("wizard", 1, spells=["shield"]), edition, bonus=2)
    assert spring(fight).offer.holder == "me"
    assert not fight.answer({"cast": "shield"}).refusal
    assert not hurt(fight)


def test_one_who_has_left_is_not_rebuked_for_its_area():
    combatants = {
        "mage": hero("cleric", 7, spells=["guardian-of-faith"], side="foes", at=[6, 0]),
        "me": hero("warlock", 1, spells=["hellish-rebuke"], at=[0, 0]),
    }
    fight = Encounter.create({"seed": 1, "combatants": combatants, "order": ["mage", "me"]})
    assert not fight.declare({"by": "mage", "cast": "guardian-of-faith", "point": [4, 0]}).refusal
    assert not fight.declare({"leave": "mage"}).refusal
    fight.declare({"turn": "me"})
    assert not fight.declare({"by": "me", "move": [2, 0]}).offer
    assert [who for who, _ in hurt(fight)] == ["me"]
