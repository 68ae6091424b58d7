"""The grammar of who is there: classes, levels, gear, conditions and the scene."""

from typing import Any

from turnlog.core.asking.question import ALLY, FOE, ME, Person, Unclear
from turnlog.core.asking.reading import Reader, pattern

_HIGHEST_LEVEL = 20
_PHYSICAL = ("bludgeoning", "piercing", "slashing")


def _owner(r: Reader, *, has_level: bool = False) -> Person:
    """Whom a noun such as a class names. It goes on being described."""
    is_hit = bool(r.clause.heads) and r.clause.heads[-1].verb == "attack" and r.question.me.named
    person = r.question.foe if is_hit and r.focus == ME else r.described()
    heads = r.clause.heads
    if r.link == "on" and heads and heads[-1].verb == "cast" and heads[-1].what:
        # `Sleep on an elf`
        person = r.question.people[FOE if r.catalogue.harms(heads[-1].what) else ALLY]
    is_listed = r.joined is not None and not (heads or has_level or r.acts_next())
    if is_listed and r.question.deeds and r.question.deeds[-1].target and r.skipped & {"a", "an"}:
        raise Unclear("one-target")  # `Bless on myself and a fighter`
    is_unsaid = has_level and r.focus == ME and r.link != "against" and not r.question.me.classes
    if is_unsaid or r.skipped & {"as", "как", "за"}:
        person = r.question.people[r.actor]
    if heads and (person.id == FOE or (person.id == ALLY and r.link == "on")):
        r.clause.target = person.id
    person.named = True
    r.focus, r.describing, r.link = person.id, True, ""
    return person


def _checked(level: int) -> int:
    if not 1 <= level <= _HIGHEST_LEVEL:
        raise Unclear("no-such-level", level=level)
    return level


@pattern(
    "class", "class number|ordinal level?", "class in|with|on? level number",
    "class in|with|on number|ordinal level", "number|ordinal level? class", "level number class",
    "number|ordinal level in class",
)  # fmt: skip
def _class(r: Reader, class_: str, number: int | None = None, ordinal: int | None = None) -> bool:
    level = ordinal if number is None else number
    bare = r.size == 2 and "class" in r.rest[0].senses
    # In `can a wizard cast two spells` the verb is gone, and the number counts the spells.
    if bare and not r.rest[1].text[0].isdigit():
        return False
    if bare and {"times", "feet"} & r.following.keys():
        return False
    person = _owner(r, has_level=level is not None)
    if level is None and not person.classes.get(class_):
        level, person.level = person.level, None
    person.classes[class_] = person.classes.get(class_) if level is None else _checked(level)
    return True


@pattern("number|ordinal level", "level number")
def _level(r: Reader, number: int | None = None, ordinal: int = 0) -> None:
    level = ordinal if number is None else number
    heads = r.clause.heads
    is_of_spell = r.clause.riders or (heads and heads[-1].verb == "cast") or "spell" in r.following
    is_of_spell = is_of_spell or "some-spell" in r.following
    if r.following.get("feature") == "divine-smite" and level <= 9:
        is_of_spell, r.describing = True, False
    by_level = heads and heads[-1].what and heads[-1].verb == "cast" and _is_cantrip(r)
    if is_of_spell and not by_level and not r.describing and level <= 9:
        r.modifier().keys["slot"] = level
        return
    person = r.described()
    open_ = [each for each, given in person.classes.items() if given is None]
    if open_:
        person.classes[open_[-1]] = _checked(level)
    elif person.classes:
        raise Unclear("two-levels")
    else:
        person.level, person.named = _checked(level), True


def _is_cantrip(r: Reader) -> bool:
    return not r.catalogue.library.spell(r.clause.heads[-1].what).level


@pattern("race")
def _race(r: Reader, race: str) -> None:
    _owner(r).keys["race"] = race


