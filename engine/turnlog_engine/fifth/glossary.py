"""The game's closed lists of words, and the shapes of its small values."""

from typing import Annotated, Literal, get_args

from turnlog_events.data import Data
from turnlog_events.shapes import Between, Ref

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
DamageType = Literal[
    "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison",
    "psychic", "radiant", "slashing", "thunder",
]  # fmt: skip
Condition = Literal[
    "blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated",
    "invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned",
    "unconscious",
]  # fmt: skip
Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
CreatureType = Literal[
    "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend",
    "giant", "humanoid", "monstrosity", "object", "ooze", "plant", "swarm", "undead",
]  # fmt: skip
Property = Literal[
    "ammunition", "finesse", "heavy", "light", "loading", "reach", "thrown", "two-handed",
    "versatile", "single-attack",
]  # fmt: skip
Status = Literal["up", "dying", "stable", "dead"]
Knowledge = Literal["seen", "located", "unknown"]
Cover = Literal["none", "half", "three-quarters", "total"]
Light = Literal["sunlight", "bright", "dim", "dark", "magical-dark"]
Mode = Literal["walk", "fly", "swim", "climb", "burrow"]
Sense = Literal[
    "darkvision", "blindsight", "tremorsense", "truesight", "devils-sight", "see-invisible"
]
Compass = Literal[
    "east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"
]
Recovery = Literal["turn", "short-rest", "long-rest", "never"]

ABILITIES: tuple[str, ...] = get_args(Ability)
DAMAGE_TYPES: tuple[str, ...] = get_args(DamageType)
CONDITIONS: tuple[str, ...] = get_args(Condition)
SIZES: tuple[str, ...] = get_args(Size)
COVERS: tuple[str, ...] = get_args(Cover)
CLASSES = (
    "barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger", "rogue",
    "sorcerer", "warlock", "wizard",
)  # fmt: skip
UNTYPED = "untyped"
UNARMED = "unarmed"

SKILLS = {
    skill: ability
    for ability, skills in {
        "str": "athletics",
        "dex": "acrobatics sleight-of-hand stealth",
        "int": "arcana history investigation nature religion",
        "wis": "animal-handling insight medicine perception survival",
        "cha": "deception intimidation performance persuasion",
    }.items()
    for skill in skills.split()
}
# The rules tie no tool to an ability. These are the defaults, and a check may name another.
TOOLS = {
    tool: ability
    for ability, tools in {
        "str": "carpenters-tools masons-tools smiths-tools",
        "dex": "cobblers-tools calligraphers-supplies glassblowers-tools jewelers-tools "
        "leatherworkers-tools painters-supplies potters-tools thieves-tools tinkers-tools "
        "weavers-tools woodcarvers-tools forgery-kit vehicles-land vehicles-water",
        "int": "alchemists-supplies brewers-supplies cartographers-tools herbalism-kit "
        "poisoners-kit dice-set playing-card-set",
        "wis": "cooks-utensils navigators-tools",
        "cha": "disguise-kit bagpipes drum dulcimer flute lute lyre horn pan-flute shawm viol",
    }.items()
    for tool in tools.split()
}
INCAPACITATING = frozenset({"incapacitated", "paralyzed", "petrified", "stunned", "unconscious"})
UNAWARE = frozenset({"petrified", "unconscious"})

FARTHEST_SQUARE = 2_000
Coordinate = Annotated[int, Between(-FARTHEST_SQUARE, FARTHEST_SQUARE)]
Square = tuple[Coordinate, Coordinate]
"""A square, or the grid corner at its north-west."""
Feet = Annotated[int, Between(0, 100_000_000)]
Speed = Annotated[int, Between(0, 1_000)]
Count = Annotated[int, Between(0, 10**9)]
Score = Annotated[int, Between(1, 30)]
SlotLevel = Annotated[int, Between(0, 9)]

Id = Annotated[str, Between(1, 80), Ref("id")]
Skill = Annotated[str, Ref("skill")]
SpellId = Annotated[str, Ref("spell")]
Formula = Annotated[str, Ref("formula")]
DamageText = Annotated[str, Ref("damage")]
Duration = Annotated[str, Ref("duration")]
Selector = Annotated[str, Ref("selector")]
"""Tags that a roll must all have, such as `melee weapon str`. `not-close` is one it must lack."""
Trait = Annotated[str | Data, Ref("trait")]
"""A feature by its id, or `{ID: SETTINGS}`."""
Do = tuple[Annotated[Data, Ref("operation")], ...]
