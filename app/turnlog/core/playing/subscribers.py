"""Handing events to callbacks: in order, with no gap and no repeat."""

import traceback
import warnings
from collections import deque
from collections.abc import Callable, Iterable

from turnlog_events.base import Event
from turnlog_events.log import Batch

Callback = Callable[[Event], object]


class Subscribers:
    """A callback may itself declare or subscribe: what that adds waits its turn."""

    def __init__(self) -> None:
        self._queues: dict[object, tuple[Callback, deque[Iterable[Event]]]] = {}
        self._delivering = False

    def add(self, callback: Callback, history: Iterable[Event]) -> Callable[[], None]:
        handle = object()
        self._queues[handle] = callback, deque([history])
        self.deliver()

        def cancel() -> None:
            self._queues.pop(handle, None)

        return cancel

    def queue(self, batch: Batch) -> None:
        for _, queue in self._queues.values() if self._queues else ():
            queue.append(batch.events)

    def deliver(self) -> None:
        if self._delivering or not self._queues:
            return
        self._delivering = True
        try:
            while waiting := [handle for handle, (_, queue) in self._queues.items() if queue]:
                for handle in waiting:
                    self._drain(handle)
        finally:
            self._delivering = False

    def _drain(self, handle: object) -> None:
        if handle not in self._queues:
            return
        callback, queue = self._queues[handle]
        for event in queue.popleft():
            try:
                callback(event)
            except Exception:
                # The events are in the log already, so the declaration must not seem to fail.
                del self._queues[handle]
                message = f"a subscriber failed at event {event.n} and was cancelled"
                warnings.warn(f"{message}:\n{traceback.format_exc()}", stacklevel=1)
            if handle not in self._queues:
                return
