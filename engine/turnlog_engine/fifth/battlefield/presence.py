"""Who counts: what is a creature, and which creatures are there for each other."""

from collections.abc import Iterable, Iterator

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature

_AWAY = "away"


def is_creature(it: Creature) -> bool:
    """A wall is none, and nor is a mindless force that takes turns."""
    sheet = it.kit.sheet
    return sheet.type != "object" and not sheet.thing


def is_here(s: Situation, it: Creature) -> bool:
    """Whether it is on the plane of the fight."""
    return not it.kit.effects or not _plane(s, it)


def share_a_plane(s: Situation, a: Creature, b: Creature) -> bool:
    """Of those who are away, only the ones who went together do."""
    if a.id == b.id or not (a.kit.effects or b.kit.effects):
        return True
    plane = _plane(s, a)
    return plane == _plane(s, b) and not (plane == _AWAY and _is_confined(s, a, b))


def _is_confined(s: Situation, a: Creature, b: Creature) -> bool:
    return any(hook(s, a, b) for hook in s.hooks(a, Feature.confines))


def within(s: Situation, a: Creature, b: Creature, feet: int) -> bool:
    """One on another plane is not near anyone."""
    return grid.within(s, a, b, feet) and share_a_plane(s, a, b)


def others(s: Situation, me: Creature) -> Iterator[Creature]:
    """The living creatures on its plane."""
    return _with(s, me, s.living())


def allies(s: Situation, me: Creature) -> Iterator[Creature]:
    return _with(s, me, [each for each in s.living() if not each.hostile(me)])


def enemies(s: Situation, me: Creature) -> Iterator[Creature]:
    return _with(s, me, [each for each in s.living() if each.hostile(me)])


def _with(s: Situation, me: Creature, among: Iterable[Creature]) -> Iterator[Creature]:
    return (e for e in among if e.id != me.id and is_creature(e) and share_a_plane(s, me, e))


def has_ally_beside(s: Situation, me: Creature, target: Creature) -> bool:
    """Whether one of its allies, able to act, is within 5 feet of the target."""
    able = (each for each in allies(s, me) if each.id != target.id and not each.incapacitated)
    return any(grid.near(s, each, target) for each in able)


def _plane(s: Situation, it: Creature) -> str:
    qualities = s.qualities(it)
    if "absent" in qualities:
        return _AWAY
    # A ghost is ethereal by an effect of that name, and can be seen all the same.
    return "ethereal" if "ethereal" in qualities or it.effect("ethereal") else ""