@pattern("monster")
def _monster(r: Reader, monster: str) -> None:
    who = r.monsters_place()
    person = r.question.people[who]
    if person.keys.setdefault("monster", monster) != monster:
        raise Unclear("two-foes")
    if who == FOE and (r.clause.heads or r.clause.riders or r.link in ("against", "on")):
        r.clause.target = FOE
    elif r.acts_next():
        r.actor = who
    person.named = True
    r.focus, r.describing, r.link = who, True, ""


@pattern("in|with? form monster", "in|with? monster form")
def _form(r: Reader, monster: str) -> None:
    r.question.me.form, r.question.me.named = monster, True


@pattern("condition", "size", "creature-type", "hidden")
def _adjective(r: Reader, condition: str = "", size: str = "", creature_type: str = "") -> None:
    heads = r.clause.heads
    if condition == "prone" and heads and heads[-1].verb == "shove":
        return
    person = r.described()
    if creature_type and r.clause.heads:
        person, r.clause.target = r.question.foe, FOE
    if person.id == FOE and (heads or r.link in ("against", "on")):
        r.clause.target, person.named = FOE, True
    if size or creature_type:
        person.keys["size" if size else "type"] = size or creature_type
    elif condition == "surprised":
        person.keys["surprised"] = True
    elif condition:
        person.add("conditions", condition)
    else:
        person.keys["hidden"] = 25


@pattern("state")
def _state(r: Reader, state: str) -> None:
    """A word such as `raging` or `hasted`."""
    r.described().under.append(state)


@pattern("ability number|signed", "number|signed ability", "ability modifier signed")
def _score(r: Reader, ability: str, number: int | None = None, signed: int = 0) -> None:
    r.person.keys.setdefault("abilities", {})[ability] = (
        10 + 2 * signed if number is None else number
    )


@pattern("ac number", "number ac")
def _ac(r: Reader, number: int) -> None:
    is_mine = r.focus == ME and r.describing and r.link in ("with", "has")
    (r.question.me if is_mine else r.question.foe).keys["ac"] = number


@pattern("number hp", "hp number")
def _hp(r: Reader, number: int) -> None:
    r.person.keys |= {"hp": number, "max_hp": max(number, 20)}


@pattern("threshold number")
def _threshold(r: Reader, number: int) -> None:
    r.question.foe.keys["damage_threshold"] = number


@pattern("armor", "signed armor", "armor signed")
def _armor(r: Reader, armor: str, signed: int = 0) -> None:
    if (
        next(iter(r.rest[0].senses)) == "armor"
        and r.rest[0].senses["armor"] not in r.rest[0].others
    ):
        r.question.assume("armor", armor=armor)
    r.person.keys["armor"] = {"item": armor, "magic": signed} if signed else armor


@pattern("shield", "signed shield", "shield signed")
def _shield(r: Reader, signed: int = 0) -> bool:
    """The one that is held. Anywhere else the word is the spell's."""
    listed = r.describing and not r.clause.heads and ("ac" in r.question.asked or r.link != "")
    held = r.is_description or listed or r.link == "with" or signed
    held = held or ("a" in r.skipped and "some-spell" not in r.following and not _is_cast(r))
    if not held or r.clause.cost == "reaction" or r.following.get("cost") == "reaction":
        return False
    r.person.keys["shield"] = {"magic": signed} if signed else True
    return True


def _is_cast(r: Reader) -> bool:
    return any("casts" in each.senses for each in r.words)


@pattern("without armor|shield|feature|spell|weapon-word")
def _without(r: Reader, feature: str = "", shield: str = "", spell: str = "") -> None:
    """Nobody has armour, a shield or a spell unless that is said."""
    armor = "armor" if "armor" in r.rest[1].senses else ""
    r.person.lacks += filter(None, [armor, shield or feature or spell])
    if "weapon-word" in r.rest[1].senses:
        r.modifier().keys["with"] = "unarmed"


@pattern("without condition|state|hidden")
def _not_in_state(r: Reader, condition: str = "", state: str = "") -> None:
    r.person.lacks.append(condition or state or "hidden")


