"""A character's features and spells."""

import re
from collections.abc import Iterator

from turnlog.core.importers.beyond.sheet import ABILITY_BY_ID, Sheet, is_in_use
from turnlog.core.importers.characters.record import (
    LONG_NAMES,
    Character,
    Feature,
    Per,
    Spell,
    proficiency_at,
)
from turnlog.core.importers.found import Json
from turnlog.core.importers.node import Node
from turnlog_engine.fifth.formats.glossary import CONDITIONS, DAMAGE_TYPES, SKILLS

_TIMES = {1: "action", 2: "free", 3: "bonus", 4: "reaction", 8: "free"}
_LONG_TIMES = {6: "minutes", 7: "hours"}
_SHORT_REST = 1
_ROLLS = {
    "saving-throws": "save",
    "ability-checks": "check",
    "initiative": "initiative",
    "spell-attacks": "spell attack",
    "melee-weapon-attacks": "melee weapon attack",
    "ranged-weapon-attacks": "ranged weapon attack",
    "weapon-attacks": "weapon attack",
    "death-saving-throws": "death",
    **{f"{long}-saving-throws": f"save {short}" for short, long in LONG_NAMES.items()},
    **{skill: f"check {skill}" for skill in SKILLS},
}
_NUMBERS = {"armor-class": "ac", "speed": "speed", "spell-save-dc": "spell-dc"}
_MASTERY = re.compile(r"(?:Cleave|Graze|Nick|Push|Sap|Slow|Topple|Vex) \((.+)\)")
# The site's own bookkeeping, which it keeps as feats and does not show as such.
_BOOKKEEPING = {"__DISGUISE_FEAT", "__INITIAL_ASI"}


def traits(sheet: Sheet, modifiers: list[Node]) -> list[Json]:
    """Those that always hold, as words of the vocabulary."""
    found: list[Json] = []
    for each in modifiers:
        kind, subtype, value = each["type"].text, each["subType"].text, sheet.value(each)
        if each["restriction"].text:
            continue
        if kind == "bonus" and value and subtype in _ROLLS:
            found.append({"bonus": {"add": value, "when": _ROLLS[subtype]}})
        elif kind == "bonus" and value and subtype in _NUMBERS:
            found.append({_NUMBERS[subtype]: value})
        elif kind in ("advantage", "disadvantage") and subtype in _ROLLS:
            found.append({kind: _ROLLS[subtype]})
        elif kind in ("resistance", "immunity", "vulnerability") and subtype in DAMAGE_TYPES:
            found.append({kind: subtype})
        elif kind == "immunity" and subtype in CONDITIONS:
            found.append({"condition-immunity": subtype})
    return found


def add_features(sheet: Sheet, character: Character) -> None:
    for group, owners in _granted(sheet, character).items():
        options = sheet.root["options", group].each
        actions = [
            e for e in sheet.root["actions", group].each if sheet.has_reached(e["componentId"])
        ]
        for option in (each for each in options if sheet.has_reached(each["componentId"])):
            name, owner = option["definition", "name"].name, owners.get(option["componentId"].text)
            if mastered := _MASTERY.fullmatch(name):
                character.masteries.append(mastered[1])
            elif owner:
                owner.choices.append(name)
                owners[option["definition", "id"].text] = Feature(name, chosen_for=owner)
        for id_, feature in owners.items():
            own = [e for e in sheet.root["modifiers", group].each if e["componentId"].text == id_]
            feature.traits = traits(sheet, own)
            feature.spells += _spells_of(sheet, group, id_)
            if feature.chosen_for:
                feature.chosen_for.spells += feature.spells
        listed = list(owners.values())
        for action in actions:
            if mastered := _MASTERY.fullmatch(action["name"].name):
                character.masteries.append(mastered[1])
            else:
                listed += _with_action(sheet, action, owners.get(action["componentId"].text))
        character.features += [each for each in listed if each.name]
    for action in sheet.root["customActions"].each:
        time = _TIMES.get(action["activationType"].amount, "action")
        character.features += [Feature(action["name"].name, time=time)] * bool(action["name"].name)


