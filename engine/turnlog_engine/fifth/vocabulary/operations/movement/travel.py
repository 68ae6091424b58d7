"""`travel: point`: its user and the targets teleport; with `anywhere`, also out of the fight."""

from collections.abc import Iterator, Sequence
from typing import Literal

from attrs import frozen

from turnlog_engine.fifth.battlefield import room
from turnlog_engine.fifth.formats.glossary import Count, Do, Id
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.rules.basics import operations
from turnlog_engine.fifth.rules.movement import holds, movement, zones
from turnlog_engine.fifth.vocabulary.operations._operation import Operation
from turnlog_engine.fifth.vocabulary.operations.effects.banish import Banish
from turnlog_engine.kernel.ruleset import GM, refuse
from turnlog_events.base import Refusal
from turnlog_events.data import EMPTY, FrozenDict
from turnlog_events.drafts import changed

_AWAY = Banish(banish="together", name="sent-away", until="removed")


@frozen(kw_only=True, eq=False, repr=False)
class Travel(Operation):
    travel: Literal["point", "anywhere"]
    no_larger: bool = False
    """Whether a companion has to be of its user's size or smaller."""
    companions: Count | None = None
    """How many may come along, whether or not its user is named too."""
    blocked: Do = ()
    """Done to them all, and nobody goes, if the place is taken. Left out, they land beside it."""
    odds: FrozenDict[Id, tuple[Count, Count]] = EMPTY
    """By `choice`: the highest d100 that is a mishap, and the highest that goes astray."""
    mishap: Do = ()

    def objections(self, s: Situation, use: PowerUse) -> Iterator[Refusal]:
        me = s[use.who]
        if self.travel == "point" and me.at and use.point is None:
            yield refuse("no-target", "needs-place", final=True, what=use.source)
        if self.companions is not None and len({*(use.targets or ())} - {me.id}) > self.companions:
            yield refuse("too-many-targets", what=use.source, most=self.companions)
        for who in use.targets or () if self.no_larger else ():
            if s[who].sheet.bulk > me.sheet.bulk:
                yield refuse("too-large", "unmet-largest", who=who, source=use.source)

    def apply_all(self, t: Table, use: PowerUse, targets: Sequence[str]) -> None:
        party, s = list(dict.fromkeys((use.who, *targets))), t.state
        there = movement.sharers(s, s[use.who], use.point, 0) if use.point else []
        if self.blocked and any(each.id not in party for each in there):
            operations.perform(t, use, self.blocked, party)
        elif not self._is_on_target(t, use, party):
            t.leave_to_gm(use.who, use.source, "goes-astray")
            _AWAY.apply_all(t, use, party)
        elif use.point is None and self.travel == "anywhere":
            _AWAY.apply_all(t, use, party)
        else:
            super().apply_all(t, use, party)

    def apply(self, t: Table, use: PowerUse, who: str) -> None:
        me = t.state[who]
        at = (
            room.nearest(t.state, changed(me, height=0), use.point)
            if use.point and me.at
            else me.at
        )
        if zones.lets_teleport(t, who, at, use.source):
            holds.slip(t, who, holds.TELEPORTED)
            movement.shift(t, ev.Moved(who, at, "teleported"))

    def _is_on_target(self, t: Table, use: PowerUse, party: list[str]) -> bool:
        if use.choice is None or use.choice not in self.odds:
            return True
        mishap, astray = self.odds[use.choice]
        while (rolled := t.roll(GM, 1, 100, use.source, use.who)[0]) <= min(mishap, 99):
            operations.perform(t, use, self.mishap, party)
        return rolled > astray
