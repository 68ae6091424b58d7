"""From an actor of the type `character` to a character."""

import re
from collections.abc import Collection, Iterator

from turnlog.core.importers.catalogue import catalogue
from turnlog.core.importers.characters.record import (
    Armor,
    Character,
    ClassLevels,
    Feature,
    Item,
    Kind,
    Weapon,
)
from turnlog.core.importers.found import Json
from turnlog.core.importers.foundry import effects, words
from turnlog.core.importers.foundry.actor import (
    Actor,
    hit_die_of,
    identifier_of,
    kind_of,
    levels_of,
)
from turnlog.core.importers.foundry.effects import system_of
from turnlog.core.importers.foundry.uses import Use
from turnlog.core.importers.node import Node
from turnlog_engine.fifth.formats.glossary import ABILITIES, DAMAGE_TYPES, TOOLS

_SUITS = ("light", "medium", "heavy")
_CASTING = {"full": "full", "half": "half", "artificer": "half", "pact": "pact"}
_KINDS: dict[str, Kind] = {"race": "race", "feat": "feat", "class": "class"}
_SCROLL = re.compile(r"^Spell Scroll:? *")


def as_character(actor: Actor, edition: int) -> Character:
    system = actor.system
    race = next(iter(actor.of_type("race")), Node())
    character = Character(
        name=actor.name,
        edition=edition,
        classes=[_class(actor, each) for each in actor.classes],
        abilities=actor.scores,
        race=race["name"].name or system["details", "race"].name,
        race_alias=_alias(race),
        size=words.SIZES.get(system["traits", "size"].text),
        max_hp=actor.max_hp(),
        temp_hp=system["attributes", "hp", "temp"].amount,
        ac=actor.armor_class(),
        speeds=actor.speeds(with_effects=False) if race else {},
        senses=actor.senses(),
    )
    if not race:
        # With no race to take it from, the owner has typed the whole speed.
        speeds = actor.speeds(with_effects=True)
        character.speed, character.speeds = speeds.pop("walk") or None, speeds
    hp = system["attributes", "hp", "value"].whole
    is_down = system["attributes", "death", "failure"] or system["attributes", "death", "success"]
    if character.max_hp and hp is not None and (hp or is_down):
        character.wounds = character.max_hp - hp
    _add_training(actor, character)
    _add_features(actor, character)
    _add_spells(actor, character)
    _add_equipment(actor, character)
    character.traits += _traits(actor, actor.changes_by_item.get(id(None), []))
    character.traits += _traits(actor, actor.entered)
    if system["attributes", "exhaustion"].amount:
        character.leave_out("conditions", "exhaustion")
    return character


def _alias(item: Node) -> str:
    """A translated item keeps its English id, or its English name."""
    return system_of(item)["identifier"].name or item["flags", "babele", "originalName"].name


def _class(actor: Actor, item: Node) -> ClassLevels:
    system = system_of(item)
    subclasses = actor.of_type("subclass")
    own = (e for e in subclasses if system_of(e)["classIdentifier"].text == identifier_of(item))
    subclass = next(own, subclasses[0] if subclasses and len(actor.classes) == 1 else Node())
    ability = system["spellcasting", "ability"].text
    return ClassLevels(
        item["name"].name,
        levels_of(item),
        subclass["name"].name or system["subclass"].name,
        _alias(item),
        _alias(subclass),
        hit_die_of(item),
        _CASTING.get(system["spellcasting", "progression"].text),
        ability if ability in ABILITIES else None,
    )


def _add_training(actor: Actor, character: Character) -> None:
    system, known = actor.system, catalogue(character.edition)
    rolled = [(words.SKILLS.get(key), each) for key, each in system["skills"].pairs]
    rolled += [(_spelled_out(key, TOOLS), each) for key, each in system["tools"].pairs]
    for id_, each in ((id_, each) for id_, each in rolled if id_):
        times = actor.amount(each["value"])
        character.skills += [id_] * (times == 1)
        character.expertise += [id_] * (times >= 2)
    character.proficiencies += [e for e in ABILITIES if system["abilities", e, "proficient"].amount]
    traits, weapons = system["traits"], known.library.ids("weapons")
    for key in (*traits["weaponProf", "value"].texts, *traits["armorProf", "value"].texts):
        spelled = words.PROFICIENCIES.get(key) or _spelled_out(key, weapons)
        character.proficiencies += filter(None, [spelled])
    mastered = traits["weaponProf", "mastery", "value"].texts
    character.masteries = [_spelled_out(key, weapons) or key for key in mastered]
    for key, name in (*words.DEFENCES.items(), ("ci", "condition_immunities")):
        character.defences[name] = [
            Node(each).name for each in actor.unaffected_traits.get(key, ())
        ]
        if custom := traits[key, "custom"].name:
            character.leave_out("defence-not-taken", custom)


