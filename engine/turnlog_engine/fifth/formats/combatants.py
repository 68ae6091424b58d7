"""A combatant's description, which is also the format of a stat block."""

from typing import Annotated, ClassVar, Literal

from attrs import frozen

from turnlog_engine.fifth.formats.gear import (
    Bonus,
    Item,
    Weapon,
)
from turnlog_engine.fifth.formats.glossary import (
    Ability,
    Compass,
    Condition,
    Count,
    CreatureType,
    DamageText,
    DamageType,
    Feet,
    Formula,
    Id,
    Mode,
    Score,
    Selector,
    Sense,
    Size,
    Skill,
    SlotLevel,
    Speed,
    SpellId,
    Square,
    Status,
    Trait,
)
from turnlog_engine.fifth.formats.origins import FeatureData, Level
from turnlog_engine.fifth.formats.powers import (
    Power,
)
from turnlog_events.data import EMPTY, Data, FrozenDict
from turnlog_events.records import Record
from turnlog_events.shapes import Between, Ref


@frozen(eq=False, repr=False)
class Carried(Record):
    shorthand: ClassVar[str] = "item"
    item: Annotated[str, Ref("common-weapon")]
    id: Id | None = None
    magic: Bonus | None = None
    silvered: bool = False
    extra: DamageText | None = None
    enchantment: Annotated[str, Ref("item")] | None = None


@frozen(eq=False, repr=False)
class Worn(Record):
    item: Annotated[str, Ref("armor")]
    magic: Bonus | None = None
    enchantment: Annotated[str, Ref("item")] | None = None


@frozen(eq=False, repr=False)
class Shield(Record):
    shorthand: ClassVar[str] = "item"
    item: Annotated[str, Ref("shield")] | None = None
    magic: Bonus | None = None


@frozen(eq=False, repr=False)
class Defence(Record):
    """Resistance, immunity or vulnerability to these types, or to all if none is listed."""

    shorthand: ClassVar[str] = "types"
    types: tuple[DamageType, ...] = ()
    unless: tuple[Selector, ...] = ()
    """Damage that passes it, such as `magical` or `silvered`."""
    when: tuple[Selector, ...] = ()


@frozen(eq=False, repr=False)
class Casting(Record):
    """A stat block's Spellcasting, or its Innate Spellcasting."""

    ability: Ability
    level: Level | None = None
    dc: Count | None = None
    attack: Bonus | None = None
    slots: FrozenDict[SlotLevel, Count] = EMPTY
    spells: tuple[SpellId, ...] = ()
    at_will: tuple[SpellId, ...] = ()
    per_day: FrozenDict[SpellId, Count] = EMPTY


@frozen(eq=False, repr=False)
class Lingering(Record):
    """An effect that a combatant brings into the fight."""

    name: Id
    by: str = ""
    conditions: tuple[Condition, ...] = ()
    traits: tuple[Trait, ...] = ()
    rounds: Count | None = None
    until: Literal["short-rest", "long-rest"] | None = None
    held: bool = False
    level: SlotLevel | None = None
    values: FrozenDict[str, int] = EMPTY
    data: Data = EMPTY


@frozen(eq=False, repr=False)
class Wear(Record):
    """What earlier fights have left on a combatant."""

    hp: Count | None = None
    temp_hp: Count = 0
    status: Status | None = None
    failures: Annotated[int, Between(0, 3)] = 0
    successes: Annotated[int, Between(0, 2)] = 0
    spent: FrozenDict[Id, Count] = EMPTY
    """Such as `{slot-1: 2, d8: 1, rage: 1}`."""
    concentration: Id | None = None
    effects: Annotated[tuple[Lingering, ...], Between(0, 100)] = ()
    left_behind: tuple[Id, ...] = ()
    """Effects that belonged to the last fight's place or creatures."""
    beside: Id | None = None
    """Whom it stands next to if it is given no square, such as its rider."""


@frozen(eq=False, repr=False)
class Description(Record):
    """A combatant as a scenario describes it. A monster's file is one too."""

    edition_key: ClassVar[str] = "edition"
    reworded_as: ClassVar[str] = "description"
    name: Annotated[str, Between(1, 200)] | None = None
    side: Annotated[str, Between(1, 80)] | None = None
    monster: Annotated[str, Ref("monster")] | None = None
    classes: FrozenDict[Annotated[str, Ref("class")], Level] = EMPTY
    race: Annotated[str, Ref("race")] | None = None
    features: tuple[Trait, ...] = ()
    traits: FrozenDict[Id, FeatureData] = EMPTY
    """Features that are its own, each under the id that it is credited by."""
    size: Size | None = None
    type: CreatureType | None = None
    cr: str | None = None
    abilities: FrozenDict[Ability, Score] = EMPTY
    skills: tuple[Skill, ...] = ()
    expertise: tuple[Skill, ...] = ()
    proficiencies: tuple[Id, ...] = ()
    skill_bonuses: FrozenDict[Skill, Bonus] = EMPTY
    save_bonuses: FrozenDict[Ability, Bonus] = EMPTY
    hp: Count | None = None
    max_hp: Annotated[int, Between(1, 10**9)] | None = None
    hit_dice: Formula | None = None
    ac: Count | None = None
    armor: Annotated[str, Ref("armor")] | Worn | None = None
    shield: bool | Shield | None = None
    speed: Speed | FrozenDict[Mode, Speed] | None = None
    senses: FrozenDict[Sense, Feet] = EMPTY
    weapons: tuple[Carried, ...] = ()
    attacks: FrozenDict[Id, Weapon] = EMPTY
    multiattack: tuple[FrozenDict[str, Count], ...] = ()
    """Each routine: how many of each attack or action. `bite|claw` is either."""
    actions: FrozenDict[Id, Power] = EMPTY
    spells: tuple[SpellId, ...] = ()
    casting: tuple[Casting, ...] = ()
    items: tuple[Item, ...] = ()
    resistances: tuple[Defence, ...] = ()
    immunities: tuple[Defence, ...] = ()
    vulnerabilities: tuple[Defence, ...] = ()
    condition_immunities: tuple[Condition, ...] = ()
    damage_threshold: Count | None = None
    conditions: tuple[Condition, ...] = ()
    surprised: bool = False
    at: Square | None = None
    height: Feet = 0
    facing: Compass | None = None
    carried: Wear | None = None
    species: Annotated[str, Ref("race")] | None = None
    """Another name for `race`."""
    masteries: tuple[Annotated[str, Ref("plain-weapon")], ...] = ()
    """The weapons whose mastery it may use."""
    initiative_bonus: Bonus | None = None
    """A stat block's Initiative modifier, where that is not its Dexterity modifier."""
    edition: str | None = None
    """Where its stat block, classes, spells and gear come from, if not the fight's edition."""
    background: Annotated[str, Ref("background")] | None = None
    """It gives its skills and its feat. A homebrew feature may stand for one."""
    lair: FrozenDict[Id, Power] = EMPTY
    """Its lair actions, of which it may take one on initiative count 20."""
