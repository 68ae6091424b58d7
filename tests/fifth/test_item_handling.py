"""Items as their users meet them: in options, at the prompt, in secret, later, and home-made."""

import io

import pytest

from support.command import turnlog
from support.docs import blocks
from turnlog import Encounter

MIRA = {
    "classes": {"wizard": 5},
    "hp": 30,
    "weapons": ["flame-tongue"],
    "items": ["wand-of-fireballs", "scroll of blur", "potion-of-fire-giant-strength"],
}
UNSEEN = ["cloak-of-displacement", "ring-of-fire-resistance", "stone-of-good-luck", "wand-of-web"]
VIL = {"hp": 90, "armor": "adamantine plate", "shield": "arrow-catching-shield", "items": UNSEEN}
FIREBALL = {"by": "mira", "cast": "fireball", "from": "wand-of-fireballs", "targets": ["vil"]}


@pytest.fixture
def log(tmp_path):
    return tmp_path / "fight.turnlog"


@pytest.fixture
def fight(log):
    setup = {"seed": 1, "combatants": {"mira": MIRA, "vil": VIL}, "order": ["mira", "vil"]}
    return Encounter.create(setup, log)


def play(fight, *steps):
    for step in steps:
        assert fight.declare(step, ask=False).refused is None
        fight.declare({"turn": "mira"})


def test_options_list_each_use_and_the_levels_that_charges_buy(fight, log):
    play(fight, FIREBALL | {"slot": 6})
    lines = turnlog("options", log, "mira").out.partition("cannot use now")[0].splitlines()
    assert next(e for e in lines if "from: wand-of-fireballs" in e).endswith("slot: 3 | 4 | 5")
    for use in ("blur, from: spell-scroll", "use: flame-tongue", "use: potion-of-fire-giant"):
        assert any(use in each for each in lines)


def test_a_refusal_says_how_the_item_is_used(fight):
    unaided = {key: value for key, value in FIREBALL.items() if key != "from"}
    assert "only from an item: Wand of Fireballs" in fight.declare(unaided).message()
    assert "Fireball" in fight.declare({"by": "mira", "use": "wand-of-fireballs"}).message()


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("mira drinks potion of fire giant strength", "Mira has other ability scores"),
        ("mira выпивает зелье силы огненного великана", "Mira has other ability scores"),
        ("mira casts fireball with wand of fireballs at vil", "1 × Wand of Fireballs"),
        ("mira casts blur from scroll of blur", "Mira casts Blur (Spell Scroll)"),
        ("mira накладывает размытый образ из свитка", "Mira casts Blur (Spell Scroll)"),
        ("mira casts fireball from wand of fireballs at vil slot 4", "2 × Wand of Fireballs"),
    ],
)
def test_the_prompt_takes_items(fight, log, line, told, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(f"{line}\n".encode()), "utf-8"))
    assert told in turnlog("play", log).out


def test_a_foe_is_not_told_of_items_that_were_not_used_before_it(fight, log):
    blow = {"by": "mira", "attack": "vil", "dice": {"mira": {"d20": [20, 20]}}}
    play(fight, blow, FIREBALL)
    whole, hers, his = (
        turnlog("export", log, *more).out for more in ((), ("--as", "mira"), ("--as", "vil"))
    )
    secrets = [*UNSEEN, "adamantine", "arrow-catching"]
    assert [each for each in secrets if each not in whole] == []
    assert [each for each in secrets if each in hers] == []
    assert [
        each for each in ("wand-of-fireballs", "spell-scroll", "potion-of") if each in his
    ] == []
    assert "unknown-cause" in hers


def test_charges_scrolls_ruin_and_a_potions_effect_go_on_to_the_next_fight(fight):
    last_charges = FIREBALL | {"slot": 9, "dice": {"mira": {"d20": 1}}}
    blur = {"by": "mira", "cast": "blur", "from": "scroll"}
    play(fight, last_charges, blur, {"by": "mira", "use": "potion-of-fire-giant-strength"})
    second = Encounter.create(fight.party() | {"seed": 2, "order": ["mira"]})
    lift = {"by": "mira", "check": "str", "dc": 17, "dice": {"mira": {"d20": 10}}}
    assert second.declare(lift).outcome == "success"
    second.declare({"rest": "long"})
    assert second.declare(lift).outcome == "failure"
    assert set(second.view()["combatants"]["mira"]["uses"].items()) >= {
        ("spell-scroll:blur", 0),
        ("potion-of-fire-giant-strength", 0),
    }
    assert second.declare(FIREBALL | {"targets": []}).refused == "not-available"


@pytest.mark.parametrize("example", blocks("items.md", "yaml"))
def test_the_examples_of_the_docs_hold_and_verify(example, tmp_path, log):
    (tmp_path / "fight.yaml").write_text(example, encoding="utf-8")
    ran = turnlog("run", tmp_path / "fight.yaml", "--log", log)
    assert (ran.status, ran.err, turnlog("verify", log).status) == (0, "", 0)


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("casts: [firebal]", "did you mean fireball?"),
        ("chargez: 3", "did you mean charges?"),
        ("regains: 1d4", "regains needs charges"),
        ("magic: 1", "the bonus of a weapon"),
        ("weapon: {fits: [longswort]}", "did you mean longsword?"),
        ("item: wand-of-firebalz", "did you mean wand-of-fireballs?"),
        ("traits: [{resistance: fier}]", "did you mean fire?"),
        ("actions: {zap: {do: [{confer: hast}]}}", "did you mean haste?"),
    ],
)
def test_a_mistake_in_a_homebrew_item_is_told_with_its_line(key, message, tmp_path):
    (tmp_path / "pack.yaml").write_text(f"items:\n  rod:\n    name: Rod\n    {key}\n")
    ran = turnlog("content", "--pack", tmp_path / "pack.yaml")
    assert (ran.status, "pack.yaml:4: " in ran.err, message in ran.err) == (2, True, True), ran.err


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("items: [potion-of-heeling]", "did you mean potion-of-healing?"),
        ("items: [scroll of firebal]", "did you mean fireball?"),
        ("items: [spell-scroll]", "needs its spells"),
        ("items: [dwarven-plate]", "write it under armor"),
        ("items: [+1 longsword]", "write it under weapons"),
        ("items: [ring-of-resistance]", "did you mean ring-of-"),
        ("items: [wand-of-web, wand-of-web]", "id: ANOTHER"),
        ("items: [{item: necklace-of-prayer-beads, casts: [wish]}]", "it cannot hold wish"),
        ("weapons: [flame tongue maul]", "cannot be maul"),
        ("weapons: [+1 longswort]", "did you mean longsword?"),
        ("weapons: [wand-of-web]", "write it under items"),
        ("armor: adamantine-armor", "say which armour it is"),
        ("armor: mithral hide", "cannot be hide"),
        ("shield: ring-of-warmth", "is not a shield"),
        ("shield: +1", "+1 shield"),
    ],
)
def test_a_mistake_in_equipment_is_told_with_its_line(key, message, tmp_path):
    (tmp_path / "fight.yaml").write_text(f"seed: 1\ncombatants:\n  a:\n    hp: 5\n    {key}\n")
    ran = turnlog("run", tmp_path / "fight.yaml")
    assert (ran.status, "fight.yaml:5: " in ran.err, message in ran.err) == (2, True, True), ran.err
