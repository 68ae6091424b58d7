"""Events into state. A fold never rolls, and never consults content."""

import functools
from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple

from attrs import frozen

from turnlog_engine.kernel.dice import roll_key
from turnlog_engine.kernel.ruleset import Ruleset, S, find_ruleset
from turnlog_events import core
from turnlog_events.base import Event
from turnlog_events.data import EMPTY, Data, FrozenDict
from turnlog_events.errors import BadInput, LogError
from turnlog_events.shapes import read, write


class Fight(NamedTuple, Generic[S]):
    """Everything that is so after event `position`."""

    ruleset: Ruleset[S]
    position: int
    state: S
    rolls: FrozenDict[str, int] = EMPTY
    """How often each key of the dice has been rolled in `rolls_round`."""
    rolls_round: int = 0
    orders: FrozenDict[str, FrozenDict[str, str]] = EMPTY
    ended: bool = False
    offer: core.Offered | None = None
    overruled: bool = False


@frozen
class _Saved:
    game: Data
    rolls: FrozenDict[str, int] = EMPTY
    rolls_round: int = 0
    orders: FrozenDict[str, FrozenDict[str, str]] = EMPTY
    ended: bool = False


def begin(created: Event) -> Fight[Any]:
    if not isinstance(created, core.Created):
        raise LogError("the events do not begin with the fight's creation")
    try:
        ruleset = find_ruleset(created.rules)(created)
        return Fight(ruleset, 1, ruleset.initial())
    except BadInput as error:
        raise LogError(f"event 1 cannot be used: {error}") from error


def saved(fight: Fight[Any]) -> Data:
    """A fight between declarations, as a `Rewound` event carries it."""
    game = fight.ruleset.save(fight.state)
    data: Data = write(_Saved(game, fight.rolls, fight.rolls_round, fight.orders, fight.ended))
    return data


def restored(ruleset: Ruleset[S], position: int, data: Data) -> Fight[S]:
    kept = read(_Saved, data)
    state = ruleset.restore(kept.game)
    return Fight(ruleset, position, state, kept.rolls, kept.rolls_round, kept.orders, kept.ended)


class Cursor(Generic[S]):
    """A moving place in a fight. The states that it passes through never change."""

    def __init__(self, fight: Fight[S]) -> None:
        self._take(fight)
        # A viewer's stream leaves out what others spent, so its books need not balance.
        self._folds = _folds_of(type(self.ruleset), self.ruleset.created.viewers is None)
        self.rolled_in_secret = False
        """Whether it has passed a roll that a secret made, and not the log's seed."""

    def _take(self, fight: Fight[S]) -> None:
        (
            self.ruleset,
            self.position,
            self.state,
            self.rolls,
            self.rolls_round,
            self.orders,
            self.ended,
            self.pending,
            self.overruled,
        ) = fight

    def fight(self) -> Fight[S]:
        fields = (
            self.ruleset,
            self.position,
            self.state,
            self.rolls,
            self.rolls_round,
            self.orders,
            self.ended,
            self.pending,
            self.overruled,
        )
        return tuple.__new__(Fight, fields)  # a third of the cost of calling the class

    def apply_logged(self, event: Event) -> None:
        """Pass an event from outside, which may be anything."""
        self.apply_all_logged((event,))

    def apply_all_logged(self, events: Iterable[Event]) -> None:
        try:
            for event in events:
                if fold_in := self._folds.get(type(event)):
                    fold_in(self, event)
                self.position = event.n
        except (ValueError, TypeError, LookupError, AttributeError, BadInput) as error:
            cause = f"nothing is called {error}" if isinstance(error, KeyError) else error
            raise LogError(f"event {event.n} ({event.type}) is impossible: {cause}") from error

    def _declared(self, event: core.Declared) -> None:
        self.overruled = False

    def _overruled(self, event: core.Overruled) -> None:
        self.overruled = True

    def _rolled(self, event: core.Rolled) -> None:
        counts = self.rolls if event.round == self.rolls_round else EMPTY
        key = roll_key(event.roller, event.against, event.purpose, event.sides)
        self.rolls, self.rolls_round = counts.set(key, event.count + 1), event.round
        if event.secret:
            self.rolled_in_secret = True

    def _offered(self, event: core.Offered) -> None:
        self.pending = event

    def _answered(self, event: core.Answered) -> None:
        self.pending = None

    def _order_given(self, event: core.OrderGiven) -> None:
        orders = self.orders.get(event.who, EMPTY).set(event.subject, event.order)
        self.orders = self.orders.set(event.who, orders)

    def _rewound(self, event: core.Rewound) -> None:
        if not 0 <= event.to < event.n:
            raise ValueError(f"there is no event {event.to} to go back to")
        self._take(restored(self.ruleset, event.n, event.state))

    def _ended(self, event: core.Ended) -> None:
        self.ended = True


_Fold = Callable[[Cursor[Any], Any], None]
_OWN: dict[type[Event], _Fold] = {
    core.Declared: Cursor._declared,
    core.Overruled: Cursor._overruled,
    core.Rolled: Cursor._rolled,
    core.Offered: Cursor._offered,
    core.Answered: Cursor._answered,
    core.OrderGiven: Cursor._order_given,
    core.Rewound: Cursor._rewound,
    core.Ended: Cursor._ended,
}


@functools.cache
def _folds_of(game: type[Ruleset[Any]], guarded: bool) -> dict[type[Event], _Fold]:
    """For each kind of event that changes anything, how it moves a cursor on."""
    guards = game.guards if guarded else {}
    reducing = ((kind, reducer) for kind, reducer in game.reducers.items() if reducer)
    return _OWN | {kind: _reducing(reducer, guards.get(kind)) for kind, reducer in reducing}


def _reducing(
    reducer: Callable[[Any, Any], Any], guard: Callable[[Any, Any], str | None] | None
) -> _Fold:
    def fold_in(cursor: Cursor[Any], event: Event) -> None:
        if guard and not cursor.overruled and (broken := guard(cursor.state, event)):
            raise ValueError(broken)
        cursor.state = reducer(cursor.state, event)

    return fold_in


def fold(events: Iterable[Event], start: Fight[Any] | None = None) -> Fight[Any]:
    """The fight after these events, which begin with its creation or else follow `start`."""
    remaining = iter(events)
    cursor = Cursor(start or begin(next(remaining)))
    for event in remaining:
        cursor.apply_logged(event)
    return cursor.fight()
