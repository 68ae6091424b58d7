"""A character as its sheet has it: by names, and with the numbers that its owner sees."""

from typing import Literal

import attrs

from turnlog.core.importers.found import Json

Per = Literal["short-rest", "long-rest"]
Kind = Literal["feat", "race", "class", "other"]
LONG_NAMES = {
    "str": "strength", "dex": "dexterity", "con": "constitution", "int": "intelligence",
    "wis": "wisdom", "cha": "charisma",
}  # fmt: skip


@attrs.define
class ClassLevels:
    name: str
    level: int
    subclass: str = ""
    alias: str = ""
    """Another name to try, such as the English id of a translated one."""
    subclass_alias: str = ""
    hit_die: int = 8
    casting: str | None = None
    ability: str | None = None
    """These three are for a class that is not known."""


@attrs.define(eq=False)
class Feature:
    name: str
    kind: Kind = "other"
    alias: str = ""
    comes_with: str = ""
    """The race, class or subclass that always gives it."""
    choices: list[str] = attrs.Factory(list)
    spells: list[str] = attrs.Factory(list)
    """The names of those that the sheet puts under it."""
    time: str | None = None
    uses: int = 0
    per: Per = "long-rest"
    traits: list[Json] = attrs.Factory(list)
    """What the sheet says that it adds. They are used only if it is not known."""
    chosen_for: "Feature | None" = None
    """The feature among whose `choices` it is."""
    part_of: "Feature | None" = None
    """The feature of which it is one action."""
    guessed: bool = False
    """It may be no feature at all, but a line of a note, and counts only if it is known."""


@attrs.define
class Spell:
    name: str
    level: int
    alias: str = ""
    time: str = "action"
    concentration: bool = False
    duration: str | None = None
    uses: int | None = None
    """Castings with no slot, or 0 for at will."""
    per: Per = "long-rest"
    ability: str | None = None
    """Where it is no class's spell."""


@attrs.define
class Weapon:
    name: str
    base: str = ""
    """The common weapon that it is one of."""
    magic: int | None = None
    count: int = 1
    dice: str = ""
    damage_type: str = ""
    extra: str = ""
    """Further damage, with its type."""
    ability: str = "str"
    ranged: bool = False
    range: tuple[int, int] | None = None
    proficient: bool | None = None
    """None where that follows from the character's proficiencies."""
    in_hand: bool = True
    to_hit: int | None = None
    damage_bonus: int | None = None
    """These two are totals, where the sheet shows them."""
    more_to_hit: int = 0
    more_damage: int = 0
    """And these are what its owner has added by hand."""


@attrs.define
class Armor:
    name: str
    base: str = ""
    ac: int = 0
    category: str = ""
    magic: int | None = None


@attrs.define
class Item:
    name: str
    alias: str = ""
    count: int = 1
    magical: bool = False
    """One that is neither magical nor known is plain baggage."""
    traits: list[Json] = attrs.Factory(list)
    spells: list[str] = attrs.Factory(list)


@attrs.define
class Character:
    name: str
    edition: int
    classes: list[ClassLevels]
    """The first is the one that it began with."""
    abilities: dict[str, int]
    race: str = ""
    race_alias: str = ""
    size: str | None = None
    max_hp: int | None = None
    wounds: int = 0
    temp_hp: int = 0
    ac: int | None = None
    proficiency: int | None = None
    speeds: dict[str, int] = attrs.Factory(dict)
    """Before features and armour."""
    speed: int | None = None
    """On foot, with all that adds to it, where the sheet shows that."""
    senses: dict[str, int] = attrs.Factory(dict)
    slots: dict[int, int] = attrs.Factory(dict)
    """The most, of the levels for which the sheet states it."""
    slots_left: dict[int, int] = attrs.Factory(dict)
    skills: list[str] = attrs.Factory(list)
    expertise: list[str] = attrs.Factory(list)
    skill_bonuses: dict[str, int] = attrs.Factory(dict)
    save_bonuses: dict[str, int] = attrs.Factory(dict)
    proficiencies: list[str] = attrs.Factory(list)
    """Saves, tools, weapons and kinds of armour, by ids."""
    defences: dict[str, list[str]] = attrs.Factory(dict)
    """Under the keys of a scenario, such as `resistances`."""
    traits: list[Json] = attrs.Factory(list)
    """Bonuses that its owner has entered by hand."""
    features: list[Feature] = attrs.Factory(list)
    spells: list[Spell] = attrs.Factory(list)
    weapons: list[Weapon] = attrs.Factory(list)
    masteries: list[str] = attrs.Factory(list)
    armor: Armor | None = None
    shield: Armor | None = None
    items: list[Item] = attrs.Factory(list)
    has_spent: bool = False
    """Whether some of its slots are."""
    left_out: dict[str, list[str]] = attrs.Factory(dict)
    """Names, under the key of the note that says why."""

    @property
    def level(self) -> int:
        return sum(each.level for each in self.classes)

    def mod(self, ability: str) -> int:
        return self.abilities.get(ability, 10) // 2 - 5

    def leave_out(self, why: str, name: str) -> None:
        self.left_out.setdefault(why, []).append(name)


def proficiency_at(level: int) -> int:
    return 2 + (max(level, 1) - 1) // 4
