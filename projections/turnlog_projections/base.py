"""What projections have in common."""

from collections.abc import Iterable
from typing import Any, Self

from turnlog_engine.kernel.fold import Folder, begin
from turnlog_engine.kernel.ruleset import Ruleset
from turnlog_events.base import Event
from turnlog_events.errors import LogError


class Projection:
    """Takes a log's events in order, from the first, and can be read after any of them."""

    def __init__(self) -> None:
        self._folder: Folder[Any] | None = None

    @classmethod
    def of(cls, events: Iterable[Event]) -> Self:
        projection = cls()
        for event in events:
            projection.apply(event)
        return projection

    @property
    def position(self) -> int:
        return self._folder.position if self._folder else 0

    def apply(self, event: Event) -> None:
        if event.n != self.position + 1:
            raise LogError(f"a projection at event {self.position} cannot take event {event.n}")
        if self._folder is None:
            self._folder = Folder(begin(event))
            before = self._folder.state
        else:
            before = self._folder.state
            self._folder.apply_logged(event)
        self._observe(event, before, self._folder.state)

    def _observe(self, event: Event, before: Any, after: Any) -> None:
        """Note what the event changed, given the game's state on either side of it."""

    @property
    def _folded(self) -> Folder[Any]:
        if self._folder is None:
            raise LogError("the projection has had no events yet")
        return self._folder

    @property
    def _ruleset(self) -> Ruleset[Any]:
        return self._folded.ruleset
