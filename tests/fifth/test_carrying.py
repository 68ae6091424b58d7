"""A party goes from one fight into the next."""

import pytest

from support.command import turnlog
from turnlog import BadInput, Encounter

PARTY = {
    "ilse": {"classes": {"cleric": 3}, "hp": 20, "spells": ["bless"], "at": [0, 0]},
    "mira": {
        "classes": {"wizard": 3},
        "hp": 14,
        "spells": ["mage-armor"],
        "features": ["lucky-hat"],
    },
    "bran": {"classes": {"fighter": 2}, "hp": 18, "items": ["potion-of-healing"]},
}
HOMEBREW = {"feats": {"lucky-hat": [{"ac": 1}]}}
KEPT = ("hp", "max_hp", "temp_hp", "ac", "slots", "uses", "concentration", "status", "exhaustion")


@pytest.fixture
def first(tmp_path):
    combatants = PARTY | {"orc": {"monster": "orc"}}
    setup = {"seed": 1, "homebrew": HOMEBREW, "combatants": combatants, "order": list(combatants)}
    fight = Encounter.create(setup, tmp_path / "first.turnlog")
    for step in [
        {"by": "ilse", "cast": "bless", "targets": ["bran", "orc"], "slot": 2},
        {"turn": "mira"},
        {"by": "mira", "cast": "mage-armor"},
        {"temp_hp": "mira", "amount": 3},
        {"turn": "bran"},
        {"by": "bran", "use": "second-wind"},
        {"by": "bran", "use": "potion-of-healing"},
        {"damage": "bran", "portions": ["7 fire"]},
        {"condition": "bran", "add": ["exhaustion", "grappled"], "source": "orc"},
        {"turn": "bran"},
    ]:
        assert fight.declare(step, ask=False).refused is None
    return fight


def kept(fight):
    views = fight.view()["combatants"]
    return {who: {field: views[who][field] for field in KEPT} for who in PARTY}


def test_hit_points_slots_uses_and_effects_go_on(first):
    second = Encounter.create(first.party() | {"order": list(PARTY)})
    assert kept(second) == kept(first)
    assert kept(second)["mira"]["ac"] == 14
    assert second.view()["combatants"]["bran"]["conditions"] == ["exhaustion"]
    assert [e.source for e in second.events() if e.type == "left-to-gm"] == ["grappled"]


def test_a_spell_runs_out_when_it_would_have(first):
    second = Encounter.create(first.party() | {"order": list(PARTY)})
    while second.view()["combatants"]["ilse"]["concentration"]:
        second.declare({"turn": "ilse"})
    # It was cast in round 1, and the first fight ended in round 2.
    assert second.view()["round"] == 10
    assert "bless" not in second.view()["combatants"]["bran"]["effects"]


def test_the_dying_keep_their_count_through_a_third_fight(first):
    first.declare({"damage": "mira", "portions": ["17 fire", "1 fire"]})
    order = {"order": list(PARTY)}
    third = Encounter.create(Encounter.create(first.party() | order).party() | order)
    mira = third.view()["combatants"]["mira"]
    assert (mira["status"], mira["death_saves"]["failures"]) == ("dying", 1)
    third.declare({"heal": "mira", "amount": 2})
    assert third.view()["combatants"]["mira"]["conditions"] == ["prone"]


def test_a_scenario_names_the_log_and_its_own_log_needs_it_no_more(first, tmp_path):
    (tmp_path / "second.yaml").write_text(
        """
        party: first.turnlog
        combatants: {bran: {at: [3, 3]}, wolf: {monster: wolf}}
        order: [bran, ilse, mira, wolf]
        expect: {bran: {hp: 11, at: [3, 3]}, ilse: {at: [3, 2], slots: {2: 1}}}
        steps: [{rest: long, expect: {bran: {hp: 18, uses: {potion-of-healing: 0}}}}]
        """
    )
    ran = turnlog("run", tmp_path / "second.yaml", "--log", tmp_path / "second.turnlog")
    assert (ran.status, ran.err) == (0, "")
    (tmp_path / "first.turnlog").unlink()
    assert turnlog("verify", tmp_path / "second.turnlog").status == 0
    assert "second.yaml:2: party: " in turnlog("run", tmp_path / "second.yaml").err