@pattern("without cost? attack")
def _without_attacking(r: Reader, attack: str) -> bool:
    """Not to hit, or not to be in melee, is something else."""
    if attack == "attack":
        r.question.facts["unattacked"] = True
    return attack == "attack" and r.focus == ME


@pattern("without move")
def _without_moving(r: Reader) -> bool:
    """Nobody has moved unless that is said. A foe's move may be made up, to be answered."""
    return r.focus == ME


@pattern(
    "without edge|flank", "without person close?", "close without person", "person without close",
    "alone",
)  # fmt: skip
def _unaided(r: Reader, edge: str = "", person: str = ALLY) -> bool:
    if edge != "disadvantage" and person == ALLY:
        r.question.facts["unaided"] = True
    return person == ALLY


@pattern("quality")
def _quality(r: Reader, quality: str) -> None:
    keys: dict[str, Any] = {"magical": {"magic": 0}, "silvered": {"silvered": True}}
    r.question.people[r.actor].weapon_keys |= keys.get(quality, {})


@pattern(
    "resistant on|against|with? damage-type? damage?", "damage-type resistant",
    "resistant on|against|with? quality damage-type? damage|attack|weapon-word?",
)  # fmt: skip
def _defence(r: Reader, resistant: str, damage_type: str = "", quality: str = "") -> bool:
    of_damage = r.question.portions or any("damage" in each.senses for each in r.rest)
    if (
        r.size == 1
        and "spell" in r.rest[0].senses
        and not (r.link or r.question.asked or of_damage)
    ):
        return False
    heads = r.clause.heads
    if heads and heads[-1].what == "rage":
        # `does Rage resist ...` asks what a blow does to one who rages.
        r.question.foe.under.append(heads.pop().what)
        r.question.me.weapon_keys |= {"magic": 0} if quality == "magical" else {}
        r.ask("damage")
        return not damage_type
    # What the asker suffers is said of the asker; a defence against its blow, of its target.
    person = r.described()
    if person.id == ME and not (r.describing and person.named):
        person = r.question.foe
    if quality and quality != "nonmagical":
        return False
    types = [damage_type] if damage_type else list(_PHYSICAL) if quality else []
    person.add(resistant, {"types": types} | ({"unless": ["magical"]} if quality else {}))
    return True


@pattern("in|from|on|with? number feet away?", "range number feet?", "close")
def _distance(r: Reader, number: int = 5) -> bool:
    if r.clause.heads and r.clause.heads[-1].verb == "move" and "close" not in r.rest[0].senses:
        r.clause.heads[-1].what = str(number)
    elif r.focus == ALLY or ("close" in r.rest[0].senses and _ally_follows(r)):
        r.question.facts["ally-near"] = number <= 5
    else:
        r.question.facts["distance"] = number
    return True


def _ally_follows(r: Reader) -> bool:
    return any(each.senses.get("person") == ALLY for each in r.rest[1:5])


@pattern("flank")
def _flanking(r: Reader) -> None:
    r.question.options["flanking"] = True
    r.question.facts["ally-near"] = True


@pattern("cover", "in-sight", "dark", "long-range", "option")
def _scene(r: Reader, cover: str = "", option: str = "") -> None:
    sense = next(iter(r.rest[0].senses))
    if option:
        name, _, value = option.partition("=")
        r.question.options[name] = value or True
    else:
        r.question.facts[sense] = cover or True


@pattern("feature number|ordinal level?", "feature level number", "number|ordinal level feature")
def _subclass(r: Reader, feature: str, number: int | None = None, ordinal: int = 0) -> bool:
    """`battle master 3`."""
    owner = next((e for e in r.catalogue.owners(feature) if e.listed == feature), None)
    if owner is None or not r.catalogue.is_subclass(feature) or "class" in r.following:
        return False
    person = _owner(r, has_level=True)
    person.classes[owner.class_] = _checked(ordinal if number is None else number)
    person.features.append(feature)
    return True
