"""A combatant's numbers, as they are recorded when it joins."""

from typing import Any, ClassVar, SupportsIndex

import attrs
from attrs import frozen

from turnlog_engine.fifth.formats import Armor, FeatureData, Item, Power, Weapon
from turnlog_engine.fifth.formats.glossary import SIZES
from turnlog_events.data import EMPTY, Data, FrozenDict
from turnlog_events.drafts import changed
from turnlog_events.records import Record

GONE = "gone"


def memo() -> Any:
    """A field for what is worked out from its owner, and is no part of its value."""
    return attrs.field(init=False, factory=dict, eq=False, repr=False)


class Remembering(Record):
    """A record with a `memo`, which is left out of a pickle or a copy."""

    __slots__ = ()

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        return object.__reduce_ex__(changed(self, memo={}), protocol)


@frozen(eq=False, repr=False)
class Known(Record):
    """How a combatant casts one of its spells."""

    ability: str
    via: str = ""
    """The class or feature that it has the spell from."""
    dc: int | None = None
    attack: int | None = None
    uses: int | None = None
    """Castings a day with no slot, or 0 for at will. None where it takes slots."""
    slot: int | None = None
    """The level that a casting with no slot has, if not the spell's."""
    per: str = "long-rest"
    slots: str = ""
    """Beside `uses`: `or` if a slot will do instead, `and` if each use takes one too."""


@frozen(eq=False, repr=False)
class Sheet(Remembering):
    secret_fields: ClassVar = (
        "type", "level", "proficiency", "max_hp", "shield", "threshold", "pact_level", "pact_slots",
    )  # fmt: skip
    name: str
    side: str
    size: str = "medium"
    type: str = "humanoid"
    secret: bool = False
    """True in a viewer's stream, for one whose numbers the viewer does not know."""
    monster: str | None = None
    cr: str | None = None
    classes: FrozenDict[str, int] = EMPTY
    level: int = 0
    proficiency: int = 2
    abilities: FrozenDict[str, int] = EMPTY
    trained: FrozenDict[str, int] = EMPTY
    """What a skill, a tool, or the save of an ability adds to the modifier."""
    proficiencies: tuple[str, ...] | None = None
    """Weapons and armour. None is all."""
    max_hp: int = 0
    hit_dice: FrozenDict[int, int] = EMPTY
    ac: int | None = None
    """A flat base, in which any armour is counted."""
    armor: Armor | None = None
    shield: bool = False
    speeds: FrozenDict[str, int] = EMPTY
    senses: FrozenDict[str, int] = EMPTY
    threshold: int = 0
    features: tuple[str | Data, ...] = ()
    weapons: FrozenDict[str, Weapon] = EMPTY
    traits: FrozenDict[str, FeatureData] = EMPTY
    multiattack: tuple[FrozenDict[str, int], ...] = ()
    actions: FrozenDict[str, Power] = EMPTY
    spells: FrozenDict[str, Known] = EMPTY
    slots: FrozenDict[int, int] = EMPTY
    pact_level: int = 0
    pact_slots: int = 0
    items: FrozenDict[str, Item] = EMPTY
    shield_magic: int | None = None
    unaltered: Data = EMPTY
    """What its `size` and `abilities` are, while an effect has them otherwise."""
    summoner: str = ""
    named_for: str = ""
    """Where the engine chose its id, the name that this begins with: `wolf` for `wolf-2`."""
    thing: str = ""
    """`section` of a wall, or `loose`: it is there only to be attacked, and takes no turn. Or
    `gone`: it has left the fight, and is kept only as the maker of areas that have stayed."""
    own_scores: FrozenDict[str, int] = EMPTY
    """What those of its `abilities` that items have raised would be without them."""
    edition: str = ""
    """That of its features and spells, where it is not the fight's."""
    memo: dict[Any, Any] = memo()

    def mod(self, ability: str) -> int:
        return self.abilities.get(ability, 10) // 2 - 5

    def proficient(self, *ids: str | None) -> bool:
        return self.proficiencies is None or not {*ids}.isdisjoint(self.proficiencies)

    @property
    def bulk(self) -> int:
        """The size as a number, for comparing."""
        return SIZES.index(self.size)

    @property
    def span(self) -> int:
        """The side of its space, in squares."""
        return _SPANS.get(self.size, 1)


_SPANS = {"large": 2, "huge": 3, "gargantuan": 4}
