"""From a description's weapons, armour, shield and items to what a sheet holds of them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import attrs

from turnlog_engine.fifth.formats import Armor, Carried, Description, Item, Shield, Weapon, Worn
from turnlog_engine.fifth.glossary import ABILITIES, UNARMED
from turnlog_engine.fifth.library import Library
from turnlog_events.data import FrozenDict
from turnlog_events.errors import BadInput
from turnlog_events.shapes import fields_of, read, write

_FIST = Weapon("1 bludgeoning", UNARMED)  # type: ignore[arg-type]
Items = dict[str, Item]


class Gear(NamedTuple):
    weapons: FrozenDict[str, Weapon]
    armor: Armor | None
    shield_magic: int | None
    items: FrozenDict[str, Item]


def gear(given: Description, library: Library) -> Gear:
    """A magic weapon, armour or shield is among the items too, which hold its other powers."""
    items = _items(given, library)
    weapons = _weapons(given, items, library)
    try:
        armor = _armor(given.armor, items, library) if given.armor else None
    except BadInput as error:
        raise error.inside("armor") from None
    magic = _shield(given.shield, items, library) if isinstance(given.shield, Shield) else None
    return Gear(FrozenDict(weapons), armor, magic, FrozenDict(items))


def scores(given: Description, gear: Gear) -> FrozenDict[str, int]:
    found = dict.fromkeys(ABILITIES, 10) | {str(k): v for k, v in given.abilities.items()}
    for item in gear.items.values():
        found |= {name: max(score, found[name]) for name, score in item.scores.items()}
    return FrozenDict(found)


def _items(given: Description, library: Library) -> Items:
    items: Items = {}
    for index, written in enumerate(given.items):
        try:
            id_, item = _item(written, library)
            items[id_] = _pooled(id_, items[id_], item) if id_ in items else item
        except BadInput as error:
            raise error.inside("items", index) from None
    return items


def _item(written: Item, library: Library) -> tuple[str, Item]:
    id_ = written.id or written.item
    if id_ is None:
        raise BadInput("an item needs an id")
    own = written.casts or written.costs or written.actions or written.traits or written.scores
    # What holds spells is always written with `casts`, so these do not make it one's own.
    holder = id_ in library.ids("items") and library.get("items", id_).holds
    known = written.item or (None if own and not holder else library.names.resolve("item", id_))
    item = written
    if known:
        id_ = id_ if written.item else known
        values = ((field, getattr(written, field.name)) for field in fields_of(Item))
        stated = {field.name: value for field, value in values if value != field.default}
        item = attrs.evolve(_renamed(library.get("items", known), known, id_), **stated)
    if item.armor or item.shield:
        raise BadInput(f"{id_} is worn: write it under {'shield' if item.shield else 'armor'}")
    if item.holds and not item.casts:
        raise BadInput(f"{id_} needs its spells: write {{item: {known or id_}, casts: [SPELL]}}")
    return id_, _complete(item)


def _complete(item: Item) -> Item:
    priced = (spell for spell in item.costs if spell not in item.casts)
    return attrs.evolve(item, casts=(*item.casts, *priced))


def _renamed(item: Item, known: str, id_: str) -> Item:
    """Its own action and its charges go by the id that it is given."""

    def renamed(data: Any) -> Any:
        if isinstance(data, Mapping):
            return {id_ if key == known else key: renamed(each) for key, each in data.items()}
        if isinstance(data, tuple):
            return [renamed(each) for each in data]
        return data.replace(f"source:{known}", f"source:{id_}") if isinstance(data, str) else data

    return item if id_ == known else read(Item, renamed(write(item)))


def _pooled(id_: str, first: Item, second: Item) -> Item:
    """Potions and scrolls of one kind are counted together."""
    unlike = {"id": None, "item": None, "charges": None} | ({"casts": ()} if first.holds else {})
    one, other = (attrs.evolve(each, **unlike) for each in (first, second))  # type: ignore[arg-type]
    if one != other or first.regains or (first.charges is None) != (second.charges is None):
        raise BadInput(f"two items are called {id_}: write one as {{item: {id_}, id: ANOTHER}}")
    if first.holds:
        return attrs.evolve(first, casts=first.casts + second.casts)
    if first.charges is None:
        return first
    return attrs.evolve(first, charges=first.charges + (second.charges or 0))


def _weapons(given: Description, items: Items, library: Library) -> dict[str, Weapon]:
    weapons = {UNARMED: _FIST}
    weapons |= {id_: _printed(id_, attack, library) for id_, attack in given.attacks.items()}
    listed: set[str] = set()
    for index, carried in enumerate(given.weapons):
        try:
            id_ = carried.id or carried.enchantment or carried.item
            printed = id_ in given.attacks and weapons[id_].item == carried.item
            base = weapons[id_] if printed and id_ not in listed else None
            weapon = _carried(carried, base, items, library)
            if id_ in listed:
                if attrs.evolve(weapons[id_], count=weapon.count) != weapon:
                    raise BadInput(f"two different weapons are called {id_}: give one an id")
                weapon = attrs.evolve(weapon, count=weapons[id_].count + 1)
        except BadInput as error:
            raise error.inside("weapons", index) from None
        weapons[id_] = weapon
        listed.add(id_)
    wielded = {each.enchantment for each in weapons.values()}
    for id_, item in items.items():
        if item.weapon and id_ not in wielded:
            weapons[id_] = _enchanted(id_, item, None, library)
    return weapons


def _printed(id_: str, attack: Weapon, library: Library) -> Weapon:
    item = attack.item or (id_ if id_ in library.ids("weapons") else None)
    if not item or attack.category != "natural":
        return attack
    common: Weapon = library.get("weapons", item)
    properties = attack.properties or tuple(p for p in common.properties if p != "loading")
    return attrs.evolve(attack, item=item, category=common.category, properties=properties)


def _carried(carried: Carried, printed: Weapon | None, items: Items, library: Library) -> Weapon:
    common, magical = _parts(carried.item, carried.enchantment, "weapons", library)
    if magical:
        weapon = _enchanted(magical, _take(magical, items, library), common, library)
    else:
        weapon = printed or library.get("weapons", carried.item)
    return attrs.evolve(
        weapon,
        item=weapon.item or carried.item,
        magic=weapon.magic if carried.magic is None else carried.magic,
        silvered=weapon.silvered or carried.silvered,
        extra=carried.extra or weapon.extra,
    )


def _enchanted(id_: str, item: Item, common: str | None, library: Library) -> Weapon:
    made = item.weapon
    if made is None:
        raise BadInput(f"{id_} is not a weapon: write it under {_place(item)}")
    common = common or next(iter(made.fits), "longsword")
    base: Weapon = library.get("weapons", common)
    _check_fit(id_, made.fits, base.item or common)
    return attrs.evolve(
        base,
        item=base.item or common,
        enchantment=id_,
        magic=item.magic or base.magic or 0,
        damage=made.damage or base.damage,
        versatile=made.versatile or base.versatile,
        properties=base.properties + made.properties,
        range=made.range or base.range,
        on_hit=base.on_hit + made.on_hit,
        traits=base.traits + made.traits,
    )


def _armor(written: str | Worn, items: Items, library: Library) -> Armor:
    worn = Worn(written) if isinstance(written, str) else written
    common, magical = _parts(worn.item, worn.enchantment, "armor", library)
    if magical is None:
        armor: Armor = library.get("armor", worn.item)
    else:
        item = _take(magical, items, library)
        if item.armor is None:
            raise BadInput(f"{magical} is not armour: write it under {_place(item)}")
        if common is None and len(item.armor.fits) != 1:
            raise BadInput(f"say which armour it is, as in {{item: plate, enchantment: {magical}}}")
        common = common or item.armor.fits[0]
        _check_fit(magical, item.armor.fits, common)
        armor = attrs.evolve(library.get("armor", common), magic=item.magic or 0)
        armor = attrs.evolve(armor, strength=0, noisy=False) if item.armor.supple else armor
    return armor if worn.magic is None else attrs.evolve(armor, magic=worn.magic)


def _shield(shield: Shield, items: Items, library: Library) -> int | None:
    if shield.item is None:
        return shield.magic
    item = _take(shield.item, items, library)
    if not item.shield:
        raise BadInput(f"{shield.item} is not a shield: write it under {_place(item)}", "shield")
    return (item.magic or 0) if shield.magic is None else shield.magic


def _parts(
    item: str, enchantment: str | None, kind: str, library: Library
) -> tuple[str | None, str | None]:
    """The common thing and the magic item that were named. Either may be left out."""
    if item in library.ids(kind):
        return item, enchantment
    if enchantment:
        raise BadInput(f"{item} is a magic item already, and takes no enchantment", "enchantment")
    return None, item


def _take(id_: str, items: Items, library: Library) -> Item:
    """Where it is written under `items` as well, that says what it is like."""
    return items.setdefault(id_, _complete(library.get("items", id_)))


def _check_fit(id_: str, fits: tuple[str, ...], common: str) -> None:
    if fits and common not in fits:
        raise BadInput(f"{id_} cannot be {common}: it is one of {', '.join(fits)}")


def _place(item: Item) -> str:
    places = {"weapons": item.weapon, "armor": item.armor, "shield": item.shield}
    return next((key for key, fits in places.items() if fits), "items")
