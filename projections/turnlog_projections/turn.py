"""Whose turn it is, and what is left to spend."""

from collections.abc import Mapping

from turnlog_events.core import Offered
from turnlog_projections.base import Projection


class Turn(Projection):
    @property
    def round(self) -> int:
        return self._ruleset.round(self._folded.state)

    @property
    def left(self) -> Mapping[str, Mapping[str, int]]:
        """For each combatant whose turn it is, such as `{"mira": {"actions": 1, ...}}`."""
        return self._ruleset.budgets(self._folded.state)

    @property
    def offer(self) -> Offered | None:
        """The offer that the turn waits for."""
        return self._folded.pending
