"""A legendary option, and the declarations that mean it."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import attrs
from attrs import frozen

from turnlog_engine.fifth.editions.srd_2014.features.monsters._as_casting import as_casting
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.formats.glossary import Count, Do, Id, SlotLevel, SpellId
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.magic import casting, powers
from turnlog_engine.fifth.steps import candidates
from turnlog_engine.fifth.steps.attack import MakeAttack
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal

_MOST_LISTED = 12


@frozen(kw_only=True)
class Option(Power):
    """A power of its own; or leave to make an `attack`, to `use` an action, or to `cast`."""

    cost: Count = 1
    attack: tuple[Id, ...] = ()
    use: tuple[Id, ...] = ()
    cast: SlotLevel | None = None
    """The highest level of spell that it allows."""
    spell: SpellId | None = None
    """The one spell that it casts."""
    after: Do = ()
    """Done after that spell, which then has this option's `range`, `point` and `only`."""
    once: bool = False
    """Whether it cannot be taken again until its own next turn begins."""


class Way(NamedTuple):
    key: str
    """`with`, `use` or `cast`."""
    name: str
    hindrances: Callable[[Any, Situation], Iterable[Refusal]] = lambda verb, s: verb.hindrances(s)
    act: Callable[[Any, Table], None] = lambda verb, t: verb.act(t)
    power: Power | None = None


def ways(s: Situation, me: Creature, id_: str, option: Option) -> Iterator[Way]:
    for weapon in option.attack:
        yield Way("with", weapon)
    for action in (*option.use, *((id_,) if option.do else ())):
        if found := s.book.actions(s, me).get(action):
            yield Way("use", action, power=found[0])
    for name in s.book.spells(s, me) if option.cast is not None else ():
        spell = s.library(me).spell(name)
        if spell.level <= (option.cast or 0) and spell.time in ("action", "bonus"):
            yield _casting(name, option, spell)
    if option.spell:
        way = _casting(option.spell, option, s.library(me).spell(option.spell))
        yield way
        yield _cast_by_name(id_, way)
    if option.attack and id_ not in option.use and not option.do:
        yield _attack_by_name(id_, option.attack)
    if option.cast is not None:
        unnamed = refuse("not-available", "name-the-spell", final=True, what=id_)
        yield Way("use", id_, lambda verb, s: [unnamed])


def spellings(
    s: Situation, me: Creature, way: Way
) -> Iterator[tuple[dict[str, str], list[dict[str, Any]]]]:
    """Each answer that means it, with the variants to offer. Some are only understood."""
    foes = [e.id for e in s.living() if e.hostile(me) and me.knows(e.id) != "unknown"]
    if way.key == "with":
        for who in s.creatures:
            yield {"attack": who, "with": way.name}, [{}] if who in foes else []
    else:
        yield {way.key: way.name}, _aims(s, me, way.power, foes) if way.power else []


def _aims(s: Situation, me: Creature, power: Power, foes: list[str]) -> list[dict[str, Any]]:
    aims = candidates.aims(s, me, power, foes)
    if "targets" in aims and any(s.book.operation(each).harmful for each in power.do):
        aims["targets"] = [foes] if power.area else [[who] for who in foes]
    found = [dict(zip(aims, way, strict=True)) for way in itertools.product(*aims.values())]
    return found[:: len(found) // _MOST_LISTED + 1] if "point" in aims else found


def _casting(name: str, option: Option, spell: Power) -> Way:
    def planned(verb: Any, s: Situation) -> tuple[PowerUse, list[Refusal]]:
        use, refusals = casting.plan(s, verb)
        use.time = "free"
        if option.after:
            aim: dict[str, Any] = {key: getattr(option, key) for key in ("range", "point", "only")}
            use.power = attrs.evolve(use.power, do=use.power.do + option.after, **aim)
        return use, refusals

    def hindrances(verb: Any, s: Situation) -> Iterator[Refusal]:
        use, refusals = planned(verb, s)
        yield from refusals
        yield from casting.casting_objections(s, use)
        yield from powers.aim_objections(s, use)

    def act(verb: Any, t: Table) -> None:
        casting.cast(t, planned(verb, t.state)[0])

    return Way("cast", name, hindrances, act, spell)


def _cast_by_name(id_: str, way: Way) -> Way:
    """`use: fiery-rays`, for `cast: scorching-ray`."""
    return Way(
        "use",
        id_,
        lambda verb, s: way.hindrances(as_casting(verb, way.name), s),
        lambda verb, t: way.act(as_casting(verb, way.name), t),
    )


def _attack_by_name(id_: str, allowed: tuple[str, ...]) -> Way:
    """`use: tail-attack` with a target, for `attack` with `with: tail`."""

    def strike(verb: Any) -> MakeAttack:
        weapon = verb.with_ or allowed[0]
        return MakeAttack(verb.by, verb.targets[0], weapon, roll=verb.roll, cover=verb.cover)

    def hindrances(verb: Any, s: Situation) -> Iterable[Refusal]:
        if len(verb.targets or ()) != 1:
            return [refuse("no-target", "needs-aim", final=True, what=id_)]
        if verb.with_ not in (None, *allowed):
            return [refuse("not-available", final=True, who=verb.by, what=verb.with_)]
        return strike(verb).hindrances(s)

    return Way("use", id_, hindrances, lambda verb, t: strike(verb).act(t))
