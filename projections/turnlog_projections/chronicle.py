"""A fight's events, kept so that they can be walked in any direction."""

from collections.abc import Iterator, Mapping
from typing import Any

from turnlog_engine.kernel.fold import Cursor, Fight
from turnlog_engine.kernel.history import Declaration
from turnlog_engine.kernel.ruleset import Ruleset
from turnlog_engine.kernel.words import LANGUAGES, Words
from turnlog_events import core
from turnlog_events.base import Event
from turnlog_events.errors import BadInput
from turnlog_projections.base import Projection
from turnlog_projections.story import step_text

_STRETCH = 128
Kinds = tuple[type[Event], ...]


class Cast:
    """All who were ever in a fight, and what they were called."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        self.departed: dict[str, dict[str, str]] = {lang: {} for lang in LANGUAGES}
        self._present: Mapping[str, str] = {}

    def note(self, ruleset: Ruleset[Any], before: Any, after: Any) -> None:
        present = ruleset.combatants(after)
        if present is self._present:
            return
        if gone := ruleset.combatants(before).keys() - present.keys():
            for lang, names in self.departed.items():
                words = ruleset.words(before, lang)
                names.update({who: words.name(who) for who in gone})
        self.names.update(present)
        self._present = present


class Chronicle(Projection):
    def __init__(self, start: Fight[Any] | None = None) -> None:
        """With `start`, it has only the events that follow that."""
        super().__init__()
        self.cast = Cast()
        self._cursor = Cursor(start) if start else None
        self._skipped = start.position if start else 0
        self._events: list[Event] = []
        self._effects: dict[int, list[Event]] = {}
        self._snapshots: list[Fight[Any]] = []
        self._unfolded: list[Fight[Any]] = []
        """The fight after each event of the stretch that was last asked about."""

    def _observe(self, event: Event, before: Any, after: Any) -> None:
        if len(self._events) % _STRETCH == 0:
            self._snapshots.append(self._folded.fight())
        self._events.append(event)
        self._effects.setdefault(event.cause, []).append(event)
        if after is not before:
            self.cast.note(self._ruleset, before, after)

    @property
    def ruleset(self) -> Ruleset[Any]:
        return self._ruleset

    @property
    def names(self) -> dict[str, str]:
        """The shown name of each who was ever in the fight."""
        return self.cast.names

    def __getitem__(self, n: int) -> Event:
        if not 1 <= n <= self.position:
            raise BadInput(f"there is no event {n}: the log has 1 to {self.position}")
        return self._event(n)

    def _event(self, n: int) -> Event:
        return self._events[n - self._skipped - 1]

    def words(self, lang: str) -> Words:
        words = self._ruleset.words(self._folded.state, lang)
        words.shown = self.names | self.cast.departed.get(lang, {}) | dict(words.shown)
        return words

    def worded(self, step: Any) -> str:
        return step_text(step)

    def shown(self, line: str, event: Event) -> str:
        """An event's line of the story, as this reader is to have it."""
        return line

    def fight_at(self, n: int) -> Fight[Any]:
        stretch, offset = divmod(self[n].n - self._skipped - 1, _STRETCH)
        start = self._snapshots[stretch]
        if not self._unfolded or self._unfolded[0] is not start:
            self._unfolded = [start]
        cursor = Cursor(self._unfolded[-1])
        for event in self._events[cursor.position - self._skipped : n - self._skipped]:
            cursor.apply_logged(event)
            self._unfolded.append(cursor.fight())
        return self._unfolded[offset]

    def back_from(self, n: int, kinds: Kinds = (Event,)) -> Iterator[Event]:
        """Event `n` and those before it, latest first, without what had been undone by then."""
        while (n := self._last_that_may_be(n, kinds)) > 0:
            event = self[n]
            if isinstance(event, core.Rewound):
                n = min(event.to, n - 1)
                continue
            if isinstance(event, kinds):
                yield event
            n -= 1

    def _last_that_may_be(self, n: int, kinds: Kinds) -> int:
        """`n`, or an earlier event if neither an undo nor one of these kinds lies between."""
        return n

    def standing(self) -> list[Event]:
        """The fight as it stands: every event that no undo has taken back."""
        return [*self.back_from(self.position)][::-1]

    def causes(self, event: Event) -> Iterator[Event]:
        """Its cause, the cause of that, and so on."""
        while 0 < event.cause < event.n:
            event = self[event.cause]
            yield event

    def effects(self, event: Event) -> list[Event]:
        return self._effects.get(event.n, [])

    def declaration(self, event: Event) -> Declaration | None:
        """The one that it belongs to. A viewer's stream lacks those of others."""
        *_, first = event, *self.causes(event)
        if not isinstance(first, core.Declared):
            return None
        end = event.n
        while end < self.position and not isinstance(self[end + 1], core.Declared):
            end += 1
        return Declaration(first, tuple(map(self._event, range(first.n, end + 1))))
