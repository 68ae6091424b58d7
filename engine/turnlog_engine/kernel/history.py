"""A log as its declarations, and which of them stand after the undos."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from turnlog_engine.kernel.offers import live_answers
from turnlog_engine.kernel.table import Inputs
from turnlog_events import core
from turnlog_events.base import Event


class Declaration(NamedTuple):
    declared: core.Declared
    events: tuple[Event, ...]
    """All of its events, `declared` first."""

    @property
    def refused(self) -> bool:
        return len(self.events) > 1 and isinstance(self.events[1], core.Refused)

    @property
    def waiting(self) -> bool:
        return isinstance(self.events[-1], core.Offered)

    def inputs(self) -> Inputs:
        """What decides it again as it was played. An offer that it never met is declined."""
        answers, open_offer = live_answers(self.events)
        return Inputs(self.declared.live, answers, lambda key: key == open_offer)


def declarations(events: Iterable[Event]) -> Iterator[Declaration]:
    declared: core.Declared | None = None
    gathered: list[Event] = []
    for event in events:
        if isinstance(event, core.Declared):
            if declared:
                yield Declaration(declared, tuple(gathered))
            declared, gathered = event, []
        gathered.append(event)
    if declared:
        yield Declaration(declared, tuple(gathered))


class Timeline:
    """Where an undo or a redo would lead."""

    def __init__(self, events: Iterable[Event]) -> None:
        self.standing: list[int] = []
        """The numbers of the declarations in force, the set-up first."""
        self._undos: list[tuple[int, list[int]]] = []
        self._waiting = False
        for declaration in declarations(events):
            self._add(declaration)

    def undo_target(self, count: int) -> int | None:
        """The event to rewind to, if there are that many declarations after the set-up."""
        return self.standing[-count] - 1 if count < len(self.standing) else None

    def redo_target(self, count: int) -> int | None:
        return self._undos[-count][0] if count <= len(self._undos) else None

    def _add(self, declaration: Declaration) -> None:
        if declaration.refused:
            return
        step, n = declaration.declared.step, declaration.declared.n
        if count := step.get("undo"):
            # A declaration that was cut short at an offer cannot be redone: it is declared anew.
            if not self._waiting:
                self._undos.append((n - 1, self.standing[-count:]))
            del self.standing[-count:]
        elif count := step.get("redo"):
            for _ in range(min(count, len(self._undos))):
                self.standing += self._undos.pop()[1]
        else:
            self.standing.append(n)
            self._undos.clear()
        self._waiting = declaration.waiting
