"""The set-ups, steps and answers of `5e`.

`python tests/api/public_types.py` writes this file.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Required, TypeAlias, TypedDict

Filter = TypedDict(
    "Filter",
    {
        "types": Literal[
            "aberration",
            "beast",
            "celestial",
            "construct",
            "dragon",
            "elemental",
            "fey",
            "fiend",
            "giant",
            "humanoid",
            "monstrosity",
            "object",
            "ooze",
            "plant",
            "swarm",
            "undead",
        ]
        | Sequence[
            Literal[
                "aberration",
                "beast",
                "celestial",
                "construct",
                "dragon",
                "elemental",
                "fey",
                "fiend",
                "giant",
                "humanoid",
                "monstrosity",
                "object",
                "ooze",
                "plant",
                "swarm",
                "undead",
            ]
        ],
        "not_types": Literal[
            "aberration",
            "beast",
            "celestial",
            "construct",
            "dragon",
            "elemental",
            "fey",
            "fiend",
            "giant",
            "humanoid",
            "monstrosity",
            "object",
            "ooze",
            "plant",
            "swarm",
            "undead",
        ]
        | Sequence[
            Literal[
                "aberration",
                "beast",
                "celestial",
                "construct",
                "dragon",
                "elemental",
                "fey",
                "fiend",
                "giant",
                "humanoid",
                "monstrosity",
                "object",
                "ooze",
                "plant",
                "swarm",
                "undead",
            ]
        ],
        "largest": Literal["gargantuan", "huge", "large", "medium", "small", "tiny"] | None,
        "smallest": Literal["gargantuan", "huge", "large", "medium", "small", "tiny"] | None,
        "status": Literal["dead", "dying", "stable", "up"]
        | Sequence[Literal["dead", "dying", "stable", "up"]],
        "has": Sequence[int | str] | int | str,
        "lacks": Sequence[int | str] | int | str,
        "has_mine": Sequence[int | str] | int | str,
        "lacks_mine": Sequence[int | str] | int | str,
        "is": Literal[
            "ally",
            "enemy",
            "friend",
            "me",
            "not-source",
            "other",
            "source",
            "source-ally",
            "source-side",
        ]
        | None,
        "armor": Literal["heavy", "light", "medium", "none"]
        | Sequence[Literal["heavy", "light", "medium", "none"]],
        "metal": bool | None,
        "shield": bool | None,
        "within": int | None,
        "hp_at_most": int | str | None,
        "hp_above": int | str | None,
        "wounded": bool | None,
        "int_above": int | None,
        "moved": bool | None,
        "sees_me": bool | None,
        "seen": bool | None,
        "aware_of_me": bool | None,
        "notices_me": bool | None,
        "light": Literal["bright", "dark", "dim", "magical-dark", "sunlight"]
        | Sequence[Literal["bright", "dark", "dim", "magical-dark", "sunlight"]],
        "concentrating": bool | None,
        "harmed_by": Literal[
            "acid",
            "bludgeoning",
            "cold",
            "fire",
            "force",
            "lightning",
            "necrotic",
            "piercing",
            "poison",
            "psychic",
            "radiant",
            "slashing",
            "thunder",
        ]
        | None,
        "in_zone": bool | None,
        "rule": int | str | None,
        "beyond": int | None,
        "height_at_most": int | None,
        "int_at_most": int | None,
        "monsters": Sequence[int | str] | int | str,
        "lacks_senses": Literal[
            "blindsight", "darkvision", "devils-sight", "see-invisible", "tremorsense", "truesight"
        ]
        | Sequence[
            Literal[
                "blindsight",
                "darkvision",
                "devils-sight",
                "see-invisible",
                "tremorsense",
                "truesight",
            ]
        ],
        "not_immune": Sequence[int | str] | int | str,
        "bears_metal": bool | None,
        "died_within": int | str | None,
        "has_left": int | str | None,
        "attacked": bool | None,
        "near_source": int | None,
        "faces_zone": bool | None,
        "hears_me": bool | None,
        "obscured": bool | None,
        "bloodied": bool | None,
        "ashore": bool | None,
        "not-types": Literal[
            "aberration",
            "beast",
            "celestial",
            "construct",
            "dragon",
            "elemental",
            "fey",
            "fiend",
            "giant",
            "humanoid",
            "monstrosity",
            "object",
            "ooze",
            "plant",
            "swarm",
            "undead",
        ]
        | Sequence[
            Literal[
                "aberration",
                "beast",
                "celestial",
                "construct",
                "dragon",
                "elemental",
                "fey",
                "fiend",
                "giant",
                "humanoid",
                "monstrosity",
                "object",
                "ooze",
                "plant",
                "swarm",
                "undead",
            ]
        ],
        "has-mine": Sequence[int | str] | int | str,
        "lacks-mine": Sequence[int | str] | int | str,
        "hp-at-most": int | str | None,
        "hp-above": int | str | None,
        "int-above": int | None,
        "sees-me": bool | None,
        "aware-of-me": bool | None,
        "notices-me": bool | None,
        "harmed-by": Literal[
            "acid",
            "bludgeoning",
            "cold",
            "fire",
            "force",
            "lightning",
            "necrotic",
            "piercing",
            "poison",
            "psychic",
            "radiant",
            "slashing",
            "thunder",
        ]
        | None,
        "in-zone": bool | None,
        "height-at-most": int | None,
        "int-at-most": int | None,
        "lacks-senses": Literal[
            "blindsight", "darkvision", "devils-sight", "see-invisible", "tremorsense", "truesight"
        ]
        | Sequence[
            Literal[
                "blindsight",
                "darkvision",
                "devils-sight",
                "see-invisible",
                "tremorsense",
                "truesight",
            ]
        ],
        "not-immune": Sequence[int | str] | int | str,
        "bears-metal": bool | None,
        "died-within": int | str | None,
        "has-left": int | str | None,
        "near-source": int | None,
        "faces-zone": bool | None,
        "hears-me": bool | None,
    },
    total=False,
)


class Trigger(TypedDict, total=False):
    moment: Required[int | str]
    whose: Filter | None
    other: Filter | None
    when: Sequence[int | str] | int | str
    roles: Mapping[str, Filter]
    aim: (
        Literal[
            "attacker",
            "caster",
            "creature",
            "dealer",
            "maker",
            "opponent",
            "roller",
            "target",
            "user",
        ]
        | None
    )


TriggerOrShort: TypeAlias = Trigger | int | str


Area = TypedDict(
    "Area",
    {
        "sphere": int,
        "cone": int,
        "cube": int,
        "line": int,
        "width": int,
        "around_corners": bool,
        "wall": int,
        "ring": int,
        "grows": int,
        "pieces": int,
        "high": int,
        "gaps": bool,
        "up_to": bool,
        "emanation": int,
        "around-corners": bool,
        "up-to": bool,
    },
    total=False,
)


Power = TypedDict(
    "Power",
    {
        "time": Literal["action", "bonus", "free", "reaction"] | int | str,
        "trigger": Sequence[TriggerOrShort] | TriggerOrShort,
        "range": Literal["self", "sight", "touch"] | int,
        "area": Area | None,
        "targets": int | str | None,
        "everyone": Filter | None,
        "repeat": bool,
        "point": bool,
        "see": bool,
        "only": Filter | None,
        "needs": Filter | None,
        "choices": Sequence[int | str] | int | str,
        "duration": int | str | None,
        "concentration": bool,
        "uses": int | str | None,
        "per": Literal["long-rest", "never", "short-rest", "turn"],
        "recharge": int,
        "spends": Mapping[str, int | str],
        "once_per_turn": bool,
        "ability": Literal["cha", "con", "dex", "int", "str", "wis"] | None,
        "dc": int | str | None,
        "magical": bool,
        "do": Mapping[str, Any] | Sequence[Mapping[str, Any]],
        "name": int | str | None,
        "creature": int | str | None,
        "areas": Mapping[str, Area],
        "remote": bool,
        "or_self": bool,
        "apart": int | None,
        "leaps": int | None,
        "harmful": bool,
        "amount_up_to": int | None,
        "objects": bool,
        "companions": int | str | None,
        "replaces_attack": bool,
        "once-per-turn": bool,
        "or-self": bool,
        "amount-up-to": int | None,
        "replaces-attack": bool,
    },
    total=False,
)


class Pool(TypedDict, total=False):
    most: Required[int | str]
    per: Literal["long-rest", "never", "short-rest", "turn"]
    recharge: int


FeatureData = TypedDict(
    "FeatureData",
    {
        "traits": Mapping[str, Any] | Sequence[Mapping[str, Any] | int | str] | int | str,
        "actions": Mapping[str, Power],
        "resources": Mapping[str, Pool],
        "levels": Mapping[
            int, Mapping[str, Any] | Sequence[Mapping[str, Any] | int | str] | int | str
        ]
        | Mapping[str, Mapping[str, Any] | Sequence[Mapping[str, Any] | int | str] | int | str],
        "class": int | str | None,
        "gm": int | str | None,
        "name": int | str | None,
    },
    total=False,
)


FeatureDataOrShort: TypeAlias = (
    FeatureData | Mapping[str, Any] | Sequence[Mapping[str, Any] | int | str] | int | str
)


class Worn(TypedDict, total=False):
    item: Required[int | str]
    magic: int | None
    enchantment: int | str | None


class Shield(TypedDict, total=False):
    item: int | str | None
    magic: int | None


ShieldOrShort: TypeAlias = Shield | int | str | None


class Carried(TypedDict, total=False):
    item: Required[int | str]
    id: int | str | None
    magic: int | None
    silvered: bool
    extra: int | str | None
    enchantment: int | str | None


CarriedOrShort: TypeAlias = Carried | int | str


Weapon = TypedDict(
    "Weapon",
    {
        "damage": int | str | None,
        "category": Literal["martial", "natural", "simple", "spell", "unarmed"],
        "ranged": bool,
        "properties": Literal[
            "ammunition",
            "finesse",
            "heavy",
            "light",
            "loading",
            "one-handed-mounted",
            "reach",
            "single-attack",
            "thrown",
            "two-handed",
            "versatile",
        ]
        | Sequence[
            Literal[
                "ammunition",
                "finesse",
                "heavy",
                "light",
                "loading",
                "one-handed-mounted",
                "reach",
                "single-attack",
                "thrown",
                "two-handed",
                "versatile",
            ]
        ],
        "reach": int,
        "range": Sequence[int] | None,
        "versatile": int | str | None,
        "bonus": int | None,
        "magic": int | None,
        "silvered": bool,
        "extra": int | str | None,
        "only": Filter | None,
        "on_hit": Mapping[str, Any] | Sequence[Mapping[str, Any]],
        "traits": Mapping[str, Any] | Sequence[Mapping[str, Any] | int | str] | int | str,
        "recharge": int,
        "item": int | str | None,
        "count": int,
        "name": int | str | None,
        "enchantment": int | str | None,
        "mastery": Literal["cleave", "graze", "nick", "push", "sap", "slow", "topple", "vex"]
        | None,
        "on-hit": Mapping[str, Any] | Sequence[Mapping[str, Any]],
    },
    total=False,
)


Casting = TypedDict(
    "Casting",
    {
        "ability": Required[Literal["cha", "con", "dex", "int", "str", "wis"]],
        "level": int | None,
        "dc": int | None,
        "attack": int | None,
        "slots": Mapping[int, int] | Mapping[str, int],
        "spells": Sequence[int | str] | int | str,
        "at_will": Sequence[int | str] | int | str,
        "per_day": Mapping[str, int],
        "at-will": Sequence[int | str] | int | str,
        "per-day": Mapping[str, int],
    },
    total=False,
)


Cost = TypedDict(
    "Cost",
    {
        "charges": int,
        "slot": int | None,
        "up_to": int | None,
        "time": Literal["action", "bonus"] | None,
        "range": Literal["self"] | int | None,
        "only": Filter | None,
        "choices": Sequence[int | str] | int | str,
        "up-to": int | None,
    },
    total=False,
)


CostOrShort: TypeAlias = Cost | int


MagicWeapon = TypedDict(
    "MagicWeapon",
    {
        "fits": Sequence[int | str] | int | str,
        "damage": int | str | None,
        "versatile": int | str | None,
        "properties": Literal[
            "ammunition",
            "finesse",
            "heavy",
            "light",
            "loading",
            "one-handed-mounted",
            "reach",
            "single-attack",
            "thrown",
            "two-handed",
            "versatile",
        ]
        | Sequence[
            Literal[
                "ammunition",
                "finesse",
                "heavy",
                "light",
                "loading",
                "one-handed-mounted",
                "reach",
                "single-attack",
                "thrown",
                "two-handed",
                "versatile",
            ]
        ],
        "range": Sequence[int] | None,
        "on_hit": Mapping[str, Any] | Sequence[Mapping[str, Any]],
        "traits": Mapping[str, Any] | Sequence[Mapping[str, Any] | int | str] | int | str,
        "on-hit": Mapping[str, Any] | Sequence[Mapping[str, Any]],
    },
    total=False,
)


class MagicArmor(TypedDict, total=False):
    fits: Sequence[int | str] | int | str
    supple: bool


class Item(TypedDict, total=False):
    id: int | str | None
    item: int | str | None
    casts: Sequence[int | str] | int | str
    charges: int | None
    per: Literal["long-rest", "never", "short-rest", "turn"]
    dc: int | None
    attack: int | None
    slot: int | None
    upcasts: bool
    actions: Mapping[str, Power]
    traits: Mapping[str, Any] | Sequence[Mapping[str, Any] | int | str] | int | str
    name: int | str | None
    costs: Mapping[str, CostOrShort]
    holds: bool
    regains: int | str | None
    crumbles: bool
    rekindles: int | str | None
    scores: Mapping[str, int]
    magic: int | None
    weapon: MagicWeapon | None
    armor: MagicArmor | None
    shield: bool
    gm: int | str | None
    count: int
    raises: Mapping[str, int]
    scroll: bool


ItemOrShort: TypeAlias = Item | int | str | None


class Defence(TypedDict, total=False):
    types: (
        Literal[
            "acid",
            "bludgeoning",
            "cold",
            "fire",
            "force",
            "lightning",
            "necrotic",
            "piercing",
            "poison",
            "psychic",
            "radiant",
            "slashing",
            "thunder",
        ]
        | Sequence[
            Literal[
                "acid",
                "bludgeoning",
                "cold",
                "fire",
                "force",
                "lightning",
                "necrotic",
                "piercing",
                "poison",
                "psychic",
                "radiant",
                "slashing",
                "thunder",
            ]
        ]
    )
    unless: Sequence[int | str] | int | str
    when: Sequence[int | str] | int | str


DefenceOrShort: TypeAlias = (
    Defence
    | Literal[
        "acid",
        "bludgeoning",
        "cold",
        "fire",
        "force",
        "lightning",
        "necrotic",
        "piercing",
        "poison",
        "psychic",
        "radiant",
        "slashing",
        "thunder",
    ]
    | Sequence[
        Literal[
            "acid",
            "bludgeoning",
            "cold",
            "fire",
            "force",
            "lightning",
            "necrotic",
            "piercing",
            "poison",
            "psychic",
            "radiant",
            "slashing",
            "thunder",
        ]
    ]
)


class Lingering(TypedDict, total=False):
    name: Required[int | str]
    by: int | str
    conditions: (
        Literal[
            "blinded",
            "charmed",
            "deafened",
            "exhaustion",
            "frightened",
            "grappled",
            "incapacitated",
            "invisible",
            "paralyzed",
            "petrified",
            "poisoned",
            "prone",
            "restrained",
            "stunned",
            "unconscious",
        ]
        | Sequence[
            Literal[
                "blinded",
                "charmed",
                "deafened",
                "exhaustion",
                "frightened",
                "grappled",
                "incapacitated",
                "invisible",
                "paralyzed",
                "petrified",
                "poisoned",
                "prone",
                "restrained",
                "stunned",
                "unconscious",
            ]
        ]
    )
    traits: Mapping[str, Any] | Sequence[Mapping[str, Any] | int | str] | int | str
    rounds: int | None
    until: Literal["long-rest", "short-rest"] | None
    held: bool
    level: int | None
    values: Mapping[str, int]
    data: Mapping[str, Any]


Wear = TypedDict(
    "Wear",
    {
        "hp": int | None,
        "temp_hp": int,
        "status": Literal["dead", "dying", "stable", "up"] | None,
        "failures": int,
        "successes": int,
        "spent": Mapping[str, int],
        "concentration": int | str | None,
        "effects": Lingering | Sequence[Lingering],
        "left_behind": Sequence[int | str] | int | str,
        "beside": int | str | None,
        "temp-hp": int,
        "left-behind": Sequence[int | str] | int | str,
    },
    total=False,
)


class OwnSpell(TypedDict, total=False):
    name: Required[int | str]
    level: Required[int]
    time: Literal["action", "bonus", "free", "reaction"] | int | str
    concentration: bool
    duration: int | str | None
    gm: int | str


Newcomer = TypedDict(
    "Newcomer",
    {
        "name": int | str | None,
        "side": int | str | None,
        "monster": int | str | None,
        "classes": Mapping[str, int],
        "race": int | str | None,
        "features": Mapping[str, Any] | Sequence[Mapping[str, Any] | int | str] | int | str,
        "traits": Mapping[str, FeatureDataOrShort],
        "size": Literal["gargantuan", "huge", "large", "medium", "small", "tiny"] | None,
        "type": Literal[
            "aberration",
            "beast",
            "celestial",
            "construct",
            "dragon",
            "elemental",
            "fey",
            "fiend",
            "giant",
            "humanoid",
            "monstrosity",
            "object",
            "ooze",
            "plant",
            "swarm",
            "undead",
        ]
        | None,
        "cr": int | str | None,
        "abilities": Mapping[str, int],
        "skills": Sequence[int | str] | int | str,
        "expertise": Sequence[int | str] | int | str,
        "proficiencies": Sequence[int | str] | int | str,
        "skill_bonuses": Mapping[str, int],
        "save_bonuses": Mapping[str, int],
        "hp": int | None,
        "max_hp": int | None,
        "hit_dice": int | str | None,
        "ac": int | None,
        "armor": Worn | int | str | None,
        "shield": ShieldOrShort | bool | None,
        "speed": Mapping[str, int] | int | None,
        "senses": Mapping[str, int],
        "weapons": CarriedOrShort | Sequence[CarriedOrShort],
        "attacks": Mapping[str, Weapon],
        "multiattack": Mapping[str, int] | Sequence[Mapping[str, int]],
        "actions": Mapping[str, Power],
        "casting": Casting | Sequence[Casting],
        "items": ItemOrShort | Sequence[ItemOrShort],
        "resistances": DefenceOrShort | Sequence[DefenceOrShort],
        "immunities": DefenceOrShort | Sequence[DefenceOrShort],
        "vulnerabilities": DefenceOrShort | Sequence[DefenceOrShort],
        "condition_immunities": Literal[
            "blinded",
            "charmed",
            "deafened",
            "exhaustion",
            "frightened",
            "grappled",
            "incapacitated",
            "invisible",
            "paralyzed",
            "petrified",
            "poisoned",
            "prone",
            "restrained",
            "stunned",
            "unconscious",
        ]
        | Sequence[
            Literal[
                "blinded",
                "charmed",
                "deafened",
                "exhaustion",
                "frightened",
                "grappled",
                "incapacitated",
                "invisible",
                "paralyzed",
                "petrified",
                "poisoned",
                "prone",
                "restrained",
                "stunned",
                "unconscious",
            ]
        ],
        "damage_threshold": int | None,
        "conditions": Literal[
            "blinded",
            "charmed",
            "deafened",
            "exhaustion",
            "frightened",
            "grappled",
            "incapacitated",
            "invisible",
            "paralyzed",
            "petrified",
            "poisoned",
            "prone",
            "restrained",
            "stunned",
            "unconscious",
        ]
        | Sequence[
            Literal[
                "blinded",
                "charmed",
                "deafened",
                "exhaustion",
                "frightened",
                "grappled",
                "incapacitated",
                "invisible",
                "paralyzed",
                "petrified",
                "poisoned",
                "prone",
                "restrained",
                "stunned",
                "unconscious",
            ]
        ],
        "surprised": bool,
        "height": int,
        "facing": Literal[
            "east", "north", "north-east", "north-west", "south", "south-east", "south-west", "west"
        ]
        | None,
        "carried": Wear | None,
        "species": int | str | None,
        "masteries": Sequence[int | str] | int | str,
        "initiative_bonus": int | None,
        "edition": int | str | None,
        "background": int | str | None,
        "lair": Mapping[str, Power],
        "spells": OwnSpell | Sequence[OwnSpell | int | str] | int | str,
        "at": Sequence[Sequence[int]] | Sequence[int] | None,
        "count": int | None,
        "hidden": bool | int | None,
        "riding": int | str | None,
        "initiative": int | None,
        "independent": bool,
        "skill-bonuses": Mapping[str, int],
        "save-bonuses": Mapping[str, int],
        "max-hp": int | None,
        "hit-dice": int | str | None,
        "condition-immunities": Literal[
            "blinded",
            "charmed",
            "deafened",
            "exhaustion",
            "frightened",
            "grappled",
            "incapacitated",
            "invisible",
            "paralyzed",
            "petrified",
            "poisoned",
            "prone",
            "restrained",
            "stunned",
            "unconscious",
        ]
        | Sequence[
            Literal[
                "blinded",
                "charmed",
                "deafened",
                "exhaustion",
                "frightened",
                "grappled",
                "incapacitated",
                "invisible",
                "paralyzed",
                "petrified",
                "poisoned",
                "prone",
                "restrained",
                "stunned",
                "unconscious",
            ]
        ],
        "damage-threshold": int | None,
        "initiative-bonus": int | None,
    },
    total=False,
)


class Lit(TypedDict, total=False):
    at: Required[Sequence[int]]
    to: Sequence[int] | None
    radius: int
    light: Literal["bright", "dark", "dim", "magical-dark", "sunlight"]


LitOrShort: TypeAlias = Lit | Sequence[int]


class Region(TypedDict, total=False):
    at: Required[Sequence[int]]
    to: Sequence[int] | None
    radius: int


RegionOrShort: TypeAlias = Region | Sequence[int]


Door = TypedDict(
    "Door",
    {
        "between": Required[Sequence[Sequence[float]]],
        "open": bool,
        "locked": bool,
        "secret": bool,
        "dc": int | None,
        "known_to": Sequence[int | str] | int | str,
        "known-to": Sequence[int | str] | int | str,
    },
    total=False,
)


DoorOrShort: TypeAlias = Door | Sequence[Sequence[float]]


class Obstacle(TypedDict, total=False):
    at: Required[Sequence[int]]
    to: Sequence[int] | None
    radius: int
    cover: Literal["half", "three-quarters"]


ObstacleOrShort: TypeAlias = Obstacle | Sequence[int]


class Pit(TypedDict, total=False):
    at: Required[Sequence[int]]
    to: Sequence[int] | None
    radius: int
    depth: int


PitOrShort: TypeAlias = Pit | Sequence[int]


class Lamp(TypedDict, total=False):
    at: Required[Sequence[float]]
    bright: int
    dim: int


class Picture(TypedDict, total=False):
    id: int | str
    size: Sequence[float]
    at: Sequence[float]


class Board(TypedDict, total=False):
    walls: Sequence[Sequence[Sequence[float]]] | Sequence[Sequence[float]]
    light: Literal["bright", "dark", "dim", "magical-dark", "sunlight"]
    lights: LitOrShort | Sequence[LitOrShort]
    difficult: RegionOrShort | Sequence[RegionOrShort]
    doors: Mapping[str, DoorOrShort]
    obstacles: ObstacleOrShort | Sequence[ObstacleOrShort]
    pits: PitOrShort | Sequence[PitOrShort]
    water: RegionOrShort | Sequence[RegionOrShort]
    underwater: bool
    lamps: Lamp | Sequence[Lamp]
    picture: Picture | None
    fog: bool | None
    explored: Mapping[int, Sequence[int] | int] | Mapping[str, Sequence[int] | int] | None


class Hazard(TypedDict, total=False):
    at: Required[Sequence[int]]
    to: Sequence[int] | None
    radius: int
    name: int | str | None
    when: (
        Literal["entered", "moved", "turn-end", "turn-start"]
        | Sequence[Literal["entered", "moved", "turn-end", "turn-start"]]
    )
    do: Mapping[str, Any] | Sequence[Mapping[str, Any]]
    attack: int
    only: Filter | None
    everyone: bool
    once: bool
    hidden: int | None
    high: int
    pit: int
    difficult: bool
    obscured: bool
    traits: Mapping[str, Any] | Sequence[Mapping[str, Any] | int | str] | int | str


HouseRules = TypedDict(
    "HouseRules",
    {
        "bonus_action_spell": Literal["ignored", "one-levelled", "written"],
        "cover_saves": Literal["all", "dexterity"],
        "critical_hits": Literal["double-dice", "double-total", "max-plus-roll"],
        "plus_damage": Literal["joins", "separate"],
        "unarmed_smite": bool,
        "magic_missile": Literal["one-portion", "one-roll", "per-dart"],
        "great_weapon_fighting": Literal["all-dice", "weapon-dice"],
        "facing": bool,
        "flanking": bool,
        "diagonals": Literal["alternate", "five"],
        "bonus-action-spell": Literal["ignored", "one-levelled", "written"],
        "cover-saves": Literal["all", "dexterity"],
        "critical-hits": Literal["double-dice", "double-total", "max-plus-roll"],
        "plus-damage": Literal["joins", "separate"],
        "unarmed-smite": bool,
        "magic-missile": Literal["one-portion", "one-roll", "per-dart"],
        "great-weapon-fighting": Literal["all-dice", "weapon-dice"],
    },
    total=False,
)


class Armor(TypedDict, total=False):
    ac: Required[int]
    category: Required[Literal["heavy", "light", "medium"]]
    strength: int
    noisy: bool
    metal: bool
    traits: Mapping[str, Any] | Sequence[Mapping[str, Any] | int | str] | int | str
    name: int | str | None
    magic: int | None


Class = TypedDict(
    "Class",
    {
        "hit_die": int,
        "saves": Required[
            Literal["cha", "con", "dex", "int", "str", "wis"]
            | Sequence[Literal["cha", "con", "dex", "int", "str", "wis"]]
        ],
        "proficiencies": Required[Sequence[int | str] | int | str],
        "multiclass_proficiencies": Sequence[int | str] | int | str,
        "casting": Literal["full", "half", "half-up", "pact"] | None,
        "rituals": bool,
        "ability": Literal["cha", "con", "dex", "int", "str", "wis"] | None,
        "features": Mapping[
            int, Mapping[str, Any] | Sequence[Mapping[str, Any] | int | str] | int | str
        ]
        | Mapping[str, Mapping[str, Any] | Sequence[Mapping[str, Any] | int | str] | int | str],
        "name": int | str | None,
        "hit-die": int,
        "multiclass-proficiencies": Sequence[int | str] | int | str,
    },
    total=False,
)


Description = TypedDict(
    "Description",
    {
        "name": int | str | None,
        "side": int | str | None,
        "monster": int | str | None,
        "classes": Mapping[str, int],
        "race": int | str | None,
        "features": Mapping[str, Any] | Sequence[Mapping[str, Any] | int | str] | int | str,
        "traits": Mapping[str, FeatureDataOrShort],
        "size": Literal["gargantuan", "huge", "large", "medium", "small", "tiny"] | None,
        "type": Literal[
            "aberration",
            "beast",
            "celestial",
            "construct",
            "dragon",
            "elemental",
            "fey",
            "fiend",
            "giant",
            "humanoid",
            "monstrosity",
            "object",
            "ooze",
            "plant",
            "swarm",
            "undead",
        ]
        | None,
        "cr": int | str | None,
        "abilities": Mapping[str, int],
        "skills": Sequence[int | str] | int | str,
        "expertise": Sequence[int | str] | int | str,
        "proficiencies": Sequence[int | str] | int | str,
        "skill_bonuses": Mapping[str, int],
        "save_bonuses": Mapping[str, int],
        "hp": int | None,
        "max_hp": int | None,
        "hit_dice": int | str | None,
        "ac": int | None,
        "armor": Worn | int | str | None,
        "shield": ShieldOrShort | bool | None,
        "speed": Mapping[str, int] | int | None,
        "senses": Mapping[str, int],
        "weapons": CarriedOrShort | Sequence[CarriedOrShort],
        "attacks": Mapping[str, Weapon],
        "multiattack": Mapping[str, int] | Sequence[Mapping[str, int]],
        "actions": Mapping[str, Power],
        "spells": Sequence[int | str] | int | str,
        "casting": Casting | Sequence[Casting],
        "items": ItemOrShort | Sequence[ItemOrShort],
        "resistances": DefenceOrShort | Sequence[DefenceOrShort],
        "immunities": DefenceOrShort | Sequence[DefenceOrShort],
        "vulnerabilities": DefenceOrShort | Sequence[DefenceOrShort],
        "condition_immunities": Literal[
            "blinded",
            "charmed",
            "deafened",
            "exhaustion",
            "frightened",
            "grappled",
            "incapacitated",
            "invisible",
            "paralyzed",
            "petrified",
            "poisoned",
            "prone",
            "restrained",
            "stunned",
            "unconscious",
        ]
        | Sequence[
            Literal[
                "blinded",
                "charmed",
                "deafened",
                "exhaustion",
                "frightened",
                "grappled",
                "incapacitated",
                "invisible",
                "paralyzed",
                "petrified",
                "poisoned",
                "prone",
                "restrained",
                "stunned",
                "unconscious",
            ]
        ],
        "damage_threshold": int | None,
        "conditions": Literal[
            "blinded",
            "charmed",
            "deafened",
            "exhaustion",
            "frightened",
            "grappled",
            "incapacitated",
            "invisible",
            "paralyzed",
            "petrified",
            "poisoned",
            "prone",
            "restrained",
            "stunned",
            "unconscious",
        ]
        | Sequence[
            Literal[
                "blinded",
                "charmed",
                "deafened",
                "exhaustion",
                "frightened",
                "grappled",
                "incapacitated",
                "invisible",
                "paralyzed",
                "petrified",
                "poisoned",
                "prone",
                "restrained",
                "stunned",
                "unconscious",
            ]
        ],
        "surprised": bool,
        "at": Sequence[int] | None,
        "height": int,
        "facing": Literal[
            "east", "north", "north-east", "north-west", "south", "south-east", "south-west", "west"
        ]
        | None,
        "carried": Wear | None,
        "species": int | str | None,
        "masteries": Sequence[int | str] | int | str,
        "initiative_bonus": int | None,
        "edition": int | str | None,
        "background": int | str | None,
        "lair": Mapping[str, Power],
        "skill-bonuses": Mapping[str, int],
        "save-bonuses": Mapping[str, int],
        "max-hp": int | None,
        "hit-dice": int | str | None,
        "condition-immunities": Literal[
            "blinded",
            "charmed",
            "deafened",
            "exhaustion",
            "frightened",
            "grappled",
            "incapacitated",
            "invisible",
            "paralyzed",
            "petrified",
            "poisoned",
            "prone",
            "restrained",
            "stunned",
            "unconscious",
        ]
        | Sequence[
            Literal[
                "blinded",
                "charmed",
                "deafened",
                "exhaustion",
                "frightened",
                "grappled",
                "incapacitated",
                "invisible",
                "paralyzed",
                "petrified",
                "poisoned",
                "prone",
                "restrained",
                "stunned",
                "unconscious",
            ]
        ],
        "damage-threshold": int | None,
        "initiative-bonus": int | None,
    },
    total=False,
)


class Race(TypedDict, total=False):
    size: Literal["gargantuan", "huge", "large", "medium", "small", "tiny"]
    speed: int
    senses: Mapping[str, int]
    proficiencies: Sequence[int | str] | int | str
    skills: Sequence[int | str] | int | str
    features: Mapping[str, Any] | Sequence[Mapping[str, Any] | int | str] | int | str
    name: int | str | None


Upcast = TypedDict(
    "Upcast",
    {
        "duration": int | str | None,
        "concentration": bool | None,
        "until_dispelled": bool,
        "until-dispelled": bool,
    },
    total=False,
)


Spell = TypedDict(
    "Spell",
    {
        "time": Literal["action", "bonus", "free", "reaction"] | int | str,
        "trigger": Sequence[TriggerOrShort] | TriggerOrShort,
        "range": Literal["self", "sight", "touch"] | int,
        "area": Area | None,
        "targets": int | str | None,
        "everyone": Filter | None,
        "repeat": bool,
        "point": bool,
        "see": bool,
        "only": Filter | None,
        "needs": Filter | None,
        "choices": Sequence[int | str] | int | str,
        "duration": int | str | None,
        "concentration": bool,
        "uses": int | str | None,
        "per": Literal["long-rest", "never", "short-rest", "turn"],
        "recharge": int,
        "spends": Mapping[str, int | str],
        "once_per_turn": bool,
        "ability": Literal["cha", "con", "dex", "int", "str", "wis"] | None,
        "dc": int | str | None,
        "magical": bool,
        "do": Mapping[str, Any] | Sequence[Mapping[str, Any]],
        "name": int | str | None,
        "creature": int | str | None,
        "areas": Mapping[str, Area],
        "remote": bool,
        "or_self": bool,
        "apart": int | None,
        "leaps": int | None,
        "harmful": bool,
        "amount_up_to": int | None,
        "objects": bool,
        "companions": int | str | None,
        "replaces_attack": bool,
        "level": Required[int],
        "school": int | str | None,
        "classes": Sequence[int | str] | int | str,
        "components": int | str,
        "ritual": bool,
        "until_dispelled": bool,
        "upcast": Mapping[int, Upcast] | Mapping[str, Upcast],
        "personal": bool,
        "ranges": Sequence[int] | int,
        "once-per-turn": bool,
        "or-self": bool,
        "amount-up-to": int | None,
        "replaces-attack": bool,
        "until-dispelled": bool,
    },
    total=False,
)


class SetupHomebrew(TypedDict, total=False):
    armor: Mapping[str, Armor]
    classes: Mapping[str, Class]
    features: Mapping[str, FeatureDataOrShort]
    items: Mapping[str, ItemOrShort]
    monsters: Mapping[str, Description]
    races: Mapping[str, Race]
    spells: Mapping[str, Spell]
    weapons: Mapping[str, Weapon]
    feats: Mapping[str, FeatureDataOrShort]


Setup = TypedDict(
    "Setup",
    {
        "combatants": Required[Mapping[str, Newcomer]],
        "map": Board,
        "order": Sequence[int | str] | int | str | None,
        "hazards": Mapping[str, Hazard],
        "prepare": bool,
        "rest": Literal["long", "short"] | None,
        "hit_dice": Mapping[str, int],
        "title": int | str,
        "rules": Literal["5e"],
        "seed": int | str | None,
        "options": HouseRules,
        "homebrew": SetupHomebrew,
        "edition": int | str | None,
        "plugins": Sequence[int | str] | int | str,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "hit-dice": Mapping[str, int],
    },
    total=False,
)


class DeclineResponse(TypedDict, total=False):
    by: Required[str]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    decline: Required[bool]


class DiceResponse(TypedDict, total=False):
    by: Required[str]
    dice: Required[Mapping[str, Mapping[str, Sequence[int] | int]]]
    decline: bool


AttackResponse = TypedDict(
    "AttackResponse",
    {
        "by": Required[int | str],
        "attack": Required[Sequence[int] | int | str],
        "with": int | str | None,
        "as": Literal["bonus", "legendary", "multiattack", "off-hand"] | None,
        "thrown": bool,
        "two_handed": bool,
        "knock_out": bool,
        "using": Sequence[int | str] | int | str,
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
        "two-handed": bool,
        "knock-out": bool,
    },
    total=False,
)


CastResponse = TypedDict(
    "CastResponse",
    {
        "by": Required[int | str],
        "cast": Required[int | str],
        "targets": Sequence[int | str] | int | str | None,
        "point": Sequence[int] | None,
        "slot": int | None,
        "from": int | str | None,
        "with": int | str | None,
        "two_handed": bool,
        "knock_out": bool,
        "choice": int | str | None,
        "using": Sequence[int | str] | int | str,
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "path": Sequence[Sequence[int]] | Sequence[int],
        "sparing": Sequence[int | str] | int | str | None,
        "amount": int | None,
        "ritual": bool,
        "as": Literal["legendary", "multiattack"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
        "two-handed": bool,
        "knock-out": bool,
    },
    total=False,
)


UseResponse = TypedDict(
    "UseResponse",
    {
        "by": Required[int | str],
        "use": Required[int | str],
        "targets": Sequence[int | str] | int | str | None,
        "point": Sequence[int] | None,
        "slot": int | None,
        "amount": int | None,
        "with": int | str | None,
        "two_handed": bool,
        "knock_out": bool,
        "choice": int | str | None,
        "as": Literal["bonus", "legendary", "multiattack"] | None,
        "using": Sequence[int | str] | int | str,
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "path": Sequence[Sequence[int]] | Sequence[int],
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
        "two-handed": bool,
        "knock-out": bool,
    },
    total=False,
)


GrappleResponse = TypedDict(
    "GrappleResponse",
    {
        "by": Required[int | str],
        "grapple": Required[int | str],
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "as": Literal["bonus"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
    },
    total=False,
)


ShoveResponse = TypedDict(
    "ShoveResponse",
    {
        "by": Required[int | str],
        "shove": Required[int | str],
        "effect": Literal["prone", "push"],
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "as": Literal["bonus"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
    },
    total=False,
)


MoveResponse = TypedDict(
    "MoveResponse",
    {
        "by": Required[int | str],
        "move": Required[Sequence[Sequence[int]] | Sequence[int] | int],
        "height": int | None,
        "mode": Literal["burrow", "climb", "fly", "swim", "walk"] | Literal["jump"] | None,
        "leaving": Sequence[int | str] | int | str,
        "into": Sequence[int | str] | int | str,
        "out_of": Sequence[int | str] | int | str,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
        "out-of": Sequence[int | str] | int | str,
    },
    total=False,
)


DoResponse = TypedDict(
    "DoResponse",
    {
        "by": Required[int | str],
        "do": Required[
            Literal[
                "dash",
                "disengage",
                "dismount",
                "dodge",
                "drop-prone",
                "end-turn",
                "escape",
                "face",
                "help",
                "hide",
                "influence",
                "release",
                "search",
                "stabilize",
                "stand",
                "study",
                "use-object",
                "utilize",
            ]
        ],
        "as": Literal["bonus"] | None,
        "targets": Sequence[int | str] | int | str | None,
        "point": Sequence[int] | None,
        "facing": Literal[
            "east", "north", "north-east", "north-west", "south", "south-east", "south-west", "west"
        ]
        | None,
        "sense": Literal["hearing", "sight", "smell"] | None,
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "skill": int | str | None,
        "dc": int | None,
        "attitude": Literal["friendly", "hostile", "indifferent"] | None,
        "at": Sequence[int] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
    },
    total=False,
)


class ReadyResponse(TypedDict, total=False):
    by: Required[int | str]
    ready: Required[Mapping[str, Any]]
    trigger: int | str
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    decline: bool
    player: Sequence[str] | str


class DismissResponse(TypedDict, total=False):
    by: Required[int | str]
    dismiss: Required[int | str]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    decline: bool
    player: Sequence[str] | str


OpenResponse = TypedDict(
    "OpenResponse",
    {
        "open": Required[int | str],
        "by": int | str | None,
        "as": Literal["bonus"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
    },
    total=False,
)


CloseResponse = TypedDict(
    "CloseResponse",
    {
        "close": Required[int | str],
        "by": int | str | None,
        "as": Literal["bonus"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
    },
    total=False,
)


class MountResponse(TypedDict, total=False):
    by: Required[int | str]
    mount: Required[int | str]
    independent: bool
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    decline: bool
    player: Sequence[str] | str


Response: TypeAlias = (
    AttackResponse
    | CastResponse
    | CloseResponse
    | DeclineResponse
    | DiceResponse
    | DismissResponse
    | DoResponse
    | GrappleResponse
    | MountResponse
    | MoveResponse
    | OpenResponse
    | ReadyResponse
    | ShoveResponse
    | UseResponse
)


class Overrule(TypedDict, total=False):
    reason: Required[int | str]
    outcome: int | str | None


OverruleOrShort: TypeAlias = Overrule | int | str


AttackStep = TypedDict(
    "AttackStep",
    {
        "by": Required[int | str],
        "attack": Required[Sequence[int] | int | str],
        "with": int | str | None,
        "as": Literal["bonus", "legendary", "multiattack", "off-hand"] | None,
        "thrown": bool,
        "two_handed": bool,
        "knock_out": bool,
        "using": Sequence[int | str] | int | str,
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "responses": Response | Sequence[Response],
        "overrule": OverruleOrShort,
        "player": Sequence[str] | str,
        "two-handed": bool,
        "knock-out": bool,
    },
    total=False,
)


CastStep = TypedDict(
    "CastStep",
    {
        "by": Required[int | str],
        "cast": Required[int | str],
        "targets": Sequence[int | str] | int | str | None,
        "point": Sequence[int] | None,
        "slot": int | None,
        "from": int | str | None,
        "with": int | str | None,
        "two_handed": bool,
        "knock_out": bool,
        "choice": int | str | None,
        "using": Sequence[int | str] | int | str,
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "path": Sequence[Sequence[int]] | Sequence[int],
        "sparing": Sequence[int | str] | int | str | None,
        "amount": int | None,
        "ritual": bool,
        "as": Literal["legendary", "multiattack"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "responses": Response | Sequence[Response],
        "overrule": OverruleOrShort,
        "player": Sequence[str] | str,
        "two-handed": bool,
        "knock-out": bool,
    },
    total=False,
)


UseStep = TypedDict(
    "UseStep",
    {
        "by": Required[int | str],
        "use": Required[int | str],
        "targets": Sequence[int | str] | int | str | None,
        "point": Sequence[int] | None,
        "slot": int | None,
        "amount": int | None,
        "with": int | str | None,
        "two_handed": bool,
        "knock_out": bool,
        "choice": int | str | None,
        "as": Literal["bonus", "legendary", "multiattack"] | None,
        "using": Sequence[int | str] | int | str,
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "path": Sequence[Sequence[int]] | Sequence[int],
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "responses": Response | Sequence[Response],
        "overrule": OverruleOrShort,
        "player": Sequence[str] | str,
        "two-handed": bool,
        "knock-out": bool,
    },
    total=False,
)


GrappleStep = TypedDict(
    "GrappleStep",
    {
        "by": Required[int | str],
        "grapple": Required[int | str],
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "as": Literal["bonus"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "responses": Response | Sequence[Response],
        "overrule": OverruleOrShort,
        "player": Sequence[str] | str,
    },
    total=False,
)


ShoveStep = TypedDict(
    "ShoveStep",
    {
        "by": Required[int | str],
        "shove": Required[int | str],
        "effect": Literal["prone", "push"],
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "as": Literal["bonus"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "responses": Response | Sequence[Response],
        "overrule": OverruleOrShort,
        "player": Sequence[str] | str,
    },
    total=False,
)


MoveStep = TypedDict(
    "MoveStep",
    {
        "by": Required[int | str],
        "move": Required[Sequence[Sequence[int]] | Sequence[int] | int],
        "height": int | None,
        "mode": Literal["burrow", "climb", "fly", "swim", "walk"] | Literal["jump"] | None,
        "leaving": Sequence[int | str] | int | str,
        "into": Sequence[int | str] | int | str,
        "out_of": Sequence[int | str] | int | str,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "responses": Response | Sequence[Response],
        "overrule": OverruleOrShort,
        "player": Sequence[str] | str,
        "out-of": Sequence[int | str] | int | str,
    },
    total=False,
)


DoStep = TypedDict(
    "DoStep",
    {
        "by": Required[int | str],
        "do": Required[
            Literal[
                "dash",
                "disengage",
                "dismount",
                "dodge",
                "drop-prone",
                "end-turn",
                "escape",
                "face",
                "help",
                "hide",
                "influence",
                "release",
                "search",
                "stabilize",
                "stand",
                "study",
                "use-object",
                "utilize",
            ]
        ],
        "as": Literal["bonus"] | None,
        "targets": Sequence[int | str] | int | str | None,
        "point": Sequence[int] | None,
        "facing": Literal[
            "east", "north", "north-east", "north-west", "south", "south-east", "south-west", "west"
        ]
        | None,
        "sense": Literal["hearing", "sight", "smell"] | None,
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "skill": int | str | None,
        "dc": int | None,
        "attitude": Literal["friendly", "hostile", "indifferent"] | None,
        "at": Sequence[int] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "responses": Response | Sequence[Response],
        "overrule": OverruleOrShort,
        "player": Sequence[str] | str,
    },
    total=False,
)


class ReadyStep(TypedDict, total=False):
    by: Required[int | str]
    ready: Required[Mapping[str, Any]]
    trigger: int | str
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class DismissStep(TypedDict, total=False):
    by: Required[int | str]
    dismiss: Required[int | str]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


OpenStep = TypedDict(
    "OpenStep",
    {
        "open": Required[int | str],
        "by": int | str | None,
        "as": Literal["bonus"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "responses": Response | Sequence[Response],
        "overrule": OverruleOrShort,
        "player": Sequence[str] | str,
    },
    total=False,
)


CloseStep = TypedDict(
    "CloseStep",
    {
        "close": Required[int | str],
        "by": int | str | None,
        "as": Literal["bonus"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "responses": Response | Sequence[Response],
        "overrule": OverruleOrShort,
        "player": Sequence[str] | str,
    },
    total=False,
)


class MountStep(TypedDict, total=False):
    by: Required[int | str]
    mount: Required[int | str]
    independent: bool
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class CheckStep(TypedDict, total=False):
    by: Required[int | str]
    check: Required[int | str]
    dc: int | None
    ability: Literal["cha", "con", "dex", "int", "str", "wis"] | None
    sense: Literal["hearing", "sight", "smell"] | None
    roll: Literal["advantage", "disadvantage"] | None
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class SaveStep(TypedDict, total=False):
    by: Required[int | str]
    save: Required[Literal["cha", "con", "dex", "int", "str", "wis"]]
    dc: int | None
    against: int | str
    roll: Literal["advantage", "disadvantage"] | None
    cover: Literal["half", "none", "three-quarters", "total"] | None
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class DamageStep(TypedDict, total=False):
    damage: Required[int | str]
    portions: Required[Sequence[int | str] | int | str]
    magical: bool
    silvered: bool
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class HealStep(TypedDict, total=False):
    heal: Required[int | str]
    amount: Required[int | str]
    revive: bool
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


TempHpStep = TypedDict(
    "TempHpStep",
    {
        "temp_hp": int | str,
        "amount": Required[int | str],
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "responses": Response | Sequence[Response],
        "overrule": OverruleOrShort,
        "player": Sequence[str] | str,
        "temp-hp": int | str,
    },
    total=False,
)


SetStep = TypedDict(
    "SetStep",
    {
        "set": Required[int | str],
        "hp": int | None,
        "temp_hp": int | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "responses": Response | Sequence[Response],
        "overrule": OverruleOrShort,
        "player": Sequence[str] | str,
        "temp-hp": int | None,
    },
    total=False,
)


class ConditionStep(TypedDict, total=False):
    condition: Required[int | str]
    add: (
        Literal[
            "blinded",
            "charmed",
            "deafened",
            "exhaustion",
            "frightened",
            "grappled",
            "incapacitated",
            "invisible",
            "paralyzed",
            "petrified",
            "poisoned",
            "prone",
            "restrained",
            "stunned",
            "unconscious",
        ]
        | Sequence[
            Literal[
                "blinded",
                "charmed",
                "deafened",
                "exhaustion",
                "frightened",
                "grappled",
                "incapacitated",
                "invisible",
                "paralyzed",
                "petrified",
                "poisoned",
                "prone",
                "restrained",
                "stunned",
                "unconscious",
            ]
        ]
    )
    remove: (
        Literal[
            "blinded",
            "charmed",
            "deafened",
            "exhaustion",
            "frightened",
            "grappled",
            "incapacitated",
            "invisible",
            "paralyzed",
            "petrified",
            "poisoned",
            "prone",
            "restrained",
            "stunned",
            "unconscious",
        ]
        | Sequence[
            Literal[
                "blinded",
                "charmed",
                "deafened",
                "exhaustion",
                "frightened",
                "grappled",
                "incapacitated",
                "invisible",
                "paralyzed",
                "petrified",
                "poisoned",
                "prone",
                "restrained",
                "stunned",
                "unconscious",
            ]
        ]
    )
    source: int | str | None
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


EffectStep = TypedDict(
    "EffectStep",
    {
        "effect": Required[int | str],
        "name": int | str | None,
        "conditions": Literal[
            "blinded",
            "charmed",
            "deafened",
            "exhaustion",
            "frightened",
            "grappled",
            "incapacitated",
            "invisible",
            "paralyzed",
            "petrified",
            "poisoned",
            "prone",
            "restrained",
            "stunned",
            "unconscious",
        ]
        | Sequence[
            Literal[
                "blinded",
                "charmed",
                "deafened",
                "exhaustion",
                "frightened",
                "grappled",
                "incapacitated",
                "invisible",
                "paralyzed",
                "petrified",
                "poisoned",
                "prone",
                "restrained",
                "stunned",
                "unconscious",
            ]
        ],
        "traits": Mapping[str, Any] | Sequence[Mapping[str, Any] | int | str] | int | str,
        "rounds": int | None,
        "save_ends": Literal["cha", "con", "dex", "int", "str", "wis"] | None,
        "dc": int | None,
        "source": int | str | None,
        "remove": int | str | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "responses": Response | Sequence[Response],
        "overrule": OverruleOrShort,
        "player": Sequence[str] | str,
        "save-ends": Literal["cha", "con", "dex", "int", "str", "wis"] | None,
    },
    total=False,
)


class TurnStep(TypedDict, total=False):
    turn: Required[int | str]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class WaitStep(TypedDict, total=False):
    wait: Required[int | str]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


RestStep = TypedDict(
    "RestStep",
    {
        "rest": Required[Literal["long", "short"]],
        "hit_dice": Mapping[str, int],
        "only": Sequence[int | str] | int | str,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "responses": Response | Sequence[Response],
        "overrule": OverruleOrShort,
        "player": Sequence[str] | str,
        "hit-dice": Mapping[str, int],
    },
    total=False,
)


class PlaceStep(TypedDict, total=False):
    place: Required[int | str]
    at: Required[Sequence[int]]
    height: int
    facing: (
        Literal[
            "east", "north", "north-east", "north-west", "south", "south-east", "south-west", "west"
        ]
        | None
    )
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


MapChange = TypedDict(
    "MapChange",
    {
        "walls": Sequence[Sequence[Sequence[float]]] | Sequence[Sequence[float]] | None,
        "light": Literal["bright", "dark", "dim", "magical-dark", "sunlight"] | None,
        "lights": LitOrShort | Sequence[LitOrShort] | None,
        "difficult": RegionOrShort | Sequence[RegionOrShort] | None,
        "add_walls": Sequence[Sequence[Sequence[float]]] | Sequence[Sequence[float]],
        "remove_walls": Sequence[Sequence[Sequence[float]]] | Sequence[Sequence[float]],
        "doors": Mapping[str, DoorOrShort] | None,
        "add_doors": Mapping[str, DoorOrShort],
        "remove_doors": Sequence[int | str] | int | str,
        "obstacles": ObstacleOrShort | Sequence[ObstacleOrShort] | None,
        "pits": PitOrShort | Sequence[PitOrShort] | None,
        "water": RegionOrShort | Sequence[RegionOrShort] | None,
        "underwater": bool | None,
        "lamps": Lamp | Sequence[Lamp] | None,
        "picture": Literal["none"] | Picture | None,
        "fog": bool | None,
        "reveal": RegionOrShort | Sequence[RegionOrShort],
        "forget": bool,
        "add-walls": Sequence[Sequence[Sequence[float]]] | Sequence[Sequence[float]],
        "remove-walls": Sequence[Sequence[Sequence[float]]] | Sequence[Sequence[float]],
        "add-doors": Mapping[str, DoorOrShort],
        "remove-doors": Sequence[int | str] | int | str,
    },
    total=False,
)


class MapStep(TypedDict, total=False):
    map: Required[MapChange]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class HazardsStep(TypedDict, total=False):
    hazards: Required[Mapping[str, Hazard]]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class DisarmStep(TypedDict, total=False):
    disarm: Required[int | str]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class FindStep(TypedDict, total=False):
    find: Required[int | str]
    side: Sequence[int | str] | int | str
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class LockStep(TypedDict, total=False):
    lock: Required[int | str]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class UnlockStep(TypedDict, total=False):
    unlock: Required[int | str]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class BreachStep(TypedDict, total=False):
    breach: Required[int | str]
    at: Sequence[int] | None
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class JoinStep(TypedDict, total=False):
    join: Required[Mapping[str, Newcomer]]
    after: int | str | None
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class LeaveStep(TypedDict, total=False):
    leave: Required[int | str]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class BeginStep(TypedDict, total=False):
    begin: Required[Literal["fight"]]
    order: Sequence[int | str] | int | str | None
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class InitiativeStep(TypedDict, total=False):
    initiative: Required[Literal["roll"] | Mapping[str, Literal["roll"] | int]]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class HideStep(TypedDict, total=False):
    hide: Required[Sequence[int | str] | int | str]
    stealth: int | None
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class RevealStep(TypedDict, total=False):
    reveal: Required[Sequence[int | str] | int | str]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class SurpriseStep(TypedDict, total=False):
    surprise: Required[Sequence[int | str] | int | str]
    remove: bool
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class StandingStep(TypedDict, total=False):
    by: Required[int | str]
    standing: Required[int | str]
    order: Required[Literal["always", "ask", "never"]]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class EndStep(TypedDict, total=False):
    end: Required[Literal["fight"]]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class UndoStep(TypedDict, total=False):
    undo: Required[int]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


class RedoStep(TypedDict, total=False):
    redo: Required[int]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    responses: Response | Sequence[Response]
    overrule: OverruleOrShort
    player: Sequence[str] | str


Step: TypeAlias = (
    AttackStep
    | BeginStep
    | BreachStep
    | CastStep
    | CheckStep
    | CloseStep
    | ConditionStep
    | DamageStep
    | DisarmStep
    | DismissStep
    | DoStep
    | EffectStep
    | EndStep
    | FindStep
    | GrappleStep
    | HazardsStep
    | HealStep
    | HideStep
    | InitiativeStep
    | JoinStep
    | LeaveStep
    | LockStep
    | MapStep
    | MountStep
    | MoveStep
    | OpenStep
    | PlaceStep
    | ReadyStep
    | RedoStep
    | RestStep
    | RevealStep
    | SaveStep
    | SetStep
    | ShoveStep
    | StandingStep
    | SurpriseStep
    | TempHpStep
    | TurnStep
    | UndoStep
    | UnlockStep
    | UseStep
    | WaitStep
)


class DeclineAnswer(TypedDict, total=False):
    by: str
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    decline: Required[bool]


class DiceAnswer(TypedDict, total=False):
    by: str
    dice: Required[Mapping[str, Mapping[str, Sequence[int] | int]]]
    decline: bool


AttackAnswer = TypedDict(
    "AttackAnswer",
    {
        "by": int | str,
        "attack": Required[Sequence[int] | int | str],
        "with": int | str | None,
        "as": Literal["bonus", "legendary", "multiattack", "off-hand"] | None,
        "thrown": bool,
        "two_handed": bool,
        "knock_out": bool,
        "using": Sequence[int | str] | int | str,
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
        "two-handed": bool,
        "knock-out": bool,
    },
    total=False,
)


CastAnswer = TypedDict(
    "CastAnswer",
    {
        "by": int | str,
        "cast": Required[int | str],
        "targets": Sequence[int | str] | int | str | None,
        "point": Sequence[int] | None,
        "slot": int | None,
        "from": int | str | None,
        "with": int | str | None,
        "two_handed": bool,
        "knock_out": bool,
        "choice": int | str | None,
        "using": Sequence[int | str] | int | str,
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "path": Sequence[Sequence[int]] | Sequence[int],
        "sparing": Sequence[int | str] | int | str | None,
        "amount": int | None,
        "ritual": bool,
        "as": Literal["legendary", "multiattack"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
        "two-handed": bool,
        "knock-out": bool,
    },
    total=False,
)


UseAnswer = TypedDict(
    "UseAnswer",
    {
        "by": int | str,
        "use": Required[int | str],
        "targets": Sequence[int | str] | int | str | None,
        "point": Sequence[int] | None,
        "slot": int | None,
        "amount": int | None,
        "with": int | str | None,
        "two_handed": bool,
        "knock_out": bool,
        "choice": int | str | None,
        "as": Literal["bonus", "legendary", "multiattack"] | None,
        "using": Sequence[int | str] | int | str,
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "path": Sequence[Sequence[int]] | Sequence[int],
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
        "two-handed": bool,
        "knock-out": bool,
    },
    total=False,
)


GrappleAnswer = TypedDict(
    "GrappleAnswer",
    {
        "by": int | str,
        "grapple": Required[int | str],
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "as": Literal["bonus"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
    },
    total=False,
)


ShoveAnswer = TypedDict(
    "ShoveAnswer",
    {
        "by": int | str,
        "shove": Required[int | str],
        "effect": Literal["prone", "push"],
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "as": Literal["bonus"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
    },
    total=False,
)


MoveAnswer = TypedDict(
    "MoveAnswer",
    {
        "by": int | str,
        "move": Required[Sequence[Sequence[int]] | Sequence[int] | int],
        "height": int | None,
        "mode": Literal["burrow", "climb", "fly", "swim", "walk"] | Literal["jump"] | None,
        "leaving": Sequence[int | str] | int | str,
        "into": Sequence[int | str] | int | str,
        "out_of": Sequence[int | str] | int | str,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
        "out-of": Sequence[int | str] | int | str,
    },
    total=False,
)


DoAnswer = TypedDict(
    "DoAnswer",
    {
        "by": int | str,
        "do": Required[
            Literal[
                "dash",
                "disengage",
                "dismount",
                "dodge",
                "drop-prone",
                "end-turn",
                "escape",
                "face",
                "help",
                "hide",
                "influence",
                "release",
                "search",
                "stabilize",
                "stand",
                "study",
                "use-object",
                "utilize",
            ]
        ],
        "as": Literal["bonus"] | None,
        "targets": Sequence[int | str] | int | str | None,
        "point": Sequence[int] | None,
        "facing": Literal[
            "east", "north", "north-east", "north-west", "south", "south-east", "south-west", "west"
        ]
        | None,
        "sense": Literal["hearing", "sight", "smell"] | None,
        "roll": Literal["advantage", "disadvantage"] | None,
        "cover": Literal["half", "none", "three-quarters", "total"] | None,
        "skill": int | str | None,
        "dc": int | None,
        "attitude": Literal["friendly", "hostile", "indifferent"] | None,
        "at": Sequence[int] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
    },
    total=False,
)


class ReadyAnswer(TypedDict, total=False):
    by: int | str
    ready: Required[Mapping[str, Any]]
    trigger: int | str
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    decline: bool
    player: Sequence[str] | str


class DismissAnswer(TypedDict, total=False):
    by: int | str
    dismiss: Required[int | str]
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    decline: bool
    player: Sequence[str] | str


OpenAnswer = TypedDict(
    "OpenAnswer",
    {
        "open": Required[int | str],
        "by": int | str | None,
        "as": Literal["bonus"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
    },
    total=False,
)


CloseAnswer = TypedDict(
    "CloseAnswer",
    {
        "close": Required[int | str],
        "by": int | str | None,
        "as": Literal["bonus"] | None,
        "dice": Mapping[str, Mapping[str, Sequence[int] | int]],
        "decline": bool,
        "player": Sequence[str] | str,
    },
    total=False,
)


class MountAnswer(TypedDict, total=False):
    by: int | str
    mount: Required[int | str]
    independent: bool
    dice: Mapping[str, Mapping[str, Sequence[int] | int]]
    decline: bool
    player: Sequence[str] | str


Answer: TypeAlias = (
    AttackAnswer
    | CastAnswer
    | CloseAnswer
    | DeclineAnswer
    | DiceAnswer
    | DismissAnswer
    | DoAnswer
    | GrappleAnswer
    | MountAnswer
    | MoveAnswer
    | OpenAnswer
    | ReadyAnswer
    | ShoveAnswer
    | UseAnswer
)
