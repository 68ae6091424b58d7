"""Spell slots, those of Pact Magic among them."""

from collections import Counter
from collections.abc import Mapping

from turnlog_engine.fifth.model.state import Creature

PACT = "pact-slot"


def is_slot(resource: str) -> bool:
    return resource == PACT or resource.startswith("slot-")


def levels(me: Creature, least: int) -> list[int]:
    """The levels, from `least` up, of which it has slots when rested."""
    return [level for level in left(me) if level >= least]


def most(me: Creature) -> Mapping[int, int]:
    """Its ordinary slots: those of its sheet, and one for each effect that has a `slot`."""
    made = [effect.data.slot for effect in me.kit.effects if effect.data.slot]
    return Counter(me.sheet.slots) + Counter(made) if made else me.kit.sheet.slots


def left(me: Creature) -> dict[int, int]:
    sheet, has, found = me.sheet, most(me), {}
    for level in sorted({*has, sheet.pact_level} if sheet.pact_slots else has):
        count = has[level] - me.used.get(f"slot-{level}", 0) if level in has else 0
        # More are spent than it has once a slot that it made is gone. No pact slot pays for that.
        found[level] = count if count > 0 else 0
    if sheet.pact_slots:
        found[sheet.pact_level] += max(_pact_left(me), 0)
    return found


def default_level(me: Creature, least: int, *, pact_first: bool = False) -> int:
    by_pact = pact_first or least not in most(me)
    return max(least, me.sheet.pact_level) if by_pact else least


def resource(me: Creature, level: int, *, pact_first: bool = False) -> str:
    """What pays for a slot of this level."""
    ordinary = f"slot-{level}"
    if level != me.sheet.pact_level:
        return ordinary
    has_ordinary = most(me).get(level, 0) > me.used.get(ordinary, 0)
    return ordinary if has_ordinary and not (pact_first and _pact_left(me)) else PACT


def _pact_left(me: Creature) -> int:
    return me.sheet.pact_slots - me.used.get(PACT, 0)
