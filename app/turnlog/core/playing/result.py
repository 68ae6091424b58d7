"""What came of a declaration or an answer."""

from collections.abc import Mapping, Sequence
from typing import Any

import attrs
from attrs import frozen

from turnlog._any_event import AnyEvent
from turnlog_engine.kernel.fold import Fight
from turnlog_events import core
from turnlog_events.base import Event, Refusal
from turnlog_events.data import EMPTY
from turnlog_events.drafts import quickly_made


@quickly_made
@frozen
class Result:
    events: tuple[AnyEvent, ...]
    """The events that this call appended."""
    _fight: Fight[Any] = attrs.field(repr=False, eq=False)
    _declaration: tuple[Event, ...] = attrs.field(default=(), repr=False)
    refusal: Refusal | None = None
    unused_dice: Mapping[str, Mapping[str, Sequence[int]]] = EMPTY

    @property
    def refused(self) -> str | None:
        """The id of the rule that refused it."""
        return self.refusal.rule if self.refusal else None

    @property
    def offer(self) -> core.Offered | None:
        """The offer that the fight now waits for."""
        return self._fight.offer

    @property
    def outcome(self) -> str | None:
        """Such as `hit` or `failure`. None while an offer may still change it."""
        return None if self.offer else self._fight.ruleset.outcome(self._declaration)

    @property
    def responses(self) -> list[str | None]:
        """For each of the step's responses that is settled, None or the rule that refused it."""
        settled = {
            event.index: event.refusal.rule if event.refusal else None
            for event in self._declaration
            if isinstance(event, core.Answered) and event.index is not None
        }
        return [settled[index] for index in sorted(settled)]

    def message(self, lang: str = "en") -> str:
        """Why it was refused, and what would be allowed. Empty if it was not."""
        words = self._fight.ruleset.words(self._fight.state, lang)
        return words.refusal(self.refusal) if self.refusal else ""
