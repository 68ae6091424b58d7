"""On a map with fog: the ground that each creature has seen, and whom it has met."""

from collections.abc import Callable, Iterable

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model import outlines, rows
from turnlog_engine.fifth.model.board import Cell, Region
from turnlog_engine.fifth.model.rows import Rows, Run
from turnlog_engine.fifth.model.sheet import GONE
from turnlog_engine.fifth.model.state import Creature, Memory
from turnlog_engine.fifth.rules.senses import ground_sight

EyesOf = Callable[[Situation, Creature], ground_sight.Eyes]
_NOTHING = Memory()


def keeper(s: Situation, me: Creature) -> str:
    """Whose memory it adds to. What a summons has seen, its summoner still knows when it goes."""
    summoner = me.kit.sheet.summoner
    return summoner if summoner and summoner in s.creatures else me.id


def update(t: Table, who: str | None, eyes_of: EyesOf) -> None:
    """After a change of what one creature sees and who sees it; or, for None, of anything."""
    s = t.state
    if s.preparing:
        return
    one = s.creatures.get(who or "")
    one = None if one and one.gone else one
    present = [each for each in s.creatures.values() if each.kit.sheet.thing != GONE]
    for me in s.living():
        if one is None or me is one:
            _note(t, me, present, eyes_of)
        elif me.kit.sheet.side != one.kit.sheet.side and (
            one.id not in me.unseen or _has_trodden(s, me, one)
        ):
            _note(t, me, [one], None)


def reveal(t: Table, regions: Iterable[Region]) -> None:
    boxes = (box for each in regions for box in outlines.of_region(each))
    shown = rows.of((y + dy, x, x + wide) for x, y, wide, tall in boxes for dy in range(tall))
    for who in dict.fromkeys(keeper(t.state, each) for each in t.state.living()) if shown else ():
        if new := rows.gained(t.state.explored.get(who, _NOTHING).squares, shown):
            t.emit(ev.Explored(who, rows.of(new)))


def _has_trodden(s: Situation, me: Creature, other: Creature) -> bool:
    memory = s.explored.get(keeper(s, me))
    return bool(memory and other.at and rows.has(memory.squares, other.at))


def _note(t: Table, me: Creature, others: list[Creature], eyes_of: EyesOf | None) -> None:
    s = t.state
    who = keeper(s, me)
    memory = s.explored.get(who, _NOTHING)
    new = _looked_over(s, me, memory.squares, eyes_of) if eyes_of else []
    met = []
    for other in others:
        if other.kit.sheet.side == me.kit.sheet.side or other.kit.sheet.thing == grid.SECTION:
            continue
        seen = other.id not in me.unseen
        trodden = other.at is not None and rows.has(memory.squares, other.at)
        if seen and other.at and not trodden:
            new += rows.outside(memory.squares, rows.singly(_seen_part(s, me, other)))
        if other.id not in memory.met and (seen or (trodden and _is_heard(s, me, other))):
            met.append(other.id)
    if new or met:
        t.emit(ev.Explored(who, rows.of(new), tuple(met)))


def _seen_part(s: Situation, me: Creature, other: Creature) -> list[Cell]:
    """A creature may be seen further off than the ground is, or through another's eyes."""
    return [its for _, its in grid.open_lines(s, me, other, "sight")] or grid.squares(other)


def _is_heard(s: Situation, me: Creature, other: Creature) -> bool:
    """One who is only invisible, say, and stands in the open on ground that it knows."""
    located = me.unseen[other.id] is None and not other.lurking and me.aware
    return located and grid.in_line(s, me, other, "sight")


def _looked_over(s: Situation, me: Creature, known: Rows, eyes_of: EyesOf) -> list[Run]:
    new = rows.outside(known, rows.singly(grid.squares(me)))
    if me.aware and not me.kit.buried:
        new += ground_sight.new_to(s, me, eyes_of(s, me), known)
    return new
