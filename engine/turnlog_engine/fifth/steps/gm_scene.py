"""The set-up, and what the GM does to the fight as a whole: its time, its map, who is in it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal

from attrs import frozen

from turnlog_engine.fifth.formats.glossary import Count
from turnlog_engine.fifth.formats.hazards import Hazards
from turnlog_engine.fifth.formats.newcomers import Newcomer, one_by_one
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.board import Board
from turnlog_engine.fifth.rules.flow import hazards, resting, roster, turns
from turnlog_engine.kernel.ruleset import NewId, Verb, Who, refuse
from turnlog_events.base import Refusal
from turnlog_events.data import EMPTY, FrozenDict
from turnlog_events.errors import BadInput
from turnlog_events.records import Record
from turnlog_events.shapes import Between

Newcomers = Annotated[FrozenDict[NewId, Newcomer], Between(1, roster.MOST_COMBATANTS)]


def check_order(everyone: Iterable[str], order: tuple[str, ...] | None) -> None:
    for who in everyone if order is not None else ():
        if (count := (order or ()).count(who)) != 1:
            raise BadInput(f"{who} must stand once in the order, not {count} times", "order")


def living(s: Situation, who: str) -> Iterator[Refusal]:
    if s[who].dead:
        yield refuse("dead", final=True, who=who)


def begun(s: Situation) -> Iterator[Refusal]:
    if s.preparing:
        yield refuse("not-available", "still-preparing", final=True)


def _totals(newcomers: Mapping[str, Newcomer]) -> dict[str, int]:
    return {who: e.initiative for who, e in newcomers.items() if e.initiative is not None}


@frozen(eq=False, repr=False)
class SetUp(Verb[Situation], Record):
    gm_only = True
    combatants: Newcomers
    map: Board = Board()
    order: tuple[Who, ...] | None = None
    hazards: Hazards = EMPTY
    prepare: bool = False
    """Whether no initiative is rolled, and no turn begun, until the step `begin`."""
    rest: Literal["short", "long"] | None = None
    """One that those who come from an earlier fight take first."""
    hit_dice: FrozenDict[Who, Count] = EMPTY

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "combatants", one_by_one(self.combatants, "combatants"))
        if self.order is not None:
            object.__setattr__(self, "order", (*self.order, *self._steeds_left_out(self.order)))
        check_order(self.combatants, self.order)
        if self.order is not None and self.prepare:
            raise BadInput("a fight that is being prepared takes its order with begin", "order")
        if self.order is not None and _totals(self.combatants):
            raise BadInput("give either an order or each one's initiative, not both", "order")
        if self.hit_dice and not self.rest:
            raise BadInput("hit dice are spent in a rest: add rest: short", "hit_dice")

    def perform(self, table: Table) -> None:
        if self.prepare:
            table.emit(ev.StageSet(preparing=True))
        if self.map != Board():
            table.emit(ev.MapSet(self.map.as_laid_out()))
        roster.enter(table, self.combatants, "combatants")
        hazards.place_all(table, self.hazards)
        if self.order is not None or self.prepare or self.rest:
            roster.place_after(table, self.order or self.combatants, None)
        if self.rest:
            self._rest_first(table, self.rest)
        totals = _totals(self.combatants)
        rolling = totals if self.prepare else self.combatants if self.order is None else ()
        roster.line_up(table, (who for who in rolling if who in table.state.creatures), totals)
        turns.advance(table)

    def _steeds_left_out(self, order: tuple[str, ...]) -> list[str]:
        """A controlled mount has no turn of its own, so the order need not name it."""
        mounts = {each.riding for each in self.combatants.values() if not each.independent}
        everyone = self.combatants.items()
        return [who for who, e in everyone if who in mounts - {*order} and not e.independent]

    def _rest_first(self, t: Table, length: str) -> None:
        for refusal in resting.dice_objections(t.state, self.hit_dice):
            who, left = refusal.facts["who"], refusal.facts["left"]
            raise BadInput(f"{who} has {left} hit dice left", "hit_dice", who)
        carried = [who for who, each in self.combatants.items() if each.carried is not None]
        resting.rest(t, length, self.hit_dice, [*carried, *self.hit_dice] if carried else ())


@frozen(eq=False, repr=False)
class Join(Verb[Situation], Record):
    """Newcomers roll initiative, unless `after` places them or the order was never rolled."""

    gm_only = True
    join: Newcomers
    after: Who | None = None

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "join", one_by_one(self.join, "join"))

    def objections(self, state: Situation) -> Iterator[Refusal]:
        for who in self.join:
            if who in state.present or who in state.hazards:
                yield refuse("not-available", "id-taken", final=True, who=who)
        if self.after is not None and self.after not in state.order:
            yield refuse("no-target", final=True)

    def perform(self, table: Table) -> None:
        rolled = any(each.initiative is not None for each in table.state.creatures.values())
        roster.enter(table, self.join, "join")
        totals = _totals(self.join)
        if rolled and self.after is None and not table.state.preparing:
            roster.line_up(table, self.join, totals)
        else:
            roster.place_after(table, self.join, self.after)
            roster.line_up(table, totals, totals)
        if table.state.turn.who is None:
            turns.advance(table)


@frozen(eq=False, repr=False)
class Leave(Verb[Situation], Record):
    gm_only = True
    leave: Who

    def objections(self, state: Situation) -> Iterator[Refusal]:
        # While a fight is prepared, one leaves and joins again to have its sheet changed.
        if state.order == (self.leave,) and not state.preparing:
            yield refuse("not-available", "last-combatant", final=True, who=self.leave)

    def perform(self, table: Table) -> None:
        roster.leave(table, self.leave)


@frozen(eq=False, repr=False)
class PassTurns(Verb[Situation], Record):
    gm_only = True
    turn: Who

    def objections(self, state: Situation) -> Iterator[Refusal]:
        yield from begun(state)
        if state[self.turn].sheet.thing:
            yield refuse("invalid-target", "is-a-thing", final=True, who=self.turn)
        yield from living(state, self.turn)

    def perform(self, table: Table) -> None:
        turns.advance(table)
        while not table.state.has_turn(self.turn) and self._lives(table.state):
            turns.advance(table)

    def _lives(self, s: Situation) -> bool:
        return self.turn in s.creatures and not s[self.turn].dead


@frozen(eq=False, repr=False)
class Rest(Verb[Situation], Record):
    gm_only = True
    rest: Literal["short", "long"]
    hit_dice: FrozenDict[Who, Count] = EMPTY
    only: tuple[Who, ...] = ()
    """Those who rest, if not everyone. One who spends hit dice does."""

    def objections(self, state: Situation) -> Iterator[Refusal]:
        for who in self.hit_dice:
            yield from living(state, who)
        yield from resting.dice_objections(state, self.hit_dice)

    def perform(self, table: Table) -> None:
        resting.rest(table, self.rest, self.hit_dice, self.only and (*self.only, *self.hit_dice))
        turns.begin_next(table, ())
