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
        expect: {bran: {hp: 11, at: [3, 3]}, ilse: {at: null, slots: {2: 1}}}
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
