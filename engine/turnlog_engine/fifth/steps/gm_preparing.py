"""What the GM settles before the first turn, and may later too: who hides, and who goes when."""

from collections.abc import Iterator
from typing import Annotated, Literal

from attrs import frozen

from turnlog_engine.fifth.formats.newcomers import MOST_COMBATANTS, Initiative
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.flow import roster, turns
from turnlog_engine.fifth.rules.rolls import ambush, hiding
from turnlog_engine.fifth.rules.senses import sight
from turnlog_engine.fifth.steps.gm_scene import check_order, living
from turnlog_engine.kernel.ruleset import GM, Verb, Who, refuse
from turnlog_events.base import Refusal
from turnlog_events.data import FrozenDict
from turnlog_events.shapes import Between

_Some = Annotated[tuple[Who, ...], Between(1, MOST_COMBATANTS)]


def _takes_turns(s: Situation, who: str) -> Iterator[Refusal]:
    if who not in s.order:
        yield refuse("invalid-target", "is-a-thing", final=True, who=who)


def _lacking(s: Situation) -> list[str]:
    return [who for who in s.creatures if who in s.order and s[who].initiative is None]


@frozen
class Begin(Verb[Situation]):
    """Ends the preparing. Those who have no initiative yet roll it, unless an `order` is given."""

    gm_only = True
    begin: Literal["fight"]
    order: tuple[Who, ...] | None = None

    def objections(self, state: Situation) -> Iterator[Refusal]:
        if not state.preparing:
            yield refuse("not-available", "already-begun", final=True)
        if not state.order:
            yield refuse("not-available", "nobody-to-fight", final=True)
        check_order(state.order, self.order)
        for who in self.order or ():
            yield from _takes_turns(state, who)

    def perform(self, table: Table) -> None:
        if self.order:
            table.emit(ev.OrderSet(self.order))
        roster.line_up(table, () if self.order else _lacking(table.state), {})
        table.emit(ev.StageSet(preparing=False))
        if table.state.board.fog:
            sight.update(table)
        turns.advance(table)


@frozen
class SetInitiative(Verb[Situation]):
    """Totals that were rolled at the table, or `roll`. By itself, that is for all who have none."""

    gm_only = True
    initiative: (
        Annotated[FrozenDict[Who, Initiative | Literal["roll"]], Between(1, MOST_COMBATANTS)]
        | Literal["roll"]
    )

    def objections(self, state: Situation) -> Iterator[Refusal]:
        for who in self._meant(state):
            yield from _takes_turns(state, who)
        if not self._meant(state):
            yield refuse("not-available", "all-have-initiative", final=True)

    def perform(self, table: Table) -> None:
        meant = self._meant(table.state)
        roster.line_up(table, meant, {who: n for who, n in meant.items() if isinstance(n, int)})

    def _meant(self, s: Situation) -> dict[str, int | str]:
        if isinstance(self.initiative, str):
            return dict.fromkeys(_lacking(s), self.initiative)
        return {who: self.initiative[who] for who in s.creatures if who in self.initiative}


@frozen
class Hide(Verb[Situation]):
    """They are hidden with this Stealth, or each with its own roll, whatever there is to see."""

    gm_only = True
    hide: _Some
    stealth: Annotated[int, Between(-100, 1_000)] | None = None

    def objections(self, state: Situation) -> Iterator[Refusal]:
        for who in self.hide:
            yield from _takes_turns(state, who)
            yield from living(state, who)

    def perform(self, table: Table) -> None:
        for who in dict.fromkeys(self.hide):
            ambush.send_into_hiding(table, who, self.stealth)


@frozen
class Reveal(Verb[Situation]):
    gm_only = True
    reveal: _Some

    def perform(self, table: Table) -> None:
        for who in self.reveal:
            hiding.reveal(table, who, GM)


@frozen
class SetSurprise(Verb[Situation]):
    gm_only = True
    surprise: _Some
    remove: bool = False

    def objections(self, state: Situation) -> Iterator[Refusal]:
        for who in self.surprise:
            yield from _takes_turns(state, who)

    def perform(self, table: Table) -> None:
        for who in self.surprise:
            if self.remove:
                effects.remove(table, who, "surprised", GM)
            else:
                roster.surprise(table, who)
