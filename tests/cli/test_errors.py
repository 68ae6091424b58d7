"""What the commands say of mistakes: the file, the line and the cause."""

import pytest

from support.command import turnlog
from turnlog_engine.phases import attacks

SCENARIO = """\
title: Skirmish
rules: phases
combatants:
  ida:
    hp: 9
    speed: 20
    talents: [backstab]
    weapons: {mace: {skill: d6}}
  jon: {hp: 10, speed: 0, defences: {block: d6}}
dice: {ida: {d20: 1}, jon: {d20: 1}}
steps:
  - {by: ida, do: move}
  - by: ida
    attack: jon
    difficulty: 2
    dice: {ida: {d6: 3}, jon: {d6: 1}}
    responses:
      - {by: jon, use: block}
    outcome: hit
    expect:
      jon: {hp: 10}
"""


@pytest.fixture(autouse=True)
def scenario(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fight.yaml").write_text(SCENARIO, encoding="utf-8")
    return tmp_path / "fight.yaml"


def run_with(scenario, old, new):
    assert old in SCENARIO
    scenario.write_text(SCENARIO.replace(old, new, 1), encoding="utf-8")
    return turnlog("run", "fight.yaml", "--log", "fight.turnlog")


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("title:", "titel:", 1, "unknown key titel: did you mean title?"),
        ("phases", "phasez", 2, "unknown ruleset phasez: did you mean phases?"),
        ("dice: {ida: {d20: 1}, jon: {d20: 1}}", "  gm: {hp: 1, speed: 1}", 10, "a reserved id"),
        ("    hp: 9\n", "", 4, "the key hp is missing"),
        ("hp: 9", "hp: nine", 5, "expected a whole number, found nine"),
        ("speed: 20", "sped: 20", 6, "unknown key sped: did you mean speed?"),
        ("speed: 20", "hp: 20", 6, "hp is given twice, first on line 5"),
        ("    speed", "\tspeed", 6, "indent with spaces, not tabs"),
        ("title: ", "title:\xa0", 1, "a no-break space"),
        ("title:", "```yaml\ntitle:", 1, "take out the ``` lines"),
        ("[backstab]", "[backstab", 8, "not valid YAML"),
        ("backstab", "backstap", 7, "did you mean backstab?"),
        ("d20: 1", "d20: 21", 10, "a d20 has no face 21"),
        ("do: move", "do: mvoe", 12, "did you mean move?"),
        ("do: move", "od: move", 12, "unknown key od"),
        (", do: move", "", 12, "a step needs a verb"),
        ("do: move", "do: move, attack: jon", 12, "a step has one verb"),
        ("{by: ida, do: move}", "move", 12, "a step is a map"),
        ("do: move", "do: move, refused: no-acton", 12, "did you mean no-action?"),
        ("{by: ida, do: move}", "{udno: 1}", 12, "did you mean undo?"),
        ("{ida: {d6: 3}, ", "{", 13, "ida needs 1 more d6"),
        ("attack: jon", "attack: john", 14, "unknown combatant john: did you mean jon?"),
        ("difficulty", "dificulty", 15, "did you mean difficulty?"),
        ("difficulty: 2", "Difficulty: hard", 15, "expected a whole number"),
        ("dice: {ida: {d6", "dise: {ida: {d6", 16, "did you mean dice?"),
        ("responses", "response", 17, "did you mean responses?"),
        ("use: block", "use: blok", 18, "did you mean block?"),
        ("use: block", "use: block, refuse: any", 18, "did you mean refused?"),
        ("use: block", "use: block, declin: true", 18, "did you mean decline?"),
        ("outcome: hit", "outcome: hti", 19, "unknown outcome hti"),
        ("expect", "expects", 20, "did you mean expect?"),
        ("jon: {hp: 10}", "jon: {staus: up}", 21, "did you mean status?"),
        ("jon: {hp: 10}", "round: first", 21, "expected a whole number"),
        ("jon: {hp: 10}", "jon: {hp: 10}\n    Expect: {}", 22, "given twice"),
    ],
)
def test_a_mistake_is_placed_and_named(scenario, old, new, line, cause):
    ran = run_with(scenario, old, new)
    assert ran.status == 2
    assert ran.err.startswith(f"turnlog: fight.yaml:{line}: ") and cause in ran.err, ran.err
    assert not scenario.with_suffix(".turnlog").exists()


