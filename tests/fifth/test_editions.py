"""What joins the two editions: mixed fights, their texts, and the other edition as a what-if."""

import pytest
import yaml

from support.command import turnlog
from turnlog import Encounter
from turnlog_engine.kernel.fold import fold
from turnlog_events.errors import BadInput
from turnlog_projections.secrets import known_to, masked

BOTH = ["2014", "2024"]
OTHER = {"2014": "2024", "2024": "2014"}
OGRE_HP = {"2014": 59, "2024": 68}
WOLF_AC = {"2014": 13, "2024": 12}
CLERIC = {"classes": {"cleric": 3}, "hp": 1, "max_hp": 24, "spells": ["cure-wounds"]}
CURE = {"by": "ann", "cast": "cure-wounds", "targets": ["ann"]}


def fight(edition, path=None, homebrew=None, **combatants):
    setup = {"edition": edition, "seed": 1, "combatants": combatants, "order": list(combatants)}
    return Encounter.create(setup | {"homebrew": homebrew}, path)


def view(encounter, who):
    return encounter.view()["combatants"][who]


def nodes(explanation):
    yield explanation
    for child in explanation["children"]:
        yield from nodes(child)


def cited(encounter):
    trees = (encounter.explain(event.n) for event in encounter.events())
    return {node["rule"]: node for tree in trees for node in nodes(tree) if node["rule"]}


@pytest.mark.parametrize("edition", BOTH)
def test_a_stat_block_is_that_of_its_own_edition_at_the_set_up_and_on_joining(edition):
    guest = {"monster": "ogre", "edition": int(OTHER[edition])}
    encounter = fight(edition, own={"monster": "ogre"}, guest=guest)
    encounter.declare({"join": {"late": guest}})
    found = [view(encounter, who)["hp"] for who in ("own", "guest", "late")]
    assert found == [OGRE_HP[edition], OGRE_HP[OTHER[edition]], OGRE_HP[OTHER[edition]]]