def test_a_side_that_was_not_there_is_named(first):
    with pytest.raises(BadInput, match="did you mean party"):
        first.party("partty")


def test_more_cannot_have_been_spent_than_there_is():
    worn = {"classes": {"wizard": 1}, "carried": {"spent": {"slot-1": 3}}}
    with pytest.raises(BadInput, match=r"carried\.spent\.slot-1: it has 2"):
        Encounter.create({"combatants": {"mira": worn}})


def _next_fight(party, steps=(), **places):
    last = Encounter.create({"seed": 1, "combatants": party, "order": list(party)})
    for step in steps:
        assert not last.declare(step, ask=False).refused
    keys = last.party()
    for who, given in places.items():
        keys["combatants"][who] |= given
    keys["combatants"]["orc"] = {"monster": "orc", "at": [20, 0]}
    fight = Encounter.create(keys | {"seed": 1})
    told = [(e.who, e.source, e.reminder) for e in fight.events() if e.type == "left-to-gm"]
    return fight, told


RIDERS = {
    "ilse": {"classes": {"cleric": 1}, "at": [0, 0]},
    "bran": {"classes": {"fighter": 2}, "riding": "horse"},
    "horse": {"monster": "riding-horse", "side": "party", "at": [3, 0]},
}


def test_a_mount_that_is_given_no_square_stands_by_its_rider():
    fight, told = _next_fight(RIDERS, ilse={"at": [0, 0]}, bran={"at": [8, 8]})
    x, y = fight.view()["combatants"]["horse"]["at"]
    assert max(abs(x - 8), abs(y - 8)) == 1
    assert ("horse", "carried", "placed-with-its-side") in told
    fight.declare({"turn": "orc"})
    assert (
        fight.declare({"by": "orc", "attack": "horse", "with": "greataxe"}).refused
        == "out-of-range"
    )


def test_a_rider_and_a_mount_with_no_square_are_placed_together():
    fight, _ = _next_fight(RIDERS, ilse={"at": [0, 0]}, bran={"riding": "horse"})
    view = fight.view()["combatants"]
    assert view["bran"]["riding"] == "horse"
    assert view["bran"]["at"] == view["horse"]["at"] is not None


def test_the_gm_is_told_of_those_for_whom_no_square_can_be_found():
    _, told = _next_fight(RIDERS)
    assert {who for who, _, reminder in told if reminder == "has-no-square"} == set(RIDERS)


def test_a_rangers_companion_comes_along_with_its_wounds():
    features = ["beast-master", {"rangers-companion": "wolf"}]
    ranger = {"tom": {"classes": {"ranger": 3}, "features": features, "at": [0, 0]}}
    fight, _ = _next_fight(ranger, [{"damage": "wolf", "portions": ["5 fire"]}], tom={"at": [4, 4]})
    view = fight.view()["combatants"]
    assert set(view) == {"tom", "wolf", "orc"}
    wolf = view["wolf"]
    assert (wolf["hp"], wolf["max_hp"], wolf["ac"], wolf["side"]) == (7, 12, 15, "party")
    assert max(abs(each - 4) for each in wolf["at"]) == 1


def test_the_gm_is_told_of_summons_that_stay_behind():
    druid = {"ash": {"classes": {"druid": 5}, "spells": ["conjure-animals"]}}
    cast = {"by": "ash", "cast": "conjure-animals", "choice": "wolf"}
    _, told = _next_fight(druid, [cast])
    assert told.count(("ash", "conjure-animals", "left-behind")) == 1
