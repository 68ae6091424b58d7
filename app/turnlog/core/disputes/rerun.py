"""Playing declarations again in a changed fight, with the dice and answers that they had."""

import time
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import attrs

from turnlog.core.disputes import scripting
from turnlog.core.playing.play import Play
from turnlog_engine.kernel.decide import Decision, decide
from turnlog_engine.kernel.dice import (
    MissingDice,
    RollKey,
    TypedFaces,
    key_of,
    rolls_by_key,
    seeded,
)
from turnlog_engine.kernel.fold import begin
from turnlog_engine.kernel.history import Declaration
from turnlog_engine.kernel.offers import DICE, OfferKey, live_answers
from turnlog_engine.kernel.steps import Redo, Step, Undo, read_step
from turnlog_engine.kernel.table import Inputs
from turnlog_events import core
from turnlog_events.base import Event, stamp
from turnlog_events.data import EMPTY, Data
from turnlog_events.drafts import changed
from turnlog_events.errors import BadInput
from turnlog_events.log import Batch, MemoryLog


class Planned(NamedTuple):
    """A step to declare, and what it inherits from the declaration that it stands for."""

    step: Data
    original: Declaration | None = None
    rolls: Sequence[core.Rolled] = ()
    answers: Mapping[OfferKey, Data] = EMPTY
    waits_at: OfferKey | None = None
    edited: bool = False
    """Whether the step is the user's own. Its dice then come before those inherited."""

    @classmethod
    def of(cls, original: Declaration) -> "Planned":
        answers, open_offer = live_answers(original.events)
        rolls = scripting.rolls_of(original.events)
        return cls(original.declared.step, original, rolls, answers, open_offer)


class Rerun:
    """`rolls` are all those of the original fight; `spare` are those that no step inherits."""

    def __init__(
        self,
        created: core.Created,
        rolls: Iterable[core.Rolled] = (),
        spare: Iterable[core.Rolled] = (),
    ) -> None:
        self.fight = begin(stamp(attrs.evolve(created), 1, 0))
        self.new_rolls: list[int] = []
        """The numbers of the rolls with a face that the original fight did not have."""
        self.runs: list[tuple[Event, ...]] = []
        self._taken = {key_of(roll) for roll in rolls}
        self._spare = {key_of(roll): roll for roll in spare}

    def declare(self, planned: Planned, *, sketch: bool = False) -> Decision:
        """A sketch comes to the same, and sooner, but leaves a log that would not verify."""
        step = self._read(planned.step)
        faces = self._faces(planned, step)
        decision = None if sketch else self._as_written(planned, step, faces)
        if decision is None:
            faces = self._faces(planned, step)
            decision = decide(self.fight, step, changed(_inputs(planned, dice=False), faces=faces))
            if not sketch:
                dice = scripting.listed(self._to_list(scripting.rolls_of(decision.events)))
                listing = scripting.with_key(scripting.without_dice(step.data), "dice", dice)
                decision = decide(self.fight, self._read(listing), _inputs(planned, dice=False))
        for roll in scripting.rolls_of(decision.events):
            self._spare.pop(key_of(roll), None)
            if key_of(roll) in faces.new:
                self.new_rolls.append(roll.n)
        self._spare.update({key_of(roll): roll for roll in faces.inherited})
        self.runs.append(decision.events)
        self.fight = decision.fight
        return decision

    def play(self, parent: Data) -> Play:
        """All that was declared, as a log in memory that says where it came from."""
        created = stamp(attrs.evolve(self.fight.ruleset.created, parent=parent), 1, 0)
        log, now = MemoryLog(), time.time_ns() // 1_000_000
        for events in self.runs:
            declared = events[0].n
            log.append(Batch((created, *events) if declared == 2 else events, declared, now))
        return Play(log)

    def _read(self, written: Data) -> Step:
        step = read_step(self.fight.ruleset, self.fight.state, written)
        if isinstance(step.verb, Undo | Redo):
            raise BadInput("a what-if has no undo or redo: drop the declaration instead")
        return step

    def _faces(self, planned: Planned, step: Step) -> "_Faces":
        seed = self.fight.ruleset.created.seed or "what-if"
        return _Faces(planned, step, seed, self._taken, self._spare)

    def _as_written(self, planned: Planned, step: Step, faces: "_Faces") -> Decision | None:
        """Most steps roll as they did without any help, and are then logged as they were."""
        try:
            inputs = changed(_inputs(planned), recorded=rolls_by_key(planned.rolls))
            decision = decide(self.fight, step, inputs)
        except MissingDice:
            return None
        rolls = scripting.rolls_of(decision.events)
        same = all(tuple(faces(key_of(roll), len(roll.faces))) == roll.faces for roll in rolls)
        return decision if same else None

    def _to_list(self, rolls: list[core.Rolled]) -> list[core.Rolled]:
        """Listed faces are used first, so each die is listed up to the last that the seed lacks."""
        seed = self.fight.ruleset.created.seed
        last = {
            (roll.roller, roll.sides): roll.n
            for roll in rolls
            if seed is None or seeded(seed, key_of(roll), len(roll.faces)) != roll.faces
        }
        return [roll for roll in rolls if roll.n <= last.get((roll.roller, roll.sides), 0)]


