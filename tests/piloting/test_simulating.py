"""Simulations, against odds that can be worked out exactly."""

import functools
import json

import pytest
import yaml

from support.command import turnlog
from support.docs import blocks
from turnlog import Autopilot, BadInput, Encounter, Simulation

COMMONER = {"monster": "commoner", "hp": 1}
"""+2 to hit against AC 10, and any hit kills."""
HIT = 13 / 20
DUEL = {"combatants": {side: COMMONER | {"side": side} for side in "ab"}, "order": ["a", "b"]}
PARTY = {
    "combatants": {
        "mira": {"classes": {"wizard": 3}, "spells": ["magic-missile", "suggestion"], "at": [0, 0]},
        "orc": {"monster": "orc", "at": [4, 0]},
    }
}


def near(share, exact, runs):
    """Within three standard errors."""
    return abs(share - exact) <= 3 * (exact * (1 - exact) / runs) ** 0.5


def test_a_duel_to_the_first_hit():
    odds, ends = Simulation(DUEL, seed=1).odds(600), 1 - (1 - HIT) ** 2
    assert near(odds.wins["a"], HIT / ends, 600)
    assert odds.intervals["a"][0] < HIT / ends < odds.intervals["a"][1]
    assert near(odds.lengths["1"], ends, 600)
    assert odds.rounds == pytest.approx(1 / ends, abs=0.05)
    assert odds.combatants["b"].dies == odds.wins["a"] == pytest.approx(1 - odds.wins["b"])


def test_a_duel_with_initiative_damage_dice_and_critical_hits():
    d4 = range(1, 5)
    blows = [
        (0, 1 - HIT),
        *((n, 0.6 / 4) for n in d4),
        *((n + m, 0.05 / 16) for n in d4 for m in d4),
    ]

    @functools.cache
    def first_wins(own, other):
        """The two misses in a row that lead back to this state are divided out."""
        if own <= 0:
            return 0
        hits = sum(p * (1 - first_wins(other - n, own)) for n, p in blows[1:])
        struck = sum(p * first_wins(own - n, other) for n, p in blows[1:])
        return (hits + (1 - HIT) * struck) / (1 - (1 - HIT) ** 2)

    # A tie in initiative goes to the one who joined first.
    exact = 0.525 * first_wins(6, 3) + 0.475 * (1 - first_wins(3, 6))
    sides = {side: COMMONER | {"side": side, "hp": hp} for side, hp in (("a", 6), ("b", 3))}
    assert near(Simulation({"combatants": sides}, seed=1).odds(300).wins["a"], exact, 300)


def test_a_certain_outcome_with_its_slots_and_its_budget():
    combatants = PARTY["combatants"] | {"orc": {"monster": "orc", "hp": 6}}
    combatants["mira"] = {"classes": {"wizard": 1}, "spells": ["magic-missile", "suggestion"]}
    odds = Simulation({"combatants": combatants, "order": ["mira", "orc"]}).odds(10)
    assert (odds.wins, odds.rounds) == ({"party": 1, "foes": 0}, 1)
    assert odds.intervals["party"] == pytest.approx((0.7225, 1), abs=1e-4)
    assert (odds.combatants["mira"].slots, odds.combatants["mira"].drops) == ({"1": 1}, 0)
    assert odds.xp == {"foes": 100, "low": 50, "moderate": 75, "high": 100, "difficulty": "high"}
    assert [each.source for each in odds.left_to_gm] == ["suggestion"]
    assert odds.unused == {"mira": ("Suggestion",)} and not odds.placed


def test_a_character_who_drops_is_not_counted_as_dead():
    hero = {"classes": {"fighter": 1}, "hp": 1, "max_hp": 50, "ac": 1, "speed": 0}
    odds = Simulation({"combatants": {"a": hero, "b": COMMONER | {"hp": 99}}}, seed=1).odds(5)
    assert (odds.combatants["a"].drops, odds.combatants["a"].dies) == (1, 0)


def test_any_number_of_workers_gives_the_same():
    fights, told = Simulation(PARTY, seed="same", variant={"add": ["goblin"]}), []
    alone = fights.odds(12)
    assert fights.odds(12, workers=3, progress=lambda *both: told.append(both)) == alone
    assert told == [(n, 12) for n in range(1, 13)]
    assert Simulation(PARTY, seed="other").odds(12).combatants != alone.combatants


def test_a_dask_cluster_gives_the_same(tmp_path):
    distributed = pytest.importorskip("distributed")
    (tmp_path / "duel.yaml").write_text(yaml.safe_dump(DUEL))
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with distributed.LocalCluster(host="127.0.0.1", **options) as cluster:
        words = ("--runs", 40, "--seed", 1, "--json", "--dask", cluster.scheduler_address)
        ran = turnlog("simulate", tmp_path / "duel.yaml", *words)
    assert json.loads(ran.out) == Simulation(DUEL, seed=1).odds(40).as_json()


def test_variants_are_played_on_the_same_dice():
    same = Simulation(DUEL, seed=1, variant={"combatants": {"a": {"name": "Anna"}}}).odds(50)
    assert same.versus.wins == same.wins and same.changes["a"].change == 0
    odds = Simulation(DUEL, seed=1, variant={"combatants": {"b": {"ac": 18}}}).odds(300)
    exact = 0.25 / (1 - 0.75 * (1 - HIT)) - HIT / (1 - (1 - HIT) ** 2)
    low, high = odds.changes["a"].interval
    assert low < exact < high < 0


