"""Spell slots, those of Pact Magic among them."""

from turnlog_engine.fifth.state import Creature

PACT = "pact-slot"


def is_slot(resource: str) -> bool:
    return resource == PACT or resource.startswith("slot-")


def levels(me: Creature, least: int) -> list[int]:
    """The levels, from `least` up, of which it has slots when rested."""
    return [level for level in left(me) if level >= least]


def left(me: Creature) -> dict[int, int]:
    sheet = me.sheet
    found = {level: most - me.used.get(f"slot-{level}", 0) for level, most in sheet.slots.items()}
    if sheet.pact_slots:
        found[sheet.pact_level] = found.get(sheet.pact_level, 0) + _pact_left(me)
    return {level: max(count, 0) for level, count in sorted(found.items())}


def default_level(me: Creature, least: int, *, pact_first: bool = False) -> int:
    by_pact = pact_first or least not in me.sheet.slots
    return max(least, me.sheet.pact_level) if by_pact else least


def resource(me: Creature, level: int, *, pact_first: bool = False) -> str:
    """What pays for a slot of this level."""
    ordinary = f"slot-{level}"
    if level != me.sheet.pact_level:
        return ordinary
    has_ordinary = me.sheet.slots.get(level, 0) > me.used.get(ordinary, 0)
    return ordinary if has_ordinary and not (pact_first and _pact_left(me)) else PACT


def _pact_left(me: Creature) -> int:
    return me.sheet.pact_slots - me.used.get(PACT, 0)