def _spelled_out(key: str, ids: Collection[str]) -> str | None:
    """The system writes `lightcrossbow` and `smith`."""
    joined = {id_.replace("-", ""): id_ for id_ in ids}
    start = "thieves" if key == "thief" else key
    begun = (id_ for name, id_ in joined.items() if start and name.startswith(start))
    return joined.get(key) or next(begun, None)


def _traits(actor: Actor, changes: list[effects.Change]) -> list[Json]:
    """What these add to rolls and defences, as words of the vocabulary."""
    rolls = words.ROLLS
    numbers = {"bonuses.spell.dc": "spell-dc", "attributes.movement.walk": "speed"}
    defences = {"traits.dr.value": "resistance", "traits.di.value": "immunity"}
    found: list[Json] = []
    for key, mode, value, _ in changes:
        if key in defences and value in DAMAGE_TYPES:
            found.append({defences[key]: value})
        adds = mode in ("add", "custom") and key in (*rolls, *numbers)
        if adds and (amount := actor.amount(Node(value))):
            bonus = {"add": amount, "when": rolls.get(key)}
            found.append({"bonus": bonus} if key in rolls else {numbers[key]: amount})
    return found


def _add_features(actor: Actor, character: Character) -> None:
    origins = {e["_id"].text: e for e in actor.of_type("race", "class", "subclass")}
    granted = {
        id_: origin["name"].name
        for origin in origins.values()
        for each in system_of(origin)["advancement"].each
        if each["type"].text == "ItemGrant" and not each["configuration", "optional"]
        for id_, _ in each["value", "added"].pairs
    }
    spells = _spells_by_origin(actor)
    for item in actor.of_type("feat"):
        use, kind, name = Use(actor, item), kind_of(item), item["name"].name
        feature = Feature(name, alias=_alias(item), comes_with=granted.get(item["_id"].text, ""))
        feature.kind = _KINDS.get(kind, "other")
        if kind == "race":
            feature.comes_with = character.race
        feature.time, (feature.uses, feature.per) = use.time, use.limit
        feature.traits = _traits(actor, actor.changes_by_item.get(id(item.value), []))
        feature.spells = spells.get(item["_id"].text, [])
        # Before races were items, one was a feature by its name.
        if name not in character.race:
            character.features.append(feature)


def _spells_by_origin(actor: Actor) -> dict[str, list[str]]:
    """Their names, by the id of the item whose advancement gave them."""
    found: dict[str, list[str]] = {}
    for item in actor.of_type("spell"):
        if origin := item["flags", "dnd5e", "advancementOrigin"].text.partition(".")[0]:
            found.setdefault(origin, []).extend((item["name"].name, _alias(item)))
    return found


def _add_spells(actor: Actor, character: Character) -> None:
    def is_prepared(item: Node) -> bool:
        system = system_of(item)
        return bool(system["prepared"].amount == 1 or system["preparation", "prepared"])

    def needs_preparing(item: Node) -> bool:
        system = system_of(item)
        method = system["method"].text or system["preparation", "mode"].text
        return (
            method in ("spell", "prepared")
            and system["level"].amount > 0
            and not system["prepared"]
        )

    # The spells of scrolls and wands are kept among the actor's own.
    items = [each for each in actor.of_type("spell") if not each["flags", "dnd5e", "cachedFor"]]
    prepares = any(is_prepared(each) and system_of(each)["level"].amount for each in items)
    for item in items:
        if prepares and needs_preparing(item) and not is_prepared(item):
            character.leave_out("not-prepared", item["name"].name)
        else:
            character.spells.append(Use(actor, item).as_spell())
    for level in range(1, 10):
        if (most := actor.system["spells", f"spell{level}", "override"].whole) is not None:
            character.slots[level] = most
        elif (left := actor.system["spells", f"spell{level}", "value"].whole) is not None:
            character.slots_left[level] = left


