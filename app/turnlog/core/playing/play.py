"""A log with its folded end, and the one way in which batches get appended to it."""

import bisect
import copy
import itertools
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from turnlog.core.playing.result import Result
from turnlog_engine.kernel import steps
from turnlog_engine.kernel.decide import decide
from turnlog_engine.kernel.dice import fresh_seed, rolls_by_key
from turnlog_engine.kernel.fold import Cursor, Fight, begin, fold, saved
from turnlog_engine.kernel.history import Timeline
from turnlog_engine.kernel.offers import live_answers
from turnlog_engine.kernel.ruleset import refuse
from turnlog_engine.kernel.table import Inputs, StandIn
from turnlog_events import core, diagnostics
from turnlog_events.base import Event, Refusal, stamp
from turnlog_events.drafts import changed
from turnlog_events.errors import BadInput, LogError, Stale
from turnlog_events.log import Batch, Log, MemoryLog, events_of

_EVENTS_BETWEEN_SNAPSHOTS = 1024
Envelope = tuple[str | None, str | None]
"""A batch's author and idempotency key."""
UNSIGNED: Envelope = (None, None)
_REWINDS = (steps.Undo, steps.Redo)


class Play:
    def __init__(
        self,
        log: Log,
        on_append: Callable[[Batch], None] | None = None,
        *,
        begun: Fight[Any] | None = None,
    ):
        """`begun` is the fight at its creation, for a log that does not have that yet."""
        self.log = log
        self.on_append = on_append
        self.fight: Fight[Any] = begun or _begun(log)
        self.secret = fresh_seed() if self.fight.ruleset.created.seed_withheld else None
        """What rolls in place of the log's seed. Dice that have left that seed never go back."""
        self._snapshots = [self.fight]
        self._timeline = Timeline()
        self._before = self.fight
        """The fight before the latest declaration."""
        self._declaration: tuple[Event, ...] = ()
        """The latest declaration's events so far."""
        self.catch_up()

    @classmethod
    def start(cls, created: core.Created, setup: Mapping[str, Any], inputs: Inputs) -> "Play":
        """A new fight in memory. The creation and the set-up are one batch."""
        fight = begin(created)
        try:
            step = steps.read_step(fight.ruleset, fight.state, setup)
            decision = decide(fight, step, inputs)
        except BadInput as error:
            error.path = error.path[1:] if error.path[:1] == (steps.SETUP,) else error.path
            raise
        play = cls(MemoryLog(), begun=fight)
        if decision.rolled_in_secret:
            play._keep_secret()
        batch = Batch((created, *decision.events), 2, _now())
        play.log.append(batch)
        # Folding the log would come to the same, less all that has been worked out on the way.
        play._advance(batch, decision.events, decision.fight)
        play.opening = play._result(decision.events, decision.unused_dice)
        return play

    stand_in: StandIn | None = None
    """Answers the offers to those who are on autopilot."""
    opening: Result
    """What the set-up came to, where `start` made the fight."""

    def fork(self, seed: str | None = None) -> "Play":
        """A copy in memory, which shares the states and the events so far.

        Its dice are rolled from `seed`, or else from the log's own. A secret is never passed on,
        as the copy would tell what it rolls next.
        """
        other, end = copy.copy(self), self.fight.position
        # Another writer may have appended what this has not folded yet.
        known = itertools.takewhile(lambda batch: batch.events[-1].n <= end, self.log.batches())
        other.log, other.on_append, other.stand_in = MemoryLog(known), None, None
        other._snapshots, other._timeline = self._snapshots[:], self._timeline.copy()
        other.secret = seed or (fresh_seed() if self.secret else None)
        return other

    def events(self, after: int = 0, until: int | None = None) -> Iterator[Event]:
        end = self.fight.position if until is None else until
        return itertools.islice(events_of(self.log, after), max(end - after, 0))

    def fight_at(self, position: int) -> Fight[Any]:
        if not 1 <= position <= self.fight.position:
            raise BadInput(f"there is no event {position}: the log has 1 to {self.fight.position}")
        if position == self.fight.position:
            return self.fight
        index = bisect.bisect_right(self._snapshots, position, key=lambda fight: fight.position)
        snapshot = self._snapshots[index - 1]
        return fold(self.events(snapshot.position, position), snapshot)

    def catch_up(self) -> None:
        """Fold what has been appended since the last look, by anyone."""
        cursor = Cursor(self.fight)
        for batch in self.log.batches(cursor.position):
            events = batch.events[1:] if batch.events[0].n == 1 else batch.events
            cursor.apply_all_logged(events)
            if cursor.rolled_in_secret:
                self._keep_secret()
            self._advance(batch, events, cursor.fight())

    def declare(self, written: object, inputs: Inputs, envelope: Envelope = UNSIGNED) -> Result:
        fight = self.fight
        step = steps.read_step(fight.ruleset, fight.state, written)
        if type(step.verb) in _REWINDS:
            return self._rewind(step, envelope)
        if fight.offer:
            # Not logged: a declaration's events stand together, and the open one is not finished.
            return Result((), fight, (), refuse("offer-pending", who=fight.offer.holder))
        if self.secret and inputs.recorded is None:
            inputs = changed(inputs, secret=self.secret)
        decision = decide(fight, step, inputs, self.stand_in)
        if decision.rolled_in_secret:
            self._keep_secret()
        self._append(decision.events, decision.fight, envelope)
        return self._result(decision.events, decision.unused_dice)

    def declare_at_end(self, written: object, inputs: Inputs, envelope: Envelope) -> Result:
        """`declare`, judged after all that other writers have appended.

        An append finds out by itself that it is late, so only what appends nothing has to look.
        """
        while True:
            position = self.fight.position
            try:
                result = self.declare(written, inputs, envelope)
            except (Stale, BadInput):
                self.catch_up()
                if self.fight.position == position:
                    raise
                continue
            if not result.events:
                self.catch_up()
            if result.events or self.fight.position == position:
                return result

    def answer(self, written: Mapping[str, Any], envelope: Envelope = UNSIGNED) -> Result:
        fight, so_far = self.fight, self._declaration
        answers, open_offer = live_answers(so_far)
        if fight.offer is None or open_offer is None:
            return Result((), fight, (), refuse("not-offered", "no-offer"))
        keys = {"by": fight.offer.holder} | steps.as_map(written, "an answer")
        answer = steps.read_answer(fight.ruleset, keys, fight.ruleset.names(fight.state))
        if answer["by"] != fight.offer.holder:
            return Result((), fight, (), refuse("offer-pending", who=fight.offer.holder))
        declared = so_far[0]
        assert isinstance(declared, core.Declared)
        step = steps.read_step(fight.ruleset, self._before.state, declared.step)
        answers = answers | {open_offer: answer}
        inputs = Inputs(True, answers, secret=self.secret, recorded=rolls_by_key(so_far))
        decision = decide(self._before, step, inputs, self.stand_in)
        if decision.events[: len(so_far)] != so_far:
            undone = self.declare({"undo": 1}, Inputs(), envelope)
            return Result(undone.events, self.fight, (), refuse("rules-changed"))
        events = decision.events[len(so_far) :]
        self._append(events, decision.fight, envelope)
        return self._result(events, decision.unused_dice)

    def _keep_secret(self) -> None:
        """Once a fight has rolled from a secret, the log's seed never tells its next dice again."""
        self.secret = self.secret or fresh_seed()

    def _rewind(self, step: steps.Step, envelope: Envelope) -> Result:
        timeline, fight = self._timeline, self.fight
        if isinstance(step.verb, steps.Undo):
            target, lacking = timeline.undo_target(step.verb.undo), "nothing-to-undo"
        else:
            target, lacking = timeline.redo_target(step.data["redo"]), "nothing-to-redo"
        if target is None:
            return Result((), fight, (), refuse("nothing-to-undo", lacking))
        n = fight.position + 1
        rewound = core.Rewound(target, saved(self.fight_at(target)))
        events = (stamp(core.Declared(step.data), n, 0), stamp(rewound, n + 1, n))
        self._append(events, fold(events, fight), envelope)
        return self._result(events, {})

    def _append(self, events: tuple[Event, ...], fight: Fight[Any], envelope: Envelope) -> None:
        declared = events[0] if type(events[0]) is core.Declared else self._declaration[0]
        author, key = envelope
        # As `Batch(...)`, at two thirds of the cost.
        batch = tuple.__new__(Batch, (events, declared.n, _now(), author, key))
        self.log.append(batch)
        if diagnostics.is_on():
            diagnostics.report("debug", "appended", declaration=declared.n, position=fight.position)
        self._advance(batch, events, fight)

    def _advance(self, batch: Batch, events: tuple[Event, ...], fight: Fight[Any]) -> None:
        """`events` are the batch's, but for the fight's creation."""
        if events and type(events[0]) is core.Declared:
            before = self._before = self.fight
            self._declaration = events
            self._timeline.add(events, before.offer is not None)
            if events[0].n - self._snapshots[-1].position > _EVENTS_BETWEEN_SNAPSHOTS:
                self._snapshots.append(before)
        else:
            self._declaration += events
        self.fight = fight
        if self.on_append:
            self.on_append(batch)

    def _result(self, events: tuple[Any, ...], unused: Mapping[str, Any]) -> Result:
        refusal: Refusal | None = None
        if type(events[0]) is core.Answered:
            refusal = events[0].refusal
        elif len(events) > 1 and type(events[1]) is core.Refused:
            refusal = events[1].refusal
        return Result(events, self.fight, self._declaration, refusal, unused)


def _begun(log: Log) -> Fight[Any]:
    first = next(events_of(log), None)
    if first is None:
        raise LogError("the log is empty")
    return begin(first)


def _now() -> int:
    return time.time_ns() // 1_000_000
