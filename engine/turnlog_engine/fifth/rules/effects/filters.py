"""Whether a creature is one that a `Filter` means."""

import functools
from collections.abc import Callable, Iterator
from typing import Any

import attrs

from turnlog_engine.fifth.battlefield import grid, presence, terrain
from turnlog_engine.fifth.formats import Filter, formula
from turnlog_engine.fifth.formats.formula import Amount
from turnlog_engine.fifth.formats.glossary import CONDITIONS, SIZES
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.records import Damage, Injury, Part
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.basics import amounts
from turnlog_engine.fifth.rules.economy import resources
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.senses import other_senses, sight
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import EMPTY
from turnlog_events.drafts import changed

_FORMULAS = frozenset({"hp_at_most", "hp_above", "died_within"})
_WOODEN = ("club", "greatclub", "quarterstaff", "sling", "shortbow", "longbow", "net", "whip")


@attrs.define(eq=False, repr=False)
class Asker:
    """Who puts the question, and from within what effect."""

    s: Situation
    me: Creature
    effect: Effect | None = None
    values: amounts.Values = EMPTY

    @property
    def source(self) -> str:
        return self.effect.by if self.effect else self.me.id

    def number(self, text: str) -> int:
        return amounts.number(text, self.me, self.values)


def fits(wanted: Filter | None, who: str, asker: Asker) -> bool:
    if wanted is None:
        return True
    it = asker.s.creatures.get(who)
    return it is not None and unmet(wanted, it, asker) is None


def unmet(wanted: Filter | None, it: Creature, asker: Asker) -> str | None:
    """The first key of the filter that does not hold."""
    for key, holds in _tests_of(wanted.given) if wanted else ():
        value = getattr(wanted, key)
        if (not it.sheet.secret or _is_plain(key, value)) and not holds(value, it, asker):
            return key.rstrip("_").replace("_", "-")
    return None


@functools.lru_cache(maxsize=1024)
def _tests_of(keys: tuple[str, ...]) -> list[tuple[str, Callable[[Any, Creature, Asker], bool]]]:
    return [(key, holds) for key, holds in _TESTS.items() if key in keys]


def has_formula(wanted: Filter | None) -> bool:
    """Whether it may go by the asker's `values`."""
    return wanted is not None and not _FORMULAS.isdisjoint(wanted.given)


def surely_fits(wanted: Filter | None, who: str, asker: Asker) -> bool:
    """`fits`, but that a foe whose sheet is a secret is taken to fail what cannot be seen."""
    it = asker.s.creatures.get(who)
    asked = (
        ((key, getattr(wanted, key)) for key in _TESTS) if wanted and it and it.sheet.secret else ()
    )
    doubtful = any(value not in (None, ()) and not _is_plain(key, value) for key, value in asked)
    return not doubtful and fits(wanted, who, asker)


def may_fit(wanted: Filter | None, who: str, asker: Asker) -> bool:
    """`fits`, but that one of another side is taken to pass where that would tell a secret."""
    it = asker.s.creatures.get(who)
    if wanted is None or it is None or it.sheet.side == asker.me.sheet.side or is_open(wanted):
        return fits(wanted, who, asker)
    return all(
        holds(getattr(wanted, key), it, asker)
        for key, holds in _tests_of(wanted.given)
        if key in _DONE_OR_PLACED or _is_plain(key, getattr(wanted, key))
    )


def is_open(wanted: Filter) -> bool:
    """Whether it asks only what anyone can see."""
    return _PLAIN_TO_SEE.issuperset(wanted.given)


def _is_plain(key: str, value: Any) -> bool:
    of_conditions = key in ("has", "lacks") and all(name in CONDITIONS for name in value)
    return of_conditions or key in _PLAIN_TO_SEE


def objections(
    wanted: Filter | None, it: Creature, asker: Asker, source: str, rule: str
) -> Iterator[Refusal]:
    if wanted and (key := unmet(wanted, it, asker)):
        yield refuse(wanted.rule or rule, f"unmet-{key}", who=it.id, source=source)