def _add_equipment(actor: Actor, character: Character) -> None:
    suit, shield = actor.worn()
    character.armor = _armor(actor, suit) if kind_of(suit) in _SUITS else None
    character.shield = _armor(actor, shield) if shield else None
    character.weapons = sorted(_weapons(actor, character), key=lambda each: not each.in_hand)
    for item in actor.of_type("equipment", "consumable", "tool", "loot"):
        name, system = item["name"].name, system_of(item)
        is_magical = _is_magical(actor, item)
        is_idle = item["type"].text == "equipment" and is_magical and not effects.is_in_use(item)
        if item is suit or item is shield or system["quantity"].whole == 0:
            continue
        if is_idle or effects.lacks_attunement(item) or kind_of(item) in (*_SUITS, "shield"):
            character.leave_out("not-worn", name)
        else:
            traits = _traits(actor, actor.changes_by_item.get(id(item.value), []))
            name, count = _SCROLL.sub("Scroll of ", name), system["quantity"].amount or 1
            alias = "" if kind_of(item) == "scroll" else _alias(item)
            character.items.append(Item(name, alias, count, is_magical or bool(traits), traits))


def _is_magical(actor: Actor, item: Node) -> bool:
    rarity = system_of(item)["rarity"].text.lower()
    return Use(actor, item).has("mgc") or rarity not in ("", "common")


def _base_of(item: Node) -> str:
    system = system_of(item)
    return system["type", "baseItem"].name or system["baseItem"].name


def _armor(actor: Actor, item: Node) -> Armor:
    suits = catalogue(actor.edition).library.ids("armor")
    magic = actor.magic_bonus(item, "armor", "magicalBonus")
    return Armor(
        item["name"].name,
        _spelled_out(_base_of(item), suits) or _base_of(item),
        actor.amount(system_of(item)["armor", "value"]),
        kind_of(item),
        magic if magic or _is_magical(actor, item) else None,
    )


def _weapons(actor: Actor, character: Character) -> Iterator[Weapon]:
    ids = catalogue(character.edition).library.ids("weapons")
    for item in actor.of_type("weapon"):
        use, system = Use(actor, item), system_of(item)
        weapon = Weapon(item["name"].name, _spelled_out(_base_of(item), ids) or _alias(item))
        weapon.count, weapon.in_hand = system["quantity"].amount or 1, bool(system["equipped"])
        weapon.ability, weapon.ranged = use.ability, use.is_ranged
        weapon.range = use.range if use.is_ranged or use.has("thr") else None
        weapon.proficient = (
            None if system["proficient"].value is None else bool(system["proficient"])
        )
        if effects.lacks_attunement(item) and weapon.base:
            character.leave_out("not-worn", weapon.name)
            weapon.name = weapon.base
        elif use.magic or _is_magical(actor, item):
            # Before version 3, the magic was in the bonuses.
            weapon.magic = use.magic or min(max(use.attack_bonus, 0), 3)
        counted = (weapon.magic or 0) - use.magic
        damage = use.attack_damage()
        first, weapon.damage_type = damage[0] if damage else (None, "")
        weapon.extra = " + ".join(f"{roll} {kind}" for roll, kind in damage[1:] if kind)
        if first:
            weapon.dice = " + ".join(first.dice)
            more = first.flat - actor.mod(use.ability) - counted
            # A second copy for the off hand has no modifier, which the rules see to.
            weapon.more_damage = more if first.dice and first.flat else 0
        if use.is_flat:
            weapon.to_hit = use.attack_bonus
        elif use.ability not in ("str", "dex", "none"):
            weapon.to_hit = (
                actor.mod(use.ability) + actor.proficiency + use.attack_bonus + use.magic
            )
            weapon.damage_bonus, weapon.more_damage = first.flat + use.magic if first else None, 0
        else:
            weapon.more_to_hit = use.attack_bonus - counted
        yield weapon
