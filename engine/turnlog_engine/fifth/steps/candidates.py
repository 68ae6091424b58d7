"""The declarations that a combatant has. Which of them are legal is for the verbs to say."""

import functools
import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.formats import Power, Spell
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.attacks import weapons
from turnlog_engine.fifth.rules.economy import economy, slots
from turnlog_engine.fifth.rules.flow import common_actions
from turnlog_engine.fifth.rules.magic import actions, aiming, item_spells
from turnlog_engine.fifth.rules.movement import burrowing, destinations, jumping, movement, riding
from turnlog_engine.kernel.ruleset import Candidate
from turnlog_events.data import FrozenDict

Choices = dict[str, Sequence[Any]]
_MOST_HEIGHTS = 24
_AIMED = ("help", "stabilize", "influence")
_DODGE = FrozenDict({"do": "dodge"})


def of(s: Situation, me: Creature, kind: str | None = None) -> Iterator[Candidate]:
    """All of them, or those whose verb is `kind`."""
    others = [each.id for each in s.living() if each is not me and me.knows(each.id) != "unknown"]
    if kind in (None, "attack"):
        yield from _attacks(s, me, others + [each.id for each in s.things()])
    if kind in (None, "grapple"):
        yield Candidate({}, {"grapple": others})
    if kind in (None, "shove"):
        yield Candidate({}, {"shove": others, "effect": ("prone", "push")}, alike=("effect",))
    if kind in (None, "cast"):
        yield from _spells(s, me, others)
    if kind in (None, "use"):
        yield from _actions(s, me, others)
    if kind in (None, "move"):
        yield from _moves(s, movement.mover(s, me))
    for verb in ("open", "close") if s.board.doors else ():
        if kind in (None, verb) and (doors := _doors(s, me, is_open=verb == "close")):
            yield Candidate({}, {verb: doors})
    if kind in (None, "mount") and (mounts := _mounts(s, me, others)):
        yield Candidate({}, {"mount": mounts, "independent": [False, True]})
    if kind in (None, "do"):
        yield from _common(s, me, others)
    if kind in (None, "ready"):
        foes_first = sorted(others, key=lambda who: not s[who].hostile(me))
        weapon = weapons.default(s, me)
        strikes = [FrozenDict({"attack": who, "with": weapon}) for who in foes_first]
        yield Candidate({}, {"ready": [*strikes, _DODGE]})
    if kind in (None, "do"):
        yield _doing("end-turn")
    if kind in (None, "dismiss") and me.concentration:
        yield Candidate({"dismiss": me.concentration})


def _attacks(s: Situation, me: Creature, others: list[str]) -> Iterator[Candidate]:
    routines = _in_routines(s, me)
    by_bonus = {name for use in economy.bonus_uses(s, me) for name in use.weapons}
    optional = weapons.optional(s, me, "attack")
    using = [(name,) for name, each in optional.items() if not each.changes_reach]
    choices: Choices = {"attack": others, "using": [(), *using]} if using else {"attack": others}
    # With other targets in reach, it is a declaration of its own.
    apart = [name for name, each in optional.items() if each.changes_reach]
    for id_, weapon in s.book.weapons(s, me).items():
        ways: list[dict[str, Any]] = [{}]
        ways += [{"as": "multiattack"}] if id_ in routines else []
        ways += [{"as": "off-hand"}] if weapons.pairs(s, me, weapon) else []
        ways += [{"as": "bonus"}] if id_ in by_bonus else []
        grips: list[dict[str, Any]] = [{}]
        grips += [{"thrown": True}] if weapon.range and not weapon.ranged else []
        grips += [{"two_handed": True}] if weapon.versatile else []
        for way, grip in itertools.product(ways, grips):
            step = {"with": id_, **way, **grip}
            yield Candidate(step, choices)
            for name in apart:
                yield Candidate({**step, "using": [name]}, {"attack": others})


def _in_routines(s: Situation, me: Creature) -> set[str]:
    return {name for each in economy.routines(s, me) for key in each for name in key.split("|")}


def _spells(s: Situation, me: Creature, others: list[str]) -> Iterator[Candidate]:
    having, library = s.book.spells(s, me), s.library(me)
    using = list(weapons.optional(s, me, "cast")) if having else []
    levels = slots.levels(me, 1) if having else []
    for id_, known in having.items():
        spell = library.spell(id_)
        choices = aims(s, me, spell, others)
        if spell.level and known.uses is None:
            choices["slot"] = [level for level in levels if level >= spell.level] or [spell.level]
        if aiming.wields(spell):
            choices["with"] = list(s.book.weapons(s, me))
        yield from _by_shape(spell, Candidate({"cast": id_}, choices))
        # Metamagic changes what else is legal, so each is a declaration of its own.
        for name in () if spell.trigger else using:
            yield from _by_shape(spell, Candidate({"cast": id_, "using": [name]}, choices))
    for name, item in me.sheet.items.items():
        for id_ in dict.fromkeys(item.casts):
            spell = item_spells.altered(library.spell(id_), item, id_)
            choices, charged = aims(s, me, spell, others), item_spells.levels(spell, item, id_)
            choices |= {"slot": list(charged)} if charged[1:] else {}
            yield from _by_shape(
                library.spell(id_), Candidate({"cast": id_, "from": name}, choices)
            )