def _is(relation: str, it: Creature, asker: Asker) -> bool:
    myself = it.id == asker.me.id
    if relation in ("me", "other"):
        return myself == (relation == "me")
    if relation in ("ally", "friend", "enemy"):
        fits = it.hostile(asker.me) == (relation == "enemy")
        return fits and (relation != "ally" if myself else presence.is_creature(it))
    is_source = it.id == asker.source
    if relation in ("source", "not-source"):
        return is_source == (relation == "source")
    on_its_side = not it.hostile(asker.s.creatures.get(asker.source, asker.me))
    return on_its_side and (relation == "source-side" or not is_source)


def _is_of(types: tuple[str, ...], it: Creature, asker: Asker) -> bool:
    return it.sheet.type in types or ("fey" in types and asker.s.is_(it, "fey"))


def _has(names: tuple[str, ...], it: Creature, asker: Asker) -> bool:
    own = asker.s.book.sources(it.kit)
    return any(name in own or name in it.sheet.actions for name in names)


def _has_mine(names: tuple[str, ...], it: Creature, asker: Asker) -> bool:
    mine = (effect for effect in it.effects if effect.by == asker.me.id)
    return any(name in names for effect in mine for name in (effect.name, *effect.conditions))


def _in_zone(it: Creature, asker: Asker) -> bool:
    zone = asker.effect and grid.zone_of(asker.s, asker.effect)
    return zone is not None and grid.in_zone(asker.s, zone, it)


def _faces_zone(it: Creature, asker: Asker) -> bool:
    cause = asker.effect and grid.zone_of(asker.s, asker.effect)
    at = cause.zone.at if cause and cause.zone and it.at else None
    return _in_zone(it, asker) or bool(at and not sight.obstacle(asker.s, it, grid.nobody_at(at)))


def _is_obscured(it: Creature, asker: Asker) -> bool:
    here = changed(grid.nobody_at((0, 0), it.height), id=it.id, at=it.at)
    return sight.obstacle(asker.s, it, here) == "obscured"


def _is_harmed(type_: str, it: Creature, asker: Asker) -> bool:
    injury = Injury(it.id, Damage("", "", {"magical"}, [Part(type_, "", Amount())]))
    for hook in asker.s.hooks(it, Feature.defences):
        hook(asker.s, it, injury)
    return type_ not in injury.immunities


_PLAIN_TO_SEE = {
    "is_",
    "largest",
    "smallest",
    "status",
    "has_mine",
    "lacks_mine",
    "within",
    "seen",
    "in_zone",
}
"""In a player's options, a foe is taken to pass the other tests."""
_DONE_OR_PLACED = {
    "ashore",
    "attacked",
    "beyond",
    "faces_zone",
    "height_at_most",
    "light",
    "moved",
    "near_source",
    "obscured",
}
"""No secret either, though a player's own state may hold too little to test them."""


def _is_not_immune(names: tuple[str, ...], it: Creature, asker: Asker) -> bool:
    coming = Effect("", it.id, asker.source, conditions=names)
    return effects.immunities(asker.s, it, coming).keys().isdisjoint(names)


def _bears_metal(it: Creature) -> bool:
    made = (each for each in it.sheet.weapons.values() if each.category in ("simple", "martial"))
    armored = it.sheet.armor and it.sheet.armor.metal
    return bool(armored) or any(each.item not in _WOODEN for each in made)


def _died_within(duration: str, it: Creature, asker: Asker) -> bool:
    count, rounds = formula.split_duration(duration)
    kept = (each.data.preserved for each in it.effects if each.data.preserved is not None)
    until = min(kept, default=asker.s.clock)
    return it.dead and until - it.status_since <= asker.number(count) * rounds


def _is_near_source(feet: int, it: Creature, asker: Asker) -> bool:
    source = grid.source_of(asker.s, asker.effect) if asker.effect else None
    return source is not None and grid.within(asker.s, source, it, feet)


