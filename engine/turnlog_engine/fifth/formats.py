"""The formats of content. Built-in files and users' homebrew are written alike."""

from typing import Annotated, ClassVar, Literal

from turnlog_engine.fifth.glossary import (
    Ability,
    Compass,
    Condition,
    Count,
    CreatureType,
    DamageText,
    DamageType,
    Do,
    Duration,
    Feet,
    Formula,
    Id,
    Light,
    Mode,
    Property,
    Recovery,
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
from turnlog_events.data import EMPTY, Data, FrozenDict
from turnlog_events.errors import BadInput
from turnlog_events.records import frozen
from turnlog_events.shapes import Between, Ref

Level = Annotated[int, Between(1, 20)]
Bonus = Annotated[int, Between(-100, 100)]
AreaSize = Annotated[int, Between(0, 500)]
MomentName = Annotated[str, Ref("moment")]
Relation = Literal[
    "me", "other", "ally", "friend", "enemy", "source", "not-source", "source-ally", "source-side",
]  # fmt: skip


@frozen
class HouseRules:
    bonus_action_spell: Literal["written", "one-levelled", "ignored"] = "written"
    cover_saves: Literal["dexterity", "all"] = "dexterity"
    critical_hits: Literal["double-dice", "max-plus-roll", "double-total"] = "double-dice"
    plus_damage: Literal["joins", "separate"] = "joins"
    unarmed_smite: bool = False
    magic_missile: Literal["per-dart", "one-roll", "one-portion"] = "per-dart"
    great_weapon_fighting: Literal["weapon-dice", "all-dice"] = "weapon-dice"
    facing: bool = False
    flanking: bool = False
    diagonals: Literal["five", "alternate"] = "five"


@frozen
class Filter:
    """Which creatures. Every key that is given must hold; within a list, any entry may."""

    types: tuple[CreatureType, ...] = ()
    not_types: tuple[CreatureType, ...] = ()
    largest: Size | None = None
    smallest: Size | None = None
    status: tuple[Status, ...] = ()
    has: tuple[Id, ...] = ()
    """Conditions, the names of effects, features, or a stat block's actions."""
    lacks: tuple[Id, ...] = ()
    has_mine: tuple[Id, ...] = ()
    """Conditions or effects that came from the one who asks."""
    lacks_mine: tuple[Id, ...] = ()
    is_: Relation | None = None
    """`friend` is an ally or oneself. `source` is whoever made the effect that asks."""
    armor: tuple[Literal["none", "light", "medium", "heavy"], ...] = ()
    metal: bool | None = None
    """Whether it wears armour of metal."""
    shield: bool | None = None
    within: Feet | None = None
    hp_at_most: Formula | None = None
    hp_above: Formula | None = None
    wounded: bool | None = None
    int_above: Count | None = None
    moved: bool | None = None
    sees_me: bool | None = None
    seen: bool | None = None
    aware_of_me: bool | None = None
    notices_me: bool | None = None
    """Whether it can see or hear the one who asks."""
    light: tuple[Light, ...] = ()
    """The best light on any of its squares."""
    concentrating: bool | None = None
    harmed_by: DamageType | None = None
    """A type of damage that it is not immune to."""
    in_zone: bool | None = None
    """Whether it is on the ground that the effect that asks covers."""
    rule: Id | None = None
    """The refusal to give where the filter bars a declaration."""
    beyond: Feet | None = None
    """Known to be further than this from the one who asks."""
    height_at_most: Feet | None = None
    int_at_most: Count | None = None
    monsters: tuple[Id, ...] = ()
    lacks_senses: tuple[Sense, ...] = ()
    """None of these reaches from it to the one who asks."""
    not_immune: tuple[Id, ...] = ()
    bears_metal: bool | None = None
    """Whether it wears armour of metal or has a weapon that is made with some."""
    died_within: Duration | None = None
    has_left: Id | None = None
    """A resource of which it has some."""
    attacked: bool | None = None
    """Whether it has made an attack this turn."""
    near_source: Feet | None = None
    """This close to the point of the zone that asks, or else to the maker of the effect."""
    faces_zone: bool | None = None
    """Whether it is in the zone that this comes from, or sees that zone's point."""


@frozen
class Area:
    sphere: AreaSize = 0
    """A radius. A cylinder is written as one."""
    cone: AreaSize = 0
    cube: AreaSize = 0
    line: AreaSize = 0
    width: AreaSize = 5
    """Of a line. At width 0 a wall stands between squares, and any other area has one around."""
    around_corners: bool = False
    wall: AreaSize = 0
    """Its greatest length."""
    ring: AreaSize = 0
    """The radius of what it stands around."""
    grows: AreaSize = 0
    """What a sphere or a cube gains for each slot level above its spell's."""
    pieces: Annotated[int, Between(1, 100)] = 1
    """How many it may be, around the corners of the step's `path`. Cubes have to adjoin."""
    high: AreaSize = 0
    """A cylinder's height."""
    gaps: bool = False
    """Whether the squares of the step's `path` are left out of it."""

    def __attrs_post_init__(self) -> None:
        if (
            sum(map(bool, (self.sphere, self.cone, self.cube, self.line, self.wall, self.ring)))
            != 1
        ):
            raise BadInput(
                "an area is one of sphere, cone, cube, line, wall and ring, with its size in feet"
            )

    @property
    def size(self) -> int:
        return self.sphere or self.cone or self.cube or self.line or self.wall or self.ring


@frozen
class Trigger:
    """The moment at which a power is offered."""

    shorthand: ClassVar[str] = "moment"
    moment: MomentName
    whose: Filter = Filter(is_="me")
    other: Filter | None = None
    when: tuple[Selector, ...] = ()


@frozen
class Power:
    """Anything that is cast or used: what it costs, whom it reaches, and what it does."""

    time: Literal["action", "bonus", "reaction", "free"] | Duration = "action"
    trigger: tuple[Trigger, ...] = ()
    range: Literal["self", "touch", "sight"] | Feet = "self"
    area: Area | None = None
    targets: Formula | None = None
    """The most that it may have. Left out: one, or any number in an area."""
    everyone: Filter | None = None
    """It takes any number in range, walls or no. With none named, it takes all of these."""
    repeat: bool = False
    """Whether one creature may be named again, for another ray or dart."""
    point: bool = False
    """Whether it is aimed at a square, though it has no area."""
    see: bool = False
    only: Filter | None = None
    needs: Filter | None = None
    """What must be true of its user."""
    choices: tuple[Id, ...] = ()
    duration: Duration | None = None
    concentration: bool = False
    uses: Formula | None = None
    per: Recovery = "long-rest"
    recharge: Annotated[int, Between(0, 6)] = 0
    spends: FrozenDict[Id, Formula] = EMPTY
    once_per_turn: bool = False
    ability: Ability | None = None
    dc: Formula | None = None
    magical: bool = False
    do: Do = ()
    name: str | None = None
    creature: Annotated[str, Ref("monster")] | None = None
    """Where `choice` may name any stat block: the one that is meant if it names none."""
    areas: FrozenDict[Id, Area] = EMPTY
    """For some of its `choices`, the area that it has in place of `area`."""
    remote: bool = False
    """Whether it reaches its target from elsewhere, such as a thing that it places or moves."""
    or_self: bool = False
    """Whether it is for its user when no target is named, though it could harm another."""
    apart: Feet | None = None
    """The furthest that its targets may be from each other."""
    leaps: Feet | None = None
    """How far it reaches from its first target to the others."""
    harmful: bool = False
    """Whether it is, though it has no attack, save or damage to show for it."""
    amount_up_to: Annotated[int, Between(1, 20)] | None = None
    """The step's `amount` is from 1 to this."""


@frozen
class Upcast:
    """What a spell has instead, from some slot level up."""

    duration: Duration | None = None
    concentration: bool | None = None
    until_dispelled: bool = False


@frozen(kw_only=True)
class Spell(Power):
    level: SlotLevel
    school: Id | None = None
    classes: tuple[Id, ...] = ()
    components: str = "VS"
    ritual: bool = False
    until_dispelled: bool = False
    upcast: FrozenDict[SlotLevel, Upcast] = EMPTY
    personal: bool = False
    """Whether its range is Self by the book, and `range` is how far it reaches from there."""


@frozen
class Weapon:
    """A weapon, or a stat block's attack."""

    damage: DamageText | None = None
    """Parts after the first are a stat block's "plus" damage."""
    category: Literal["simple", "martial", "natural", "unarmed", "spell"] = "natural"
    ranged: bool = False
    properties: tuple[Property, ...] = ()
    reach: Feet = 5
    range: tuple[Feet, Feet] | None = None
    versatile: DamageText | None = None
    bonus: Bonus | None = None
    """A printed attack bonus. Then `damage` has its modifier in it too."""
    magic: Bonus | None = None
    silvered: bool = False
    extra: DamageText | None = None
    only: Filter | None = None
    on_hit: Do = ()
    traits: tuple[Trait, ...] = ()
    """Features that apply to attacks with it."""
    recharge: Annotated[int, Between(0, 6)] = 0
    item: Id | None = None
    """The common weapon that this is one of."""
    count: Count = 1
    name: str | None = None
    enchantment: Id | None = None
    """The magic item that this is."""


@frozen
class Armor:
    ac: Count
    category: Literal["light", "medium", "heavy"]
    strength: Count = 0
    noisy: bool = False
    metal: bool = False
    traits: tuple[Trait, ...] = ()
    name: str | None = None
    magic: Bonus | None = None


@frozen
class Pool:
    """Points or uses that several powers may spend."""

    most: Formula
    per: Recovery = "long-rest"
    recharge: Annotated[int, Between(0, 6)] = 0


@frozen
class FeatureData:
    """A feature that is regular enough to be data."""

    shorthand: ClassVar[str] = "traits"
    traits: tuple[Trait, ...] = ()
    actions: FrozenDict[Id, Power] = EMPTY
    resources: FrozenDict[Id, Pool] = EMPTY
    levels: FrozenDict[Level, tuple[Trait, ...]] = EMPTY
    """Further features that come by level, as a subclass's do."""
    class_: Annotated[str, Ref("class")] | None = None
    """The class whose levels count for these. Left out, all do."""
    gm: str | None = None
    """What of it is left to the GM. The log says so when its bearer joins."""
    name: str | None = None


@frozen
class Class:
    hit_die: Count
    saves: tuple[Ability, ...]
    proficiencies: tuple[Id, ...]
    multiclass_proficiencies: tuple[Id, ...] = ()
    casting: Literal["full", "half", "pact"] | None = None
    rituals: bool = False
    ability: Ability | None = None
    features: FrozenDict[Level, tuple[Trait, ...]] = EMPTY
    name: str | None = None


@frozen
class Race:
    size: Size = "medium"
    speed: Speed = 30
    senses: FrozenDict[Sense, Feet] = EMPTY
    proficiencies: tuple[Id, ...] = ()
    skills: tuple[Skill, ...] = ()
    features: tuple[Trait, ...] = ()
    name: str | None = None


@frozen
class Cost:
    """What a spell takes from an item, and how it differs when cast from that."""

    shorthand: ClassVar[str] = "charges"
    charges: Count = 1
    slot: SlotLevel | None = None
    up_to: SlotLevel | None = None
    """The highest level that further charges buy."""
    time: Literal["action", "bonus"] | None = None
    range: Literal["self"] | Feet | None = None
    only: Filter | None = None
    choices: tuple[Id, ...] = ()


@frozen
class MagicWeapon:
    """What an item makes of a common weapon."""

    fits: tuple[Annotated[str, Ref("plain-weapon")], ...] = ()
    """The first is meant where none is named. With none listed, it fits any."""
    damage: DamageText | None = None
    versatile: DamageText | None = None
    properties: tuple[Property, ...] = ()
    range: tuple[Feet, Feet] | None = None
    on_hit: Do = ()
    traits: tuple[Trait, ...] = ()


@frozen
class MagicArmor:
    """What an item makes of common armour."""

    fits: tuple[Annotated[str, Ref("plain-armor")], ...] = ()
    supple: bool = False
    """Whether it needs no Strength and does not hinder Stealth."""


@frozen
class Item:
    """Something carried that casts spells, has actions, or gives features."""

    shorthand: ClassVar[str] = "id"
    id: Id | None = None
    item: Annotated[str, Ref("item")] | None = None
    """The known item that this is one of. Left out, it is `id`, if that is one."""
    casts: tuple[SpellId, ...] = ()
    charges: Count | None = None
    per: Recovery = "never"
    dc: Count | None = None
    attack: Bonus | None = None
    slot: SlotLevel | None = None
    """The level that it casts at, if not the spell's."""
    upcasts: bool = False
    """Whether a further charge buys a further level."""
    actions: FrozenDict[Id, Power] = EMPTY
    """One with no `spends` and no `uses` of its own takes a charge."""
    traits: tuple[Trait, ...] = ()
    name: str | None = None
    costs: FrozenDict[SpellId, Cost] = EMPTY
    """More spells that it casts, each at a price of its own. With `holds`, those that it can."""
    holds: bool = False
    """Whether each entry of `casts` is one casting, and is then gone."""
    regains: Formula | None = None
    """The charges that come back with a long rest."""
    crumbles: bool = False
    """Whether spending its last charge ruins it, on a 1 of a d20."""
    rekindles: Formula | None = None
    """The charges that come back on a 20 of that die."""
    scores: FrozenDict[Ability, Score] = EMPTY
    """What its bearer's scores are at the least."""
    magic: Bonus | None = None
    weapon: MagicWeapon | None = None
    armor: MagicArmor | None = None
    shield: bool = False
    gm: str | None = None
    """What of it is left to the GM. The log says so when its bearer joins."""
    count: Annotated[int, Between(1, 1_000)] = 1
    """How many there are, of what is used up."""
    raises: FrozenDict[Ability, Score] = EMPTY
    """What it adds to its bearer's scores, up to 20."""
    scroll: bool = False
    """Whether its spells follow the rules of a spell scroll."""


@frozen
class Carried:
    shorthand: ClassVar[str] = "item"
    item: Annotated[str, Ref("common-weapon")]
    id: Id | None = None
    magic: Bonus | None = None
    silvered: bool = False
    extra: DamageText | None = None
    enchantment: Annotated[str, Ref("item")] | None = None


@frozen
class Worn:
    item: Annotated[str, Ref("armor")]
    magic: Bonus | None = None
    enchantment: Annotated[str, Ref("item")] | None = None


@frozen
class Shield:
    shorthand: ClassVar[str] = "item"
    item: Annotated[str, Ref("shield")] | None = None
    magic: Bonus | None = None


@frozen
class Defence:
    """Resistance, immunity or vulnerability to these types, or to all if none is listed."""

    shorthand: ClassVar[str] = "types"
    types: tuple[DamageType, ...] = ()
    unless: tuple[Selector, ...] = ()
    """Damage that passes it, such as `magical` or `silvered`."""
    when: tuple[Selector, ...] = ()


@frozen
class Casting:
    """A stat block's Spellcasting, or its Innate Spellcasting."""

    ability: Ability
    level: Level | None = None
    dc: Count | None = None
    attack: Bonus | None = None
    slots: FrozenDict[SlotLevel, Count] = EMPTY
    spells: tuple[SpellId, ...] = ()
    at_will: tuple[SpellId, ...] = ()
    per_day: FrozenDict[SpellId, Count] = EMPTY


@frozen
class Lingering:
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


@frozen
class Wear:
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


@frozen
class Description:
    """A combatant as a scenario describes it. A monster's file is one too."""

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


FORMATS: dict[str, type] = {
    "armor": Armor,
    "classes": Class,
    "features": FeatureData,
    "items": Item,
    "monsters": Description,
    "races": Race,
    "spells": Spell,
    "weapons": Weapon,
}