class _Faces:
    """Gives each roll of one declaration the faces of its counterpart, or else new ones."""

    def __init__(
        self,
        planned: Planned,
        step: Step,
        seed: str,
        taken: set[RollKey],
        spare: Mapping[RollKey, core.Rolled],
    ) -> None:
        self.inherited = list(planned.rolls)
        self.new: set[RollKey] = set()
        self._edited, self._seed, self._taken, self._spare = planned.edited, seed, taken, spare
        self._written = TypedFaces()
        for part in (step.data, *step.responses):
            self._written.add(part.get("dice", EMPTY))
        if not planned.edited:
            # What is left was listed and never rolled, as in a step that was refused.
            for roll in planned.rolls:
                self._written.take(roll.roller, roll.sides, roll.typed)

    def __call__(self, key: RollKey, count: int) -> list[int]:
        faces = self._written.take(key.roller, key.sides, count) if self._edited else []
        counterpart = self._counterpart(key)
        faces += counterpart.faces[len(faces) : count] if counterpart else ()
        faces += self._written.take(key.roller, key.sides, count - len(faces))
        if len(faces) < count:
            self.new.add(key)
            # Another roll has this key's faces already, and a new roll must not echo it.
            echo = key in self._taken and not (counterpart and key_of(counterpart) == key)
            faces += seeded(self._seed + "\nnew" * echo, key, count)[len(faces) :]
        return faces

    def _counterpart(self, key: RollKey) -> core.Rolled | None:
        kind = (key.roller, key.purpose, key.sides)
        alike = [roll for roll in self.inherited if (roll.roller, roll.purpose, roll.sides) == kind]
        same = [roll for roll in alike if roll.against == key.against]
        # A changed step keeps its roll even against another target.
        if found := same or (alike if self._edited else []):
            self.inherited = [roll for roll in self.inherited if roll is not found[0]]
            return found[0]
        return self._spare.get(key)


class _Answers(dict[OfferKey, Data]):
    """An answer still stands where its offer shows other figures than it did."""

    def get(self, key: OfferKey, default: Any = None, /) -> Any:
        alike = (each for each in self if each[:2] == key[:2])
        return self.pop(key if key in self else next(alike, key), default)


def _inputs(planned: Planned, *, dice: bool = True) -> Inputs:
    answers = _Answers(
        (key, answer if dice else answer.without("dice"))
        for key, answer in planned.answers.items()
        if dice or key[1] != DICE
    )
    live, open_offer = bool(planned.original and planned.original.declared.live), planned.waits_at
    return Inputs(live, answers, lambda key: open_offer is not None and key[:2] == open_offer[:2])