_TESTS: dict[str, Callable[[Any, Creature, Asker], bool]] = {
    "is_": _is,
    "types": lambda types, it, asker: _is_of(types, it, asker),
    "not_types": lambda types, it, asker: not _is_of(types, it, asker),
    "largest": lambda size, it, asker: it.sheet.bulk <= SIZES.index(size),
    "smallest": lambda size, it, asker: it.sheet.bulk >= SIZES.index(size),
    "status": lambda statuses, it, asker: it.status in statuses,
    "has": lambda names, it, asker: _has(names, it, asker),
    "lacks": lambda names, it, asker: not _has(names, it, asker),
    "has_mine": _has_mine,
    "lacks_mine": lambda names, it, asker: not _has_mine(names, it, asker),
    "armor": lambda kinds, it, asker: (
        (it.sheet.armor.category if it.sheet.armor else "none") in kinds
    ),
    "metal": lambda wanted, it, asker: bool(it.sheet.armor and it.sheet.armor.metal) == wanted,
    "shield": lambda wanted, it, asker: it.sheet.shield == wanted,
    "within": lambda feet, it, asker: presence.within(asker.s, asker.me, it, feet),
    "hp_at_most": lambda most, it, asker: it.hp <= asker.number(most),
    "hp_above": lambda least, it, asker: it.hp > asker.number(least),
    "wounded": lambda wanted, it, asker: (it.hp < it.max_hp) == wanted,
    "ashore": lambda wanted, it, asker: terrain.is_ashore(asker.s, it) == wanted,
    "bloodied": lambda wanted, it, asker: it.bloodied == wanted,
    "int_above": lambda score, it, asker: it.sheet.abilities.get("int", 10) > score,
    "moved": lambda wanted, it, asker: (
        (asker.s.turn.who == it.id and asker.s.turn.moved > 0) == wanted
    ),
    "sees_me": lambda wanted, it, asker: it.sees(asker.me) == wanted,
    "seen": lambda wanted, it, asker: asker.me.sees(it) == wanted,
    "notices_me": lambda wanted, it, asker: (
        (it.aware and (it.sees(asker.me) or other_senses.hears(asker.s, it, asker.me))) == wanted
    ),
    "hears_me": lambda wanted, it, asker: other_senses.hears(asker.s, it, asker.me) == wanted,
    "aware_of_me": lambda wanted, it, asker: (
        (it.aware and it.knows(asker.me.id) != "unknown") == wanted
    ),
    "light": lambda lights, it, asker: sight.light_on(asker.s, it) in lights,
    "concentrating": lambda wanted, it, asker: bool(it.concentration) == wanted,
    "harmed_by": _is_harmed,
    "beyond": lambda feet, it, asker: not presence.within(asker.s, asker.me, it, feet),
    "height_at_most": lambda feet, it, asker: it.height <= feet,
    "int_at_most": lambda score, it, asker: it.sheet.abilities.get("int", 10) <= score,
    "monsters": lambda ids, it, asker: it.sheet.monster in ids,
    "lacks_senses": lambda names, it, asker: sight.senses_reaching(
        asker.s, it, asker.me
    ).isdisjoint(names),
    "bears_metal": lambda wanted, it, asker: _bears_metal(it) == wanted,
    "not_immune": _is_not_immune,
    "died_within": _died_within,
    "has_left": lambda id_, it, asker: resources.left(asker.s, it, id_) > 0,
    "attacked": lambda wanted, it, asker: (
        any(each.who == it.id and each.with_ for each in asker.s.turn.spent) == wanted
    ),
    "obscured": lambda wanted, it, asker: _is_obscured(it, asker) == wanted,
    "faces_zone": lambda wanted, it, asker: _faces_zone(it, asker) == wanted,
    "near_source": _is_near_source,
    "in_zone": lambda wanted, it, asker: _in_zone(it, asker) == wanted,
}
