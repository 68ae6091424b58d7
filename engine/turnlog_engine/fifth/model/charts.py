"""The reducers of the fog: what each creature has explored, and the map in a viewer's stream."""

from collections.abc import Iterable

import attrs

from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model import rows
from turnlog_engine.fifth.model.state import Memory, State
from turnlog_events.data import EMPTY, FrozenDict
from turnlog_events.drafts import changed


def explored(s: State, e: ev.Explored) -> State:
    was = s.explored.get(e.who) or Memory()
    squares = rows.plus(was.squares, rows.runs(e.squares)) if e.squares else was.squares
    return changed(s, explored=s.explored.set(e.who, Memory(squares, was.met + e.met)))


def forgotten(s: State, e: ev.MapForgotten) -> State:
    return changed(s, explored=EMPTY)


def met_by(s: State, who: str, observers: Iterable[str]) -> State:
    for each in observers:
        if each not in s.explored or who not in s.explored[each].met:
            s = explored(s, ev.Explored(each, EMPTY, (who,)))
    return s


def as_stranger(s: State, who: str) -> State:
    """A newcomer may have the id of one who was met, and has left."""
    kept = {
        keeper: Memory(each.squares, tuple(other for other in each.met if other != who))
        for keeper, each in s.explored.items()
        if who in each.met
    }
    return changed(s, explored=FrozenDict(s.explored | kept)) if kept else s


def charted(s: State, e: ev.Charted) -> State:
    walls = tuple(sorted({*s.board.walls}.difference(e.without).union(e.walls)))
    squares = rows.plus(s.board.explored or EMPTY, rows.runs(e.squares))
    return changed(s, board=attrs.evolve(e.rest or s.board, walls=walls, explored=squares), memo={})