def _granted(sheet: Sheet, character: Character) -> dict[str, dict[str, Feature]]:
    """By the file's groups, and by the ids that options, actions and modifiers point to."""
    root = sheet.root
    inborn = (each["definition"] for each in root["race", "racialTraits"].each)
    optional = {each["classFeatureId"].text for each in root["optionalClassFeatures"].each}
    groups: dict[str, dict[str, Feature]] = {"race": {}, "class": {}, "feat": {}}
    for each in (each for each in inborn if each["requiredLevel"].amount <= sheet.level):
        groups["race"][each["id"].text] = Feature(each["name"].name, "race", "", character.race)
    for levels in sheet.classes:
        subclass = levels["subclassDefinition"]
        for each in (feature["definition"] for feature in levels["classFeatures"].each):
            is_of_subclass = subclass and each["classId"].text == subclass["id"].text
            origin = (subclass if is_of_subclass else levels["definition"])["name"].name
            if sheet.has_reached(each["id"]):
                origin = "" if each["id"].text in optional else origin
                groups["class"][each["id"].text] = Feature(each["name"].name, "class", "", origin)
    for each in (feat["definition"] for feat in root["feats"].each):
        if _BOOKKEEPING.isdisjoint(tag["tagName"].text for tag in each["categories"].each):
            groups["feat"][each["id"].text] = Feature(each["name"].name, "feat")
    return groups


def _spells_of(sheet: Sheet, group: str, id_: str) -> list[str]:
    spells = sheet.root["spells", group].each
    return [each["definition", "name"].name for each in spells if each["componentId"].text == id_]


def _with_action(sheet: Sheet, action: Node, owner: Feature | None) -> list[Feature]:
    """It gives its cost to the feature that it is, or is one more beside that."""
    name = action["name"].name
    is_owner = owner is not None and owner.name in (name, name.partition(": ")[2])
    feature = owner if owner and is_owner else Feature(name, part_of=owner)
    feature.time = _time(action["activation"])
    feature.uses, feature.per = _uses(sheet, action["limitedUse"])
    return [] if is_owner else [feature]


def add_spells(sheet: Sheet, character: Character) -> None:
    root = sheet.root
    preparing = {e["id"].text for e in sheet.classes if e["definition", "spellPrepareType"]}
    preparing |= {e["id"].text for e in sheet.classes if e["definition", "name"].text == "Wizard"}
    for of_class in root["classSpells"].each:
        for each in of_class["spells"].each:
            is_ready = each["prepared"] or each["alwaysPrepared"] or not each["definition", "level"]
            if is_ready or of_class["characterClassId"].text not in preparing:
                character.spells += _spell(each)
            else:
                character.leave_out("not-prepared", each["definition", "name"].name)
    for group in ("class", "race", "feat", "background"):
        for each in root["spells", group].each:
            for spell in _spell(each) if sheet.has_reached(each["componentId"]) else ():
                _grant(sheet, spell, each, is_of_class=group == "class")
                character.spells.append(spell)
    items = {e["definition", "id"].text: e for e in root["inventory"].each if is_in_use(e)}
    for each in root["spells", "item"].each:
        item = items.get(each["componentId"].text, Node())["definition", "name"].name
        for carried in (carried for carried in character.items if carried.name == item):
            carried.spells.append(each["definition", "name"].name)


def _grant(sheet: Sheet, spell: Spell, entry: Node, *, is_of_class: bool) -> None:
    if spell.level and not entry["usesSpellSlot"] and not entry["castOnlyAsRitual"]:
        spell.uses, spell.per = _uses(sheet, entry["limitedUse"])
    if not is_of_class or spell.uses is not None:
        best = max(("cha", "wis", "int"), key=sheet.mod)
        spell.ability = ABILITY_BY_ID.get(entry["spellCastingAbilityId"].amount, best)


def _spell(entry: Node) -> Iterator[Spell]:
    spell = entry["definition"]
    if spell["name"].name:
        lasts = spell["duration", "durationInterval"].amount
        unit = spell["duration", "durationUnit"].text.lower()
        yield Spell(
            spell["name"].name,
            spell["level"].amount,
            time=_time(entry["activation"]) or _time(spell["activation"]) or "action",
            concentration=bool(spell["concentration"]),
            duration=f"{lasts} {unit}" if lasts and unit in ("round", "minute", "hour") else None,
        )


def _time(activation: Node) -> str | None:
    kind = activation["activationType"].amount
    if kind in _LONG_TIMES:
        return f"{activation['activationTime'].amount or 1} {_LONG_TIMES[kind]}"
    return _TIMES.get(kind)


def _uses(sheet: Sheet, limit: Node) -> tuple[int, Per]:
    uses = limit["maxUses"].amount
    if ability := ABILITY_BY_ID.get(limit["statModifierUsesId"].amount):
        uses = max(uses + sheet.mod(ability), 1)
    if limit["useProficiencyBonus"]:
        bonus = proficiency_at(sheet.level)
        uses = uses * bonus if limit["proficiencyBonusOperator"].whole == 2 else uses + bonus
    is_short = limit["resetType"].whole == _SHORT_REST or limit["resetType"].text == "Short Rest"
    return max(uses, 0), "short-rest" if is_short else "long-rest"