def test_each_of_two_fights_lists_what_had_no_part_in_it(tmp_path):
    (tmp_path / "duel.yaml").write_text(yaml.safe_dump(DUEL))
    words = ("--runs", 2, "--seed", 1, "--workers", 1, "--add", "mage")
    first, second = turnlog("simulate", tmp_path / "duel.yaml", *words).out.split("The variant")
    assert "Mage Armor" not in first
    assert second.index("Mage Armor") < second.index("The chance that")


def test_a_variant_may_lack_a_group_or_one_of_it():
    combatants = DUEL["combatants"] | {"c": COMMONER | {"side": "b", "count": 2}}
    setup = {"combatants": combatants, "order": ["a", "b", "c-1", "c-2"]}
    for who, left in (("c", ["a", "b"]), ("c-1", ["a", "b", "c-2"])):
        odds = Simulation(setup, variant={"combatants": {who: None}}).odds(1)
        assert [*odds.versus.combatants] == left


def test_a_fight_that_is_being_prepared_in_fog_is_fought():
    ground = {"map": {"fog": True, "walls": [[[2, -3], [2, 4]]]}, "prepare": True}
    assert Simulation(PARTY | ground, seed=1).odds(2).undecided == 0


def test_a_saved_run_is_the_one_that_was_counted(tmp_path):
    (tmp_path / "duel.yaml").write_text(yaml.safe_dump(DUEL))
    command = ("simulate", tmp_path / "duel.yaml", "--runs", 20, "--seed", 3, "--workers", 1)
    for side, run in json.loads(turnlog(*command, "--json").out)["examples"].items():
        log = tmp_path / f"{side}.turnlog"
        assert "95% interval" in turnlog(*command, "--run", run, "--out", log).out
        assert Encounter.open(log).view()["combatants"][side]["status"] == "up"
        assert turnlog("verify", log).status == 0


def test_a_live_fight_goes_on_from_where_it_stands_and_keeps_its_dice(tmp_path):
    def fight(seed):
        live = Encounter.create(DUEL | {"seed": seed})
        live.declare({"turn": "b"})
        return live

    live = fight("the-secret")
    position, fights = live.position, Simulation(live, seed="the-secret")
    odds = fights.odds(200)
    assert near(odds.wins["b"], HIT / (1 - (1 - HIT) ** 2), 200) and live.position == position
    assert Simulation(fight("another"), seed="the-secret").odds(200) == odds
    fights.run(1).save(tmp_path / "run.turnlog")
    assert b"the-secret" not in (tmp_path / "run.turnlog").read_bytes()
    assert turnlog("verify", tmp_path / "run.turnlog").status == 0


def test_a_live_fight_with_an_open_offer_and_a_newcomer():
    mira = {"classes": {"wizard": 1}, "spells": ["shield", "fire-bolt"]}
    live = Encounter.create({"combatants": {"mira": mira, "b": COMMONER}, "order": ["b", "mira"]})
    assert live.declare({"by": "b", "attack": "mira", "dice": {"b": {"d20": 10}}}).offer
    assert Simulation(live, seed=1).odds(3).combatants["mira"].slots["1"] >= 1
    odds = Simulation(live, seed=1, variant={"add": ["ogre"]}).odds(5)
    assert "extra-ogre-1" in odds.versus.combatants and odds.changes["foes"].change > 0


class Unanswering(Autopilot):
    def answer(self, seat, offer):
        return None


@pytest.mark.parametrize(("policies", "slots"), [({}, 1), ({"mira": Unanswering()}, 0)])
def test_an_open_offer_is_answered_and_counted_alike_in_a_variant(policies, slots):
    mira = {"classes": {"wizard": 1}, "spells": ["shield"]}
    combatants = {"mira": mira, "b": COMMONER, "c": COMMONER | {"side": "party"}}
    live = Encounter.create({"combatants": combatants, "order": ["b", "mira", "c"]})
    assert live.declare({"by": "b", "attack": "mira", "dice": {"b": {"d20": 10}}}).offer
    variant = {"combatants": {"c": None}}
    fights = Simulation(live, seed=1, rounds=1, variant=variant, policies=policies)
    for run in (fights.run(1), fights.run(1, variant=True)):
        assert sum(each.type == "spell-cast" for each in run.events()) == slots
    odds = fights.odds(3)
    assert [each.combatants["mira"].slots["1"] for each in (odds, odds.versus)] == [slots] * 2


@pytest.mark.parametrize(
    ("setup", "keys", "cause"),
    [
        ({"combatants": {"a": COMMONER}}, {}, "two sides"),
        (DUEL, {"variant": {"add": ["ogr"]}}, "did you mean ogre"),
        (DUEL, {"variant": {"options": {"flankin": True}}}, "did you mean flanking"),
        (DUEL, {"policies": {"c": None}}, "unknown combatant or side"),
        ({"rules": "phases", "combatants": {"a": {"hp": 1, "speed": 1}}}, {}, "no autopilot"),
    ],
)
def test_bad_input_is_named(setup, keys, cause):
    with pytest.raises(BadInput, match=cause):
        Simulation(setup, **keys)


def test_the_python_of_the_page_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(blocks("simulating.md", "python")[0], {})
    assert Encounter.open("won.turnlog").view()["combatants"]["goblin"]["status"] == "dead"
