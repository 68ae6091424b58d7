"""What the subclasses of the spellcasters have in common."""

from collections.abc import Iterator, Sequence
from typing import Any

import attrs

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.formats import Power, Spell, formula
from turnlog_engine.fifth.hooks.moments import Acted
from turnlog_engine.fifth.hooks.records import Injury, Part, PowerUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.basics import operations
from turnlog_engine.fifth.rules.economy import economy, slots
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal, Term
from turnlog_events.data import freeze
from turnlog_events.drafts import changed

ENDS_WITH_MAKER = (
    {"trigger": {"at": "changed", "whose": {"is": "source", "has": "incapacitated"}, "ends": True}},
    {"trigger": {"at": "died", "whose": {"is": "source"}, "ends": True}},
)
"""Traits that end an effect when its maker is incapacitated or dies."""


def spell_dc(me: Creature, ability: str) -> int:
    return 8 + me.sheet.proficiency + me.sheet.mod(ability)


def enact(
    t: Table,
    me: Creature,
    source: str,
    do: Sequence[Any],
    targets: Sequence[str],
    ability: str = "",
) -> None:
    """Do these operations as a magical feature of its own, which costs nothing more."""
    use = PowerUse(me.id, source, Power(magical=True), {"magical", f"source:{source}"})
    if ability:
        use.ability, use.values = (
            ability,
            {"mod": me.sheet.mod(ability), "dc": spell_dc(me, ability)},
        )
    operations.perform(t, use, freeze(do), targets)


def also(choice: Choice, name: str) -> Iterator[Choice]:
    """The choice, and a second name for it that is understood and not shown."""
    yield choice
    yield choice._replace(step={"use": name}, variants=())


def add_for_one(injury: Injury, source: str, amount: int, type_: str = "") -> None:
    """A bonus to damage that was rolled for several, which only this creature takes."""
    parts = injury.damage.parts
    terms = [Term(source, amount)]
    bonus = Part(type_ or parts[0].type, source, formula.fixed(amount), terms=terms)
    injury.damage = attrs.evolve(injury.damage, parts=[*parts, bonus])


def slot_level(use: PowerUse | None) -> int:
    """The level of a spell that is cast with a slot, and 0 for anything else."""
    return (
        use.level or 0
        if use and isinstance(use.power, Spell) and any(map(slots.is_slot, use.spends))
        else 0
    )


def spend_slot(me: Creature, use: PowerUse) -> None:
    """It costs the slot that the step names, or else its lowest."""
    lowest = next((level for level, left in slots.left(me).items() if left), 1)
    use.spends[slots.resource(me, use.values.setdefault("slot", lowest))] = 1


def deals(data: Any, *types: str) -> bool:
    """Whether a `do` list, at any depth, has damage of one of these types."""
    if isinstance(data, dict):
        texts = (data[key] for key in ("damage", "darts", "extra") if key in data)
        named = (word for text in texts if isinstance(text, str) for word in text.split())
        return not set(types).isdisjoint(named) or deals(tuple(data.values()), *types)
    return isinstance(data, tuple) and any(deals(each, *types) for each in data)


def newly_made(s: Situation, me: Creature, moment: Acted, mark: str) -> Iterator[Creature]:
    """The creatures that it has just brought, which do not yet bear `mark`."""
    if moment.user == me.id:
        mine = (each for each in s.living() if each.sheet.summoner == me.id)
        yield from (each for each in mine if each.effect(moment.action) and not each.effect(mark))


def offer_move(t: Table, who: str, source: str, *, beside: str = "") -> None:
    """A reaction to move its speed: to end `beside` that one, or else provoking nothing."""
    going: list[Any] = [{"move": "full"}]
    if not beside:
        going = [{"effect": [{"quality": "no-provoke"}]}, *going, {"end": source}]
    power = Power("reaction", point=True, do=freeze(going))

    def use_of(verb: Any) -> PowerUse:
        return PowerUse(who, source, power, point=verb.point)

    def objections(verb: Any) -> Iterator[Refusal]:
        s, me = t.state, t.state[who]
        yield from economy.objections(s, me, "reaction", source)
        for each in power.do:
            yield from s.book.operation(each).objections(s, use_of(verb))
        gap = grid.distance(s, changed(me, at=verb.point), s[beside]) if beside else None
        if gap and gap > 5:
            yield refuse("out-of-range", what=source, distance=gap, most=5)

    def take(verb: Any) -> None:
        economy.pay(t, who, "reaction", source)
        operations.perform(t, use_of(verb), power.do, (who,))

    t.offer(who, "may-move", [Choice(source, {"use": source}, take, objections)], who=who)
