"""The best form that a power can give, judged by the form's attacks and hit points."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import attrs

from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.sheet import Sheet
from turnlog_engine.fifth.model.state import Creature, Kit
from turnlog_engine.fifth.rules.attacks import weapons
from turnlog_engine.fifth.rules.magic import actions, casting
from turnlog_engine.fifth.rules.magic.requests import CastRequest, UseRequest
from turnlog_engine.fifth.sheets.building import challenge
from turnlog_engine.fifth.tactics.appraising import ROUNDS, Appraiser, apart
from turnlog_engine.fifth.vocabulary.operations.creatures import _kinds
from turnlog_engine.fifth.vocabulary.operations.creatures.form import Transform

_LEAST_SPEED = 20
_MOST_PRICED = 6
_SPARE_HIT_POINT = 0.3
"""What a further hit point is worth to one who is in no danger yet."""
_NEEDED_HIT_POINT = 0.5


class Shape(NamedTuple):
    choice: str
    turn: float
    """What the form's attacks are worth in a turn."""
    hp: int
    """Those that it gives beyond its bearer's own."""
    least_level: float
    """That of the weakest one who can be given it."""

    def gain(self, own_turn: float, *, in_danger: bool = False) -> float:
        hit_point = _NEEDED_HIT_POINT if in_danger else _SPARE_HIT_POINT
        return (self.turn - own_turn) * ROUNDS + self.hp * hit_point


def level_of(sheet: Sheet) -> float:
    return float(sheet.level or challenge(sheet.cr))


def best(s: Situation, me: Creature, step: Mapping[str, Any]) -> Iterator[tuple[Shape, PowerUse]]:
    """One for each price that a form can have, with the use as its user's features make it."""
    s, me = apart(s, me)
    use = _planned(s, me, step)
    changes = (e for e in s.book.operations(use.power.do) if isinstance(e, Transform) and e.form)
    change = next((e for e in changes if not (e.if_ and e.if_.is_ == "enemy")), None)
    if change is None:
        return
    found = [
        shape
        for id_ in change.creatures(s, use)
        if (shape := _shape(s, me, change, id_, _kinds.stat_block(s, use, id_)))
    ]
    prices = []
    for shape in sorted(found, key=lambda each: -each.gain(0))[:_MOST_PRICED]:
        use = _planned(s, me, {**step, "choice": shape.choice})
        if use.spends not in prices:
            prices.append(use.spends)
            yield shape, use


def _planned(s: Situation, me: Creature, step: Mapping[str, Any]) -> PowerUse:
    if "cast" in step:
        return casting.plan(s, CastRequest(me.id, **step))[0]
    return actions.plan(s, UseRequest(me.id, **step))[0]


def _shape(s: Situation, me: Creature, change: Transform, id_: str, form: Sheet) -> Shape | None:
    least = float(challenge(form.cr)) * change.no_stronger
    speed = form.speeds.get("swim" if s.board.underwater else "walk", 0)
    if least > level_of(me.sheet) or max(speed, form.speeds.get("fly", 0)) < _LEAST_SPEED:
        return None
    spare = 0 if "hit-points" in change.retains or change.no_healing else form.max_hp
    return Shape(id_, _turn_in(s, form, me.sheet.proficiency), spare, least)


def _turn_in(s: Situation, form: Sheet, proficiency: int) -> float:
    """Its foes are still a match for the one who has taken the form."""
    if (key := ("turn-in-it", proficiency)) not in form.memo:
        it = Creature("it", Kit(attrs.evolve(form, proficiency=proficiency)))
        blows = {
            id_: Appraiser(s, it, id_, {}).weapon(id_, weapon, weapons.Grip()).damage
            for id_, weapon in form.weapons.items()
            if not (weapon.recharge or weapon.only or weapon.ranged)
        }
        routines = (
            sum(n * max(blows.get(e, 0) for e in names.split("|")) for names, n in each.items())
            for each in form.multiattack
        )
        form.memo[key] = max([0, *blows.values(), *routines])
    worth: float = form.memo[key]
    return worth
