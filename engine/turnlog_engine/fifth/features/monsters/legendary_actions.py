"""Legendary actions."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Any

import attrs

from turnlog_engine.fifth import candidates
from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.formats import Power, Trigger
from turnlog_engine.fifth.glossary import Count, Id, SlotLevel
from turnlog_engine.fifth.records import Intent, Moment, Resource, Run
from turnlog_engine.fifth.rules import casting, economy, moments, powers, resources
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.fifth.verbs.attack import MakeAttack
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import FrozenDict
from turnlog_events.records import frozen

_POOL = "legendary-actions"
_MOST_LISTED = 12


@frozen(kw_only=True)
class Option(Power):
    """A power of its own; or leave to make an `attack`, to `use` an action, or to `cast`."""

    cost: Count = 1
    attack: tuple[Id, ...] = ()
    use: tuple[Id, ...] = ()
    cast: SlotLevel | None = None
    """The highest level of spell that it allows."""


@settings
class LegendaryActions(Feature):
    """As another's turn ends it may take one option. Its points come back as its own begins."""

    moments = ("between-turns",)
    options: FrozenDict[Id, Option]
    count: Count = 3

    def resources(self, s: State, me: Creature) -> Iterator[Resource]:
        yield Resource(_POOL, self.count, "turn")

    def actions(self, s: State, me: Creature) -> Iterator[tuple[str, Power]]:
        for id_, option in self.options.items():
            if option.do:
                yield id_, attrs.evolve(option, time="free", trigger=(Trigger(self.moments[0]),))

    def bars(self, s: State, me: Creature, intent: Intent) -> Iterator[Refusal]:
        option = self.options.get(intent.on) if intent.what == "free" else None
        if option and not option.do and intent.on not in (*option.attack, *option.use):
            yield refuse("not-available", "is-legendary", what=intent.on)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        # One offer, and not one for each choice: a second answer waits for the next turn's end.
        if moment.who != me.id and not me.dead:
            choices = [
                _paid_for(t, me, choice._replace(name=id_), option.cost)
                for id_, option in self.options.items()
                for choice in _choices(t, me, id_, option)
            ]
            seen = me.knows(moment.who) != "unknown"
            t.offer(me.id, moment.name, choices, who=moment.who if seen else moments.SOMEONE)


def _paid_for(t: Table, me: Creature, choice: Choice, cost: int) -> Choice:
    def objections(verb: Any) -> Iterator[Refusal]:
        if me.incapacitated:
            yield refuse("incapacitated", who=me.id)
        yield from economy.barred(t.state, me, Intent("action", choice.name))
        yield from resources.objections(t.state, me, {_POOL: cost})
        yield from choice.objections(verb)

    def take(verb: Any) -> None:
        resources.spend(t, me.id, {_POOL: cost})
        choice.take(verb)

    return choice._replace(take=take, objections=objections)


def _choices(t: Table, me: Creature, id_: str, option: Option) -> Iterator[Choice]:
    """The first spelling of a thing is offered. Others are only understood."""
    s = t.state
    known = [e.id for e in s.living() if e.id != me.id and me.knows(e.id) != "unknown"]
    foes = [who for who in known if s[who].hostile(me)]
    for weapon in option.attack:
        for who in s.creatures:
            strike = _deed(t, {"attack": who, "with": weapon})
            yield strike if who in foes else strike._replace(variants=())
    for action in (*option.use, *((id_,) if option.do else ())):
        if found := s.book.actions(s, me).get(action):
            yield _deed(t, {"use": action})._replace(variants=_ways(s, me, found[0], foes))
    for name in s.book.spells(s, me) if option.cast is not None else ():
        spell = s.book.library.spell(name)
        if spell.level <= (option.cast or 0) and spell.time in ("action", "bonus"):
            yield _spell(t, name)._replace(variants=_ways(s, me, spell, foes))
    if option.attack and id_ not in option.use:
        yield _attack_by_name(t, id_, option.attack)
    if option.cast is not None:
        unnamed = refuse("not-available", "name-the-spell", final=True, what=id_)
        yield Choice("", {"use": id_}, lambda verb: None, lambda verb: [unnamed], ())


def _ways(s: State, me: Creature, power: Power, foes: list[str]) -> list[dict[str, Any]]:
    aims = candidates.aims(s, me, power, foes)
    if "targets" in aims and any(s.book.operation(each).harmful for each in power.do):
        aims["targets"] = [foes] if power.area else [[who] for who in foes]
    ways = [dict(zip(aims, way, strict=True)) for way in itertools.product(*aims.values())]
    return ways[:: len(ways) // _MOST_LISTED + 1] if "point" in aims else ways


def _deed(t: Table, step: dict[str, str]) -> Choice:
    return Choice("", step, lambda verb: verb.act(t), lambda verb: verb.hindrances(t.state))


def _spell(t: Table, name: str) -> Choice:
    def planned(verb: Any) -> tuple[Run, list[Refusal]]:
        run, refusals = casting.plan(t.state, verb)
        run.time = "free"
        return run, refusals

    def objections(verb: Any) -> Iterator[Refusal]:
        run, refusals = planned(verb)
        yield from refusals
        yield from casting.casting_objections(t.state, run)
        yield from powers.aim_objections(t.state, run)

    return Choice("", {"cast": name}, lambda verb: casting.cast(t, planned(verb)[0]), objections)


def _attack_by_name(t: Table, id_: str, allowed: tuple[str, ...]) -> Choice:
    """`use: tail-attack` with a target, for `attack` with `with: tail`."""

    def strike(verb: Any) -> MakeAttack:
        weapon = verb.with_ or allowed[0]
        return MakeAttack(verb.by, verb.targets[0], weapon, roll=verb.roll, cover=verb.cover)

    def objections(verb: Any) -> Iterable[Refusal]:
        if len(verb.targets or ()) != 1:
            return [refuse("no-target", "needs-aim", final=True, what=id_)]
        if verb.with_ not in (None, *allowed):
            return [refuse("not-available", final=True, who=verb.by, what=verb.with_)]
        return strike(verb).hindrances(t.state)

    return Choice("", {"use": id_}, lambda verb: strike(verb).act(t), objections, ())
