"""What a sheet has chosen for a feature is chosen in the fight, wherever its program keeps that."""

import json

import pytest

from support.importing import FILES, fight, seen
from turnlog import import_files

SPELLS = {"Fire Bolt": 0, "Mage Hand": 0, "Magic Missile": 1}


def beyond(feat, spells=(), saves=()):
    file = json.loads((FILES / "ilsa.beyond.json").read_text("utf-8"))
    sheet = file["data"]
    sheet["feats"].append({"definition": {"id": 70, "name": feat}})
    sheet["modifiers"]["feat"] = [
        {"type": "proficiency", "subType": "constitution-saving-throws", "componentId": 70}
        for _ in saves
    ]
    given = {"componentId": 70, "spellCastingAbilityId": 4, "limitedUse": {"maxUses": 1}}
    listed = [given | {"definition": {"name": name, "level": spells[name]}} for name in spells]
    sheet["spells"] = {"feat": listed}
    return file


def foundry(feat, spells=(), saves=(), *, marked=True):
    file = json.loads((FILES / "ilsa.foundry.json").read_text("utf-8"))
    file["items"].append({"_id": "f70", "name": feat, "type": "feat", "system": {}})
    for ability in saves:
        file["system"]["abilities"][ability]["proficient"] = 1
    flags = {"dnd5e": {"advancementOrigin": "f70.a1"}} if marked else {}
    for name in spells:
        system = {"level": spells[name], "preparation": {"mode": "always"}}
        file["items"].append({"name": name, "type": "spell", "system": system, "flags": flags})
    return file


def foundry_by_hand(feat, spells=(), saves=()):
    return foundry(feat, spells, saves, marked=False)


def long_story_short(feat, spells=(), saves=()):
    file = json.loads((FILES / "ilsa.lss.json").read_text("utf-8"))
    sheet = json.loads(file["data"])
    text = f"{feat}: {', '.join(spells)}" if spells else feat
    line = {"type": "paragraph", "content": [{"type": "text", "text": text}]}
    sheet["text"]["feats"] = {"value": {"data": {"type": "doc", "content": [line]}}}
    sheet["saves"] = {ability: {"isProf": True} for ability in saves}
    return file | {"data": json.dumps(sheet)}


WRITERS = [beyond, foundry, foundry_by_hand, long_story_short]


def imported(file, edition=2014):
    return import_files(json.dumps(file).encode(), edition=edition)


def unchosen(encounter):
    reminders = (each for each in encounter.events() if each.type == "left-to-gm")
    return [each.source for each in reminders if each.reminder == "nothing-chosen"]


@pytest.mark.parametrize("edition", [2014, 2024])
@pytest.mark.parametrize("write", WRITERS)
def test_magic_initiate_has_the_spells_of_the_sheet(write, edition):
    encounter = fight(imported(write("Magic Initiate (Wizard)", SPELLS), edition))
    assert "magic-initiate" not in unchosen(encounter)
    slots = seen(encounter, "me")["slots"]
    assert not encounter.declare(
        {"by": "me", "cast": "magic-missile", "targets": ["dummy"]}
    ).refused
    me = seen(encounter, "me")
    assert (me["slots"], me["uses"]["magic-missile"]) == (slots, 0)


@pytest.mark.parametrize("write", WRITERS)
def test_fey_touched_has_its_spell(write):
    encounter = fight(imported(write("Fey Touched", {"Misty Step": 2, "Sleep": 1})))
    assert unchosen(encounter) == []
    assert seen(encounter, "me")["uses"].items() >= {"misty-step": 1, "sleep": 1}.items()


@pytest.mark.parametrize("write", [beyond, foundry, long_story_short])
def test_resilient_has_the_save_that_no_class_gives(write):
    result = imported(write("Resilient", saves=["con"]))
    assert {"resilient": {"ability": ["con"]}} in result.scenario["combatants"]["ilsa"]["features"]
    assert unchosen(fight(result)) == []


def test_a_note_names_the_spells_that_were_only_inferred():
    notes = imported(foundry_by_hand("Magic Initiate", SPELLS)).notes
    assert any("were taken: Fire Bolt, Mage Hand, Magic Missile" in each for each in notes)


def test_a_feat_for_which_the_sheet_has_no_spells_is_still_a_reminder():
    assert unchosen(fight(imported(beyond("Magic Initiate")))) == ["magic-initiate"]


@pytest.mark.parametrize(
    ("line", "edition", "chosen"),
    [
        ("Resilient: Constitution", 2014, {"resilient": {"ability": ["con"]}}),
        ("Elemental Adept: Fire. Spells ignore", 2014, {"elemental-adept": {"types": ["fire"]}}),
        ("Weapon Master (Whip, Rapier)", 2014, {"weapon-master": {"learned": ["whip", "rapier"]}}),
        ("Divine Order: Protector", 2024, {"divine-order": {"option": "protector"}}),
    ],
)
def test_a_choice_that_is_typed_after_the_name_counts(line, edition, chosen):
    features = imported(long_story_short(line), edition).scenario["combatants"]["ilsa"]["features"]
    assert [each for each in features if next(iter(chosen)) in each] == [chosen]
