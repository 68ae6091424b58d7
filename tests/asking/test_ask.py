"""`turnlog ask`. CI puts every written question with corpus.py; here a share of them is put."""

import json
import string

import pytest

import turnlog
from asking.corpus import DECLARED, FIGURES, fault
from support.command import turnlog as command
from turnlog import BadInput, ask
from turnlog.core.asking.question import TEXTS
from turnlog_engine.kernel.words import section


@pytest.mark.parametrize("question", [*list(DECLARED)[::8], *list(FIGURES)[::3]])
def test_a_question_gets_its_answer(question):
    assert fault(question) is None


def test_a_refusal_comes_with_its_rule_a_way_out_and_the_other_rules():
    answer = ask("misty step then fireball")
    assert isinstance(answer, turnlog.Answer) and not answer.allowed
    assert [(each.id, each.citation[:14]) for each in answer.rules] == [
        ("bonus-action-spell", "FAQ, section 1")
    ]
    assert "Hero's class is wizard 5." in answer.assumed
    assert answer.instead == ("with a cantrip in place of Fireball", "on the next turn")
    edition, house_rule = answer.differences
    assert "2024" in edition and "spent a slot" in edition
    assert "a bonus-action spell: no limit" in house_rule and "Yes: Fireball" in house_rule


def test_the_answer_is_in_the_language_of_the_question_unless_another_is_named():
    assert ask("волшебник 3: фаербол").lines()[0].startswith("Нет: Огненный шар")
    assert ask("волшебник 3: фаербол", lang="en").instead == ("at wizard 5",)


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("wizard 5: misty stap; fireball", "Misty Step"),
        ("волшебник 5: огненый шар", "Огненный шар"),
        ("wizard 5: fireball underwater", "underwater"),
        ("wizard 5: misty step or fireball", "“or”"),
        ("wizard 5: not fireball", "not"),
        ("rogue 2: dash/disengage", "each by itself"),
        ("плут 2: рывок или отход", "о каждом отдельно"),
        ("can I use steady aim if I can't move", "“can't” denies"),
        ("I can't see the target, can I cast magic missile", "“can't” denies"),
        ("does sneak attack not work with a spell", "“not” denies"),
        ("можно атаковать, если нельзя двигаться", "отрицает «нельзя»"),
        ("can I make an opportunity attack if the enemy doesn't move", "“doesn't”"),
        ("shoot a longbow with no enemy nearby, advantage?", "“with no”"),
        ("rogue 2: dash as a bonus action without cunning action", "without: Cunning Action"),
        ("can I use uncanny dodge without an attack", "without: Attack"),
        ("AC of a knight without armor", "without: armour"),
        ("doesn't haste stack with action surge?", "what stacks"),
        ("can I cast bless on myself and a fighter", "one target"),
        ("weapon mastery", "Name the mastery"),
        ("fighter 5: attack 17", "“17”"),
        ("fighter 5: dodge with a longbow", "longbow"),
        ("monk 2 / fighter 20: attack", "add up to 22"),
        ("wizard 21: fireball", "1 to 20"),
        ("AC of a monk with advantage", "Name the attack"),
        ("attack " * 100, "500 characters"),
        ("fighter 5: attack 50 times", "20 things"),
        ("wizard 5", "nothing to play"),
        ("", "nothing to play"),
    ],
)
def test_what_could_change_the_answer_is_never_dropped(question, told):
    with pytest.raises(BadInput, match=told):
        ask(question)


def test_the_status_tells_allowed_from_refused_from_not_understood():
    questions = ("wizard 5: fireball", "wizard 3: fireball", "wizard 5: xyzzy")
    assert [command("ask", each).status for each in questions] == [0, 1, 2]
    ran = command("ask", "wizard 5: misty step; fireball", "--edition", "2024", "--json")
    assert [each["refused"] for each in ran.json["steps"]] == [None, "one-slot-a-turn"]


@pytest.mark.parametrize(
    "question",
    [
        "wizard 5: misty step; shield",
        "paladin 2: unarmed strike; smite",
        "hasted rogue 3: attack, sneak attack, attack",
        "35 fire damage with resistance and a successful save",
    ],
)
def test_the_fight_is_saved_as_a_scenario_that_runs_and_a_log_that_verifies(question, tmp_path):
    scenario, log = tmp_path / "fight.yaml", tmp_path / "fight.turnlog"
    asked = command("ask", question, "--scenario", scenario, "--log", log, "--json").json
    ran = command("run", scenario, "--json")
    assert (ran.status, command("verify", log).status) == (0, 0), ran.err
    records = [json.loads(line) for line in ran.out.splitlines()]
    refusals = [rule for each in records for rule in (each["refused"], *each["responses"]) if rule]
    assert refusals == [each["refused"] for each in asked["steps"] if each["refused"]]
    assert command("ask", question, "--log", log).status == 2


@pytest.mark.parametrize("name", ["ask", "assumed", "instead", "refusal", "name"])
def test_each_text_is_in_both_languages_with_the_same_placeholders(name):
    english, russian = (
        {
            key: {each[1] for each in string.Formatter().parse(text)} - {None}
            for key, text in section((TEXTS,), lang, name).items()
        }
        for lang in ("en", "ru")
    )
    assert english and english == russian


def test_a_yes_says_that_it_ends_a_concentration():
    assert ask("can I cast hex while concentrating on haste").lines()[:2] == [
        "Yes: Hex.",
        "Hex ends the concentration on Haste.",
    ]
    assert not ask("can I cast fireball while concentrating on haste").figures


def test_a_feature_whose_situation_cannot_be_set_up_gets_no_verdict():
    with pytest.raises(BadInput, match=r"no living beast.*could not set that up"):
        ask("ranger 7: exceptional training")
