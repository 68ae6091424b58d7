"""`wait`: the GM lets time pass."""

from collections.abc import Iterator

from attrs import frozen

from turnlog_engine.fifth.formats import formula
from turnlog_engine.fifth.formats.glossary import Duration
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.rules.flow import turns
from turnlog_engine.fifth.steps.gm_scene import begun
from turnlog_engine.kernel.ruleset import Verb
from turnlog_events import core
from turnlog_events.base import Refusal, Term
from turnlog_events.errors import BadInput

_LONGEST = 400 * formula.ROUNDS["day"]
_IDLE = (
    ev.RoundBegan, ev.TurnBegan, ev.TurnEnded, ev.Spent, ev.Unaffected, core.Offered, core.Answered,
    core.LeftToGm, ev.Marked, ev.LairStirred,
)  # fmt: skip


@frozen
class Wait(Verb[Situation]):
    """Turns pass with nothing declared. Rounds that would be like an idle one are left out."""

    gm_only = True
    wait: Duration

    def __attrs_post_init__(self) -> None:
        if not 0 < self._rounds <= _LONGEST:
            raise BadInput("expected a time from 1 round to 400 days", "wait")

    def objections(self, state: Situation) -> Iterator[Refusal]:
        return begun(state)

    def perform(self, table: Table) -> None:
        end, who, skipping = table.state.clock + self._rounds, table.state.turn.who, 0
        while table.state.clock < end and table.state.living():
            first, clock = len(table.events), table.state.clock
            whole = table.state.turn.who == next(_in_order(table.state))
            while table.state.clock == clock and table.state.living():
                turns.advance(table, skipping)
            idle = whole and all(isinstance(event, _IDLE) for event in table.events[first:])
            skipping = max(min([end, *_dues(table.state)]) - table.state.clock - 1, 0) * idle
        while table.state.turn.who != who and who in list(_in_order(table.state)):
            turns.advance(table)

    @property
    def _rounds(self) -> int:
        count, unit = formula.split_duration(self.wait)
        return formula.evaluate(count, lambda name: Term(name, 0)).number * unit


def _in_order(s: Situation) -> Iterator[str]:
    return (who for who in s.order if not s[who].dead and s.controller(who) == who)


def _dues(s: Situation) -> Iterator[int]:
    """The rounds in which something will end, or a spell be finished."""
    for effect in s.effects:
        if effect.expires and effect.expires.edge in ("start", "end"):
            yield effect.expires.clock
        if effect.data.due:
            yield effect.data.due
