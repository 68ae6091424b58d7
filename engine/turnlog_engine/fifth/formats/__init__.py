"""The formats of content. Built-in files and users' homebrew are written alike."""

from turnlog_engine.fifth.formats.combatants import (
    Carried,
    Casting,
    Defence,
    Description,
    Lingering,
    Shield,
    Wear,
    Worn,
)
from turnlog_engine.fifth.formats.gear import (
    Armor,
    Bonus,
    Cost,
    Item,
    MagicArmor,
    MagicWeapon,
    Weapon,
)
from turnlog_engine.fifth.formats.house_rules import HouseRules
from turnlog_engine.fifth.formats.origins import Class, FeatureData, Pool, Race
from turnlog_engine.fifth.formats.powers import (
    Area,
    AreaSize,
    Filter,
    MomentName,
    Power,
    Spell,
    Trigger,
    Upcast,
)

__all__ = [
    "FORMATS",
    "Area",
    "AreaSize",
    "Armor",
    "Bonus",
    "Carried",
    "Casting",
    "Class",
    "Cost",
    "Defence",
    "Description",
    "FeatureData",
    "Filter",
    "HouseRules",
    "Item",
    "Lingering",
    "MagicArmor",
    "MagicWeapon",
    "MomentName",
    "Pool",
    "Power",
    "Race",
    "Shield",
    "Spell",
    "Trigger",
    "Upcast",
    "Weapon",
    "Wear",
    "Worn",
]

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
