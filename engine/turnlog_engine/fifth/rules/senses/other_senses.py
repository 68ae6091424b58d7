"""Hearing, smell and tremorsense: how a creature notices what it does not see."""

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.senses import sight

_OFF_THE_GROUND = ("hover", "incorporeal", "absent")


def hears(s: Situation, me: Creature, other: Creature) -> bool:
    return "deafened" not in me.conditions and not s.is_(other, "silent")


def without_sight(s: Situation, me: Creature, *others: Creature) -> list[str]:
    """The senses that Perception relies on against those who hide out of its sight."""
    heard = any(hears(s, me, each) for each in others or (me,))
    return ["smell", "hearing"] if heard else ["smell"]


def feels(s: Situation, me: Creature, other: Creature, tremorsense: int) -> bool:
    """Whether so many feet of tremorsense pinpoint the other. Both have to touch the ground."""
    if not tremorsense or not me.aware:
        return False
    return _is_grounded(s, me) and _is_grounded(s, other) and grid.within(s, me, other, tremorsense)


def feel_tremors(t: Table, mover: str) -> None:
    """After a move, tremorsense finds whoever was hidden and is now within its reach."""
    s = t.state
    for me in [each for each in s.living() if each.unseen]:
        for who in me.unseen if me.id == mover else (mover,):
            if me.unseen.get(who) is not None and _feels_by_itself(s, me, s[who]):
                t.emit(ev.Noticed(me.id, who, "located", "tremorsense"))


def _feels_by_itself(s: Situation, me: Creature, other: Creature) -> bool:
    return feels(s, me, other, sight.senses_of(s, me).get("tremorsense", 0))


def _is_grounded(s: Situation, me: Creature) -> bool:
    return me.height <= 0 and not any(s.is_(me, quality) for quality in _OFF_THE_GROUND)
