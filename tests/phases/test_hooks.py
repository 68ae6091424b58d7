"""What `phases` gives the generic tools: options, the story, reasons, guards, and input errors."""

import pytest

from turnlog import BadInput, Encounter, LogError
from turnlog.projections import Story, Turn
from turnlog_engine.kernel.fold import fold
from turnlog_engine.phases import events as ev
from turnlog_events.base import stamp

IDA = {
    "hp": 9,
    "speed": 20,
    "base_damage": "d4",
    "talents": ["backstab"],
    "weapons": {"dirk": {"skill": "d6", "bonus": 1, "damage": 2}},
}
ATTACK = {"by": "ida", "attack": "jon", "difficulty": 4, "dice": {"ida": {"d6": 4, "d4": 3}}}


@pytest.fixture
def encounter():
    jon = {"hp": 9, "speed": 0, "armor": 1, "defences": {"dodge": "d4", "block": "d8"}}
    sage = {"hp": 9, "speed": 0, "talents": ["never-surprised"]}
    combatants = {"ida": IDA, "jon": jon, "sage": sage}
    return Encounter.create({"rules": "phases", "seed": 1, "combatants": combatants})


def test_options_list_the_targets_of_each_technique_and_the_rule_in_the_way(encounter):
    plain, backstab, *_ = encounter.options("ida")
    assert (plain.choices["attack"], plain.choices["aimed"]) == (("jon", "sage"), (False,))
    assert (backstab.step["technique"], backstab.choices["attack"]) == ("backstab", ("jon",))
    encounter.declare({"by": "ida", "do": "move"})
    barred = {o.step.get("do", "complex") for o in encounter.options("ida") if o.refusal}
    assert barred == {"delay", "prepare", "complex"}
    assert {option.refusal.rule for option in encounter.options("jon")} == {"not-your-phase"}


def test_only_the_defences_that_could_be_taken_are_offered(encounter):
    offer = encounter.declare(ATTACK | {"behind": True}).offer
    assert (offer.holder, offer.facts) == ("jon", {"attacker": "ida", "total": 5})
    assert offer.choices == ({"by": "jon", "use": "block"},)
    assert encounter.answer({"use": "dodge"}).refused == "cannot-dodge"
    assert encounter.answer({"use": "block", "dice": {"jon": {"d8": 5}}}).outcome == "miss"


def test_a_refused_defence_has_the_attack_for_its_grounds(encounter):
    responses = [{"by": "jon", "use": "dodge"}]
    events = encounter.declare(ATTACK | {"behind": True, "responses": responses}).events
    refusal = next(event.refusal for event in events if event.type == "answered")
    grounds = fold(encounter.events()).ruleset.grounds
    assert [e.type for e in encounter.events() if grounds(refusal, "jon", e)] == ["attacked"]


def test_the_turn_shows_what_is_left(encounter):
    assert Turn.of(encounter.events()).left == {"ida": {"actions": 1, "moves": 2}}
    encounter.declare(ATTACK, ask=False)
    assert Turn.of(encounter.events()).left == {"ida": {"actions": 0, "moves": 1}}


def test_the_story_shows_the_arithmetic(encounter):
    encounter.declare(ATTACK, ask=False)
    assert [line.text for line in Story.of(encounter.events()).lines[-2:]] == [
        "ida attacks jon (dirk): 4 skill (1d6: 4) + 1 weapon bonus = 5 against difficulty 4, hit",
        "jon takes damage: 4 (3 base damage (1d4: 3) + 2 weapon damage - 1 armour). "
        "Hit points left: 5",
    ]


def test_each_term_of_the_damage_is_a_reason_under_its_rule(encounter):
    damaged = encounter.declare(ATTACK, ask=False).events[-1]
    fight = fold(encounter.events())
    (reason,) = fight.ruleset.reasons(damaged)
    assert (reason.rule, reason.facts["amount"]) == ("damage", 4)
    statement = fight.ruleset.words(fight.state).statement
    assert all(statement(each.rule) for each in (reason, *reason.children))
    terms = [(child.rule, child.facts["value"]) for child in reason.children]
    assert terms == [("base-damage", 3), ("weapon-damage", 2), ("armor", -1)]


@pytest.mark.parametrize(
    ("forged", "cause"),
    [
        ([ev.Moved("ida"), ev.Moved("ida"), ev.Moved("ida")], "does not have a move left"),
        ([ev.Attacked("ida", "jon", "dirk", "miss", 9, 2) for _ in "12"], "an action left"),
        ([ev.Moved("ida"), ev.Postponed("ida", "delay")], "a whole turn left"),
        ([ev.Moved("ida"), ev.ComplexBegan("ida", "dig", 2)], "a whole turn left"),
        ([ev.Moved("jon")], "no turn in the fast phase"),
        ([ev.WentDown("ida"), ev.Moved("ida")], "no turn in the fast phase"),
    ],
)
def test_a_log_that_breaks_the_turn_is_rejected(encounter, forged, cause):
    numbered = [stamp(event, n, 0) for n, event in enumerate(forged, encounter.position + 1)]
    fold([*encounter.events(), *numbered[:-1]])
    with pytest.raises(LogError, match=f"event {numbered[-1].n} .*{cause}"):
        fold([*encounter.events(), *numbered])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"talents": ["bakstab"]}, r"talents\[1\]: unknown talent bakstab: did you mean backstab"),
        ({"talents": ["vulnerable-spot"]}, "write {vulnerable-spot: WEAPON}"),
        ({"talents": [{"vulnerable-spot": "dirck"}]}, "talents: .*did you mean dirk"),
        ({"talents": [{"vulnerable-spit": "dirk"}]}, "did you mean vulnerable_spot"),
        ({"weapons": {"dirk": {"skill": "2d6"}}}, "dirk.skill: expected one die"),
        ({"weapons": {"dirk": {}}}, "the key skill is missing"),
        ({"defences": {"doge": "d6"}}, "did you mean dodge"),
        ({"base_damage": "lots"}, "base_damage: expected a number or dice"),
        ({"base_damage": "999999d6"}, "limited to 1,000 dice"),
        ({"armour": 1}, "did you mean armor"),
        ({"hp": 0}, "hp: expected 1 to"),
    ],
)
def test_a_mistake_in_a_combatant_is_named(change, message):
    with pytest.raises(BadInput, match=message):
        Encounter.create({"rules": "phases", "combatants": {"ida": IDA | change}})
