"""Counting damage over one turn, in a creature's marks."""

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.state import Creature, State


def add(t: Table, who: str, what: str, amount: int) -> None:
    t.emit(ev.Marked(who, f"{_key(t.state, what)}{amount}"))


def of(s: State, me: Creature, what: str) -> int:
    key = _key(s, what)
    return sum(int(mark.removeprefix(key)) for mark in me.marks if mark.startswith(key))


def _key(s: State, what: str) -> str:
    return f"{what} {s.clock} {s.turn.who}: "