@pytest.mark.parametrize(("own", "healed"), [("2014", 4), ("2024", 8)])
def test_a_guest_keeps_its_spells_through_undo_reopening_and_export(own, healed, tmp_path):
    log, step = tmp_path / "fight.turnlog", CURE | {"dice": {"ann": {"d8": [4] * (healed // 4)}}}
    first = fight(OTHER[own], log, ann=CLERIC | {"edition": own}, ogre={"monster": "ogre"})
    first.declare(CURE)
    first.declare({"undo": 1})
    again = Encounter.open(log)
    again.declare(step)
    assert view(again, "ann")["hp"] == 1 + healed
    known = fold(known_to(("ann",), again.events()))
    assert known.state == masked(again._play.fight, ("ann",)).state
    assert known.state["ann"].sheet.edition == own
    again.report(tmp_path / "report.zip", anonymise=True)
    assert turnlog("verify", tmp_path / "report.zip").status == 0
    exported = turnlog("export", log, "--format", "scenario").out
    assert str(yaml.safe_load(exported)["edition"]) == OTHER[own]
    (tmp_path / "again.yaml").write_text(exported, encoding="utf-8")
    assert turnlog("run", tmp_path / "again.yaml").status == 0


@pytest.mark.parametrize("own", BOTH)
def test_the_form_that_a_guest_gives_is_of_its_edition(own):
    wizard = {"edition": own, "classes": {"wizard": 7}, "spells": ["polymorph"]}
    encounter = fight(OTHER[own], ann=wizard, ogre={"monster": "ogre"})
    step = {"by": "ann", "cast": "polymorph", "targets": ["ogre"], "choice": "wolf"}
    encounter.declare(step | {"dice": {"ogre": {"d20": 1}}})
    assert view(encounter, "ogre")["ac"] == WOLF_AC[own]


def test_a_guest_may_give_a_form_that_only_its_edition_has():
    wizard = {"edition": "2024", "classes": {"wizard": 7}, "spells": ["polymorph"]}
    encounter = fight("2014", ann=wizard, giant={"monster": "hill-giant"})
    assert encounter.fork().autopilot(ask=False).steps
    step = {"by": "ann", "cast": "polymorph", "targets": ["giant"], "choice": "hippopotamus"}
    assert encounter.declare(step | {"dice": {"giant": {"d20": 1}}}).refused is None
    assert view(encounter, "giant")["ac"] == 14


@pytest.mark.parametrize("own", BOTH)
def test_an_effect_that_a_guest_puts_on_another_keeps_its_edition(own):
    druid = {"edition": own, "classes": {"druid": 3}, "spells": ["barkskin"]}
    encounter = fight(OTHER[own], ann=druid, ogre={"monster": "ogre"})
    encounter.declare({"by": "ann", "cast": "barkskin", "targets": ["ogre"]})
    assert view(encounter, "ogre")["ac"] == {"2014": 16, "2024": 17}[own]


@pytest.mark.parametrize(
    ("edition", "keys", "cause"),
    [
        ("2024", {"edition": 2025}, "2025 is no edition: expected 2014 or 2024"),
        ("2014", {"masteries": ["longsword"]}, "the 2014 edition has no weapon masteries"),
        ("2024", {"edition": 2014, "masteries": ["longsword"]}, "2014 edition has no weapon"),
    ],
)
def test_an_unknown_edition_or_a_key_that_it_lacks_is_an_error(edition, keys, cause):
    with pytest.raises(BadInput, match=cause):
        fight(edition, bran={"classes": {"fighter": 1}} | keys)


def test_a_subclass_written_for_2014_attaches_to_a_class_of_2024():
    oath = {"class": "paladin", "levels": {3: [{"ac": 2}], 7: [{"ac": 5}]}}
    paladin = {"classes": {"paladin": 3}, "features": ["oath-of-stone"]}
    encounter = fight("2024", homebrew={"features": {"oath-of-stone": oath}}, ann=paladin)
    assert view(encounter, "ann")["ac"] == 12


@pytest.mark.parametrize(
    ("edition", "other_works"), [("2014", ["5.2.1"]), ("2024", ["5.1", "FAQ", "Codex"])]
)
def test_a_fight_cites_its_own_edition_alone(edition, other_works):
    bran = {"classes": {"fighter": 5}, "weapons": ["longsword"], "armor": "chain-mail"}
    encounter = fight(edition, bran=bran, ogre={"monster": "ogre", "conditions": ["prone"]})
    for step in ({"attack": "ogre"}, {"grapple": "ogre"}, {"use": "second-wind"}, {"do": "dash"}):
        encounter.declare({"by": "bran"} | step)
    citations = {rule: node["citation"] for rule, node in cited(encounter).items()}
    assert {"attack", "prone", "no-action", "second-wind"} <= citations.keys()
    assert [c for c in citations.values() if any(work in c for work in other_works)] == []


@pytest.mark.parametrize(("own", "work"), [("2014", "SRD 5.1"), ("2024", "SRD 5.2.1")])
def test_the_feature_of_a_guest_is_cited_from_its_own_edition(own, work):
    bran = {"edition": own, "classes": {"fighter": 1}, "hp": 1, "max_hp": 20}
    encounter = fight(OTHER[own], bran=bran)
    encounter.declare({"by": "bran", "use": "second-wind"})
    assert cited(encounter)["second-wind"]["citation"] == f"{work}, Second Wind"


@pytest.mark.parametrize("edition", BOTH)
def test_a_whatif_tells_by_which_rule_and_entry_the_editions_part(edition):
    ann = CLERIC | {"spells": ["cure-wounds", "healing-word"]}
    encounter = fight(edition, ann=ann, ogre={"monster": "ogre"})
    encounter.declare(CURE)
    encounter.declare(CURE | {"cast": "healing-word"})
    branch, comparison = encounter.whatif({"edition": OTHER[edition]})
    assert view(branch, "ogre")["hp"] == OGRE_HP[OTHER[edition]]
    partings = comparison["partings"]
    assert {"ogre", "cure-wounds"} <= {e["id"] for each in partings for e in each["entries"]}
    assert "one-slot-a-turn" in [rule["rule"] for rule in partings[-1]["rules"]]


def test_a_whatif_in_2014_goes_without_masteries_and_says_so(tmp_path):
    bran = {"classes": {"fighter": 1}, "abilities": {"str": 16}, "weapons": ["greatsword"]}
    log, post = tmp_path / "fight.turnlog", {"hp": 20, "ac": 18}
    encounter = fight("2024", log, bran=bran | {"masteries": ["greatsword"]}, post=post)
    encounter.declare({"by": "bran", "attack": "post", "dice": {"bran": {"d20": 2}}})
    told = turnlog("whatif", log, "--edition", "2014").out
    assert "Bran plays without its weapon masteries" in told
    assert "[graze]" in told
    ends = turnlog("whatif", log, "--edition", "2014", "--json").json["ends"]
    assert [end["combatants"]["post"]["hp"] for end in ends] == [17, 20]


def test_rules_shows_both_editions_only_where_they_differ():
    differing = turnlog("rules", "exhaustion", "--json").json[0]["editions"]
    assert "half speed" in differing["2014"]["statement"]
    assert differing["2024"]["citation"].startswith("SRD 5.2.1")
    assert "editions" not in turnlog("rules", "half-cover", "--json").json[0]


def test_a_guest_is_offered_its_legendary_spell_with_the_choices_of_its_own_edition():
    encounter = fight("2014", ann=CLERIC, dragon={"monster": "adult-red-dragon", "edition": 2024})
    encounter.declare({"by": "ann", "do": "end-turn"}, ask=True)
    words = {e["choice"] for e in encounter.offer.choices if e.get("cast") == "command"}
    assert words == {"halt", "approach", "drop", "flee", "grovel"}