@pytest.mark.parametrize(
    ("old", "new", "failure"),
    [
        ("jon: {hp: 10}", "jon: {hp: 4}", "21: step 2: jon.hp is 10, expected 4"),
        ("outcome: hit", "outcome: miss", "19: step 2: outcome is hit, expected miss"),
        ("d6: 3", "d6: [3, 4]", "16: step 2: these faces were not used: {ida: {d6: [4]}}"),
        ("ida, do", "jon, do", "12: step 1: refused by not-your-phase, expected no refusal"),
        ("do: move", "do: move, refused: any", "12: step 1: not refused, expected a refusal"),
    ],
)
def test_a_failed_expectation_is_placed_and_the_rest_is_played(scenario, old, new, failure):
    ran = run_with(scenario, old, new)
    assert (ran.status, ran.err) == (1, f"fight.yaml:{failure}\n")
    assert "jon takes damage" in turnlog("replay", "fight.turnlog").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("rnu fight.yaml", "unknown command rnu: did you mean run?"),
        ("run none.yaml", "none.yaml: "),
        ("run fight.turnlog", "this is a log or a report, and not YAML"),
        ("run fight.zip", "this is a log or a report, and not YAML"),
        ("play new.turnlog --from fight.jsonl", "this is a log or a report, and not YAML"),
        ("replay fight.yaml", "this is a scenario: `turnlog run"),
        ("export fight.yaml", "this is a scenario: `turnlog run"),
        ("replay fight.jsonl", "this is JSON Lines: `turnlog export"),
        ("content --pack fight.yaml", "fight.yaml:3: combatants: a pack holds only"),
        ("run fight.yaml --log . --overwrite", ".: "),
        ("repair .", ".: "),
        ("run fight.yaml --log fight.turnlog", "exists: choose another name, or add --overwrite"),
        ("run fight.yaml --log fight.yaml --overwrite", "is the scenario itself"),
        ("run fight.yaml --log none/log", "log: "),
        ("show none.turnlog", "none.turnlog: "),
        ("show fight.yaml", "fight.yaml: not a turnlog log"),
        ("show fight.turnlog --at 999", "there is no event 999"),
        ("show fight.turnlog --as idda", "did you mean ida?"),
        ("options fight.turnlog john", "did you mean jon?"),
    ],
)
def test_a_wrong_call_says_why_and_changes_no_file(scenario, arguments, cause):
    turnlog("run", "fight.yaml", "--log", "fight.turnlog")
    turnlog("export", "fight.turnlog", "--out", "fight.jsonl")
    turnlog("report", "fight.turnlog", "--out", "fight.zip")
    files = {path: path.read_bytes() for path in scenario.parent.iterdir()}
    ran = turnlog(*arguments.split())
    assert ran.status == 2 and cause in ran.err, ran.err
    assert {path: path.read_bytes() for path in scenario.parent.iterdir()} == files


def test_verify_names_the_first_event_that_a_changed_rule_decides_otherwise(monkeypatch):
    turnlog("run", "fight.yaml", "--log", "fight.turnlog")
    shown = turnlog("show", "fight.turnlog").out
    monkeypatch.setattr(attacks, "total", lambda terms: 1 + sum(term.value for term in terms))
    ran = turnlog("verify", "fight.turnlog", "--json")
    difference = ran.json["difference"]
    assert (ran.status, difference["n"]) == (1, 14)
    assert (difference["logged"]["total"], difference["today"]["total"]) == (3, 4)
    assert turnlog("show", "fight.turnlog").out == shown


def test_control_characters_do_not_reach_the_terminal(scenario):
    ran = run_with(scenario, "    hp: 9\n", '    hp: 9\n    name: "\\e[2JIda"\n')
    assert "\\u001b[2JIda moves" in ran.out and "\x1b" not in ran.out
