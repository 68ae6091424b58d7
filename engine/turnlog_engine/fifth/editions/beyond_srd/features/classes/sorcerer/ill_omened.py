"""a hound on the scent."""

from collections.abc import Iterator, Sequence

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.listening import notices
from turnlog_engine.fifth.hooks.moments import Changed, TurnStarted
from turnlog_engine.fifth.hooks.records import Intent, Roll
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.drafts import changed

_NAME = "hound-of-ill-omen"


class IllOmened(Feature):
    """A trait of the hound."""

    def bars(self, s: Situation, me: Creature, intent: Intent) -> Iterator[Refusal]:
        quarry = self._quarry(s)
        astray = intent.what in ("attack", "harm") and quarry and intent.target != quarry.id
        if astray or (intent.what == "action" and intent.on != "attack"):
            yield refuse("barred", who=me.id, source=_NAME)

    def bars_path(self, s: Situation, me: Creature, path: Sequence[Cell]) -> Iterator[Refusal]:
        if quarry := self._quarry(s):
            there = grid.distance(s, changed(me, at=path[-1]), quarry) or 0
            if there > (grid.distance(s, me, quarry) or 0):
                yield refuse("barred", who=me.id, source=_NAME)

    def any_d20(self, s: Situation, me: Creature, roll: Roll) -> None:
        if {"save", "spell"} <= roll.tags and roll.against == me.sheet.summoner:
            quarry = self._quarry(s)
            if quarry and quarry.id == roll.who and grid.within(s, me, quarry, 5):
                roll.disadvantage.append(_NAME)

    @notices
    def scent(self, t: Table, me: Creature, moment: TurnStarted) -> None:
        quarry = self._quarry(t.state) if moment.creature == me.id else None
        if quarry and me.knows(quarry.id) == "unknown":
            t.emit(ev.Noticed(me.id, quarry.id, "located", _NAME))

    @notices
    def give_up(self, t: Table, me: Creature, moment: Changed) -> None:
        quarry = self._quarry(t.state)
        if self.effect and (quarry is None or quarry.status != "up"):
            effects.end(t, self.effect, "used-up")

    def _quarry(self, s: Situation) -> Creature | None:
        maker = self.effect.by if self.effect else ""
        return next((s[e.on] for e in s.effects if (e.name, e.by) == ("hounded", maker)), None)
