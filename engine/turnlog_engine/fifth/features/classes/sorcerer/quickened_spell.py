"""The Quickened Spell metamagic."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.records import (
    Run,
)
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal


class QuickenedSpell(Feature):
    """For 2 sorcery points, a spell of 1 action takes a bonus action."""

    optional_for = "cast"

    def opt_in(self, s: State, me: Creature, subject: Run) -> Iterator[Refusal]:
        if subject.power.time != "action" or "spell" not in subject.tags:
            yield refuse("not-available", "not-an-action", what=subject.source)
        else:
            subject.time = "bonus"
            subject.spends["sorcery-points"] = subject.spends.get("sorcery-points", 0) + 2
