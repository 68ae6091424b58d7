import pytest

from support.command import turnlog
from turnlog import BadInput, Encounter

COMBATANTS = {
    "tor": {
        "classes": {"fighter": 5},
        "abilities": {"str": 16},
        "hp": 40,
        "weapons": ["longsword"],
    },
    "mira": {"classes": {"wizard": 5}, "hp": 60, "spells": ["shield"]},
    "orc": {"monster": "orc"},
    "ogre": {"monster": "ogre"},
}


def fight(*steps, seed=7):
    encounter = Encounter.create({"seed": seed, "combatants": COMBATANTS, "order": [*COMBATANTS]})
    for step in steps:
        encounter.answer(step) if encounter.offer else encounter.declare(step)
    return encounter


def swing(target, **dice):
    return {"by": "tor", "attack": target, "with": "longsword", "dice": {"tor": dice}}


def of(encounter, type_):
    return [event for event in encounter.events() if event.type == type_]


def faces(encounter):
    return [roll.faces for roll in of(encounter, "rolled")]


def hp(encounter, who):
    return encounter.view()["combatants"][who]["hp"]


def test_a_miss_made_a_hit_gets_new_damage_and_the_next_attack_keeps_its_own():
    played = fight(swing("ogre", d20=2), swing("ogre", d20=15, d8=8))
    branch, comparison = played.whatif({"dice": {of(played, "attack-rolled")[0].n: 19}})
    first, damage, *later = of(branch, "rolled")
    assert (first.faces, [roll.faces for roll in later]) == ((19,), [(15,), (8,)])
    assert [each["n"] for each in comparison["new_rolls"]] == [damage.n]
    assert "new in this what-if" in branch.explain(damage.n)["text"]


def test_dropping_an_attack_does_not_hand_its_seeded_roll_to_the_next():
    played = fight(swing("ogre"), swing("ogre"))
    first, second = of(played, "attack-rolled")
    assert first.d20.natural != second.d20.natural
    branch, _ = played.whatif({"drop": [first.n]})
    assert [each.d20.natural for each in of(branch, "attack-rolled")] == [second.d20.natural]


def test_a_critical_hit_keeps_the_die_that_was_rolled_and_adds_one():
    played = fight(swing("ogre", d20=15, d8=8))
    branch, comparison = played.whatif({"dice": {of(played, "rolled")[0].n: 20}})
    assert len(faces(branch)[1]) == 2 and faces(branch)[1][0] == 8
    assert len(comparison["new_rolls"]) == 1


def test_a_house_rule_changes_the_result_and_no_die():
    played = fight(swing("ogre", d20=20, d8=[2, 5]))
    branch, comparison = played.whatif({"options": {"critical_hits": "max-plus-roll"}})
    assert (59 - hp(played, "ogre"), 59 - hp(branch, "ogre")) == (2 + 5 + 3, 8 + 2 + 3)
    assert comparison["settings"] == [{"field": "critical_hits", "values": [None, "max-plus-roll"]}]
    assert comparison["differences"] == [{"who": "ogre", "field": "hp", "values": [49, 46]}]


def test_another_target_is_attacked_with_the_same_dice():
    played = fight(swing("ogre", d20=15, d8=8))
    other = {"by": "tor", "attack": "orc", "with": "longsword"}
    branch, _ = played.whatif({"replace": {of(played, "damaged")[0].n: other}})
    assert (hp(branch, "orc"), hp(branch, "ogre")) == (4, 59)


def test_later_declarations_that_became_illegal_are_listed():
    played = fight(swing("orc", d20=15, d8=1), {"turn": "orc"}, {"by": "orc", "do": "dodge"})
    extra = swing("orc", d20=20, d8=[8, 8])
    _, comparison = played.whatif({"insert": {of(played, "attack-rolled")[0].n: extra}})
    assert [(each["n"], each["rule"]) for each in comparison["illegal"]][-2:] == [
        (of(played, "declared")[-2].n, "dead"),
        (of(played, "declared")[-1].n, "not-your-turn"),
    ]


def test_a_step_that_names_one_who_never_joined_is_illegal():
    played = fight({"join": {"grik": {"monster": "goblin"}}}, swing("grik"))
    _, comparison = played.whatif({"drop": [of(played, "joined")[-1].n]})
    assert "unknown combatant grik" in comparison["illegal"][0]["message"]


ORC_HITS = ({"turn": "orc"}, {"by": "orc", "attack": "mira", "dice": {"orc": {"d20": 6, "d12": 5}}})


def test_an_answer_given_at_the_table_is_kept_changed_or_dropped():
    shielded, declined = fight(*ORC_HITS, {"cast": "shield"}), fight(*ORC_HITS, {"decline": True})
    assert (hp(shielded, "mira"), hp(declined, "mira")) == (60, 52)
    kept, _ = shielded.whatif({"dice": {of(shielded, "rolled")[0].n: 7}})
    assert (hp(kept, "mira"), len(of(kept, "spell-cast"))) == (60, 1)
    dropped, _ = shielded.whatif({"drop": [of(shielded, "spell-cast")[0].n]})
    assert dropped.view() == declined.view()
    changed, _ = declined.whatif({"answers": {of(declined, "offered")[0].n: {"cast": "shield"}}})
    assert changed.view() == shielded.view()


def test_an_open_offer_can_be_tried_before_it_is_answered():
    waiting = fight(*ORC_HITS)
    branch, _ = waiting.whatif({"answers": {waiting.position: {"cast": "shield"}}})
    assert (branch.offer, hp(branch, "mira")) == (None, 60)
    assert waiting.offer


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"options": {"flankng": True}}, "did you mean flanking?"),
        ({"dice": {3: 1}}, "event 3 has no dice"),
        ({"drop": [2]}, "the set-up cannot be dropped"),
        ({"drop": [999]}, "there is no event 999"),
        ({"insert": {3: {"turn": "orc"}}}, "before the set-up"),
        ({"dise": {}}, "did you mean dice?"),
    ],
)
def test_a_change_that_makes_no_sense_is_bad_input(changes, message):
    with pytest.raises(BadInput, match=message):
        fight(swing("orc")).whatif(changes)


def test_what_was_undone_cannot_be_changed():
    played = fight(swing("orc"), {"undo": 1})
    with pytest.raises(BadInput, match="not part of a declaration that stands"):
        played.whatif({"dice": {of(played, "rolled")[0].n: 1}})


def test_a_saved_branch_names_its_parent_verifies_and_differs(tmp_path):
    played = fight(*ORC_HITS, {"decline": True})
    log, branch = tmp_path / "fight.turnlog", tmp_path / "branch.turnlog"
    played.save(log)
    attack = of(played, "attack-rolled")[0].n
    changes = ("--answer", f"{attack}=mira shield", "--insert", "end=heal tor 1")
    told = turnlog("whatif", log, *changes, "--out", branch, "--json").json
    parent = next(Encounter.open(branch).events()).parent
    assert (parent["log"], parent["events"]) == ("fight.turnlog", played.position)
    assert turnlog("verify", branch).status == 0
    diff = turnlog("diff", log, branch, "--json")
    assert diff.status == 1 and diff.json == {key: told[key] for key in diff.json}
    assert diff.json == played.diff(Encounter.open(branch))
    assert turnlog("diff", log, log).status == 0


def test_logs_of_different_games_can_be_compared(duel, tmp_path):
    fight().save(tmp_path / "other.turnlog")
    assert "rules: phases | 5e" in turnlog("diff", duel, tmp_path / "other.turnlog").out