def _by_shape(spell: Spell, candidate: Candidate) -> list[Candidate]:
    """An area reaches past a spell's range, so a choice that gives one is declared apart."""
    if spell.area or not spell.areas:
        return [candidate]
    choices = candidate.choices
    return [
        candidate._replace(choices={**choices, "choice": named})
        for shaped in (False, True)
        if (named := [each for each in choices["choice"] if (each in spell.areas) == shaped])
    ]


def _actions(s: Situation, me: Creature, others: list[str]) -> Iterator[Candidate]:
    for id_, (power, _) in s.book.actions(s, me).items():
        choices = aims(s, me, power, others)
        if power.amount_up_to:
            choices["amount"] = list(range(1, power.amount_up_to + 1))
        yield Candidate({"use": id_}, choices)
        if id_ in _in_routines(s, me):
            yield Candidate({"use": id_, "as": "multiattack"}, choices)
        if actions.is_object(me, id_, power) and actions.has_quick_hands(s, me):
            yield Candidate({"use": id_, "as": "bonus"}, choices)


def aims(s: Situation, me: Creature, power: Power, others: list[str]) -> Choices:
    """One target at a time, and for an area the corner of each creature: examples, not all."""
    named = (power.creature, *power.choices) if power.creature else power.choices
    choices: Choices = {"choice": named} if named else {}
    around = power.range == "self" and (power.area is None or (power.area.sphere and me.at))
    if (
        (around and not (me.at and power.point))
        or power.everyone
        or any(each.finds_place for each in s.book.operations(power.do))
    ):
        return choices
    if me.at and power.point and not power.remote:
        beside = grid.footprint((me.at[0] - 2, me.at[1] - 2), 4 + me.sheet.span)
        return choices | {"point": beside}
    if me.at and power.area and (corners := [at for who in others if (at := s[who].at)]):
        return choices | {"point": list(dict.fromkeys(corners))}
    targets = [*others, me.id]
    if power.only and "dead" in power.only.status:
        targets += [each.id for each in s.creatures.values() if each.dead]
    if any("attack" in each for each in power.do):
        targets += [each.id for each in s.things()]
    return choices | {"targets": list(zip(targets))}


def _moves(s: Situation, me: Creature) -> Iterator[Candidate]:
    usual = movement.mode_here(s, me)
    yield _move(s, me, usual, {})
    if me.speeds.get(burrowing.MODE) and usual != burrowing.MODE:
        yield _move(s, me, burrowing.MODE, {"mode": burrowing.MODE})
    board = s.board
    if me.at is None or not s.has_turn(me.id):
        return
    if (board.pits or board.water or board.obstacles) and not board.underwater:
        reach = min(jumping.farthest(s, me), movement.feet_left(s, me, movement.JUMP)) // 5
        around = grid.footprint((me.at[0] - reach, me.at[1] - reach), 2 * reach + 1)
        firm = (at for at in around if at != me.at and board.floor_at(at) >= min(me.height, 0))
        if landings := list(filter(grid.on_map, firm)):
            yield Candidate({"mode": movement.JUMP}, {"move": landings})
    if heights := list(range(me.height + 5, 0, 5)[:_MOST_HEIGHTS]):
        yield Candidate({"move": me.at, "mode": "climb"}, {"height": heights})


def _move(s: Situation, me: Creature, mode: str, step: dict[str, str]) -> Candidate:
    left = movement.most_feet(s, me, mode) if s.has_turn(me.id) else 0
    if me.at is None:
        return Candidate(step, {"move": list(range(5, left + 1, 5)) or [5]})
    squares = destinations.listed(s, me, mode, left)
    squares += destinations.out_of_pit(s, me, mode, left) if me.height < 0 else []
    return Candidate(step, {"move": squares or [(me.at[0] + 1, me.at[1])]}, ("move",))


def _doors(s: Situation, me: Creature, *, is_open: bool) -> list[str]:
    known = s.board.known_to(frozenset([me.sheet.side])).doors
    return [id_ for id_, e in known.items() if e.open == is_open and grid.touches(s, me, e.between)]


def _mounts(s: Situation, me: Creature, others: list[str]) -> list[str]:
    bulk = me.sheet.bulk
    larger = [e for e in map(s.creatures.__getitem__, others) if e.sheet.bulk > bulk]
    return [e.id for e in larger if not e.hostile(me) and not any(riding.unfit(s, me, e))]


def _common(s: Situation, me: Creature, others: list[str]) -> Iterator[Candidate]:
    by_bonus = {use.action for use in economy.bonus_uses(s, me)}
    aimed: Choices = {"targets": list(zip(others))}
    for action in s.rule(common_actions.Repertoire).actions:
        each = Candidate({"do": action}, aimed) if action in _AIMED else _doing(action)
        yield each
        if action in by_bonus:
            yield Candidate({"do": action, "as": "bonus"}, each.choices)
    yield _doing("stand" if "prone" in me.conditions else "drop-prone")
    if me.kit.mount:
        yield Candidate({"do": "dismount"}, {"at": riding.landings(s, me)} if me.at else {})
    if s.book.options.facing:
        yield Candidate({"do": "face"}, {"facing": list(grid.HEADINGS)})
    if me.effect("readied"):
        yield _doing("release")


@functools.cache
def _doing(action: str) -> Candidate:
    return Candidate(FrozenDict({"do": action}))
