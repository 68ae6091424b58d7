"""What can happen in a `phases` fight. A field that may be None is so in a viewer's stream."""

import attrs

from turnlog_engine.phases.stats import Stats
from turnlog_events.base import Event, Term

HIT, MISS = OUTCOMES = ("hit", "miss")


@attrs.frozen
class Joined(Event):
    type = "joined"
    who: str
    name: str
    side: str
    stats: Stats | None


@attrs.frozen
class Revealed(Event):
    """Only in a viewer's stream: it has come to share a side with `who`, or ceased to."""

    type = "revealed"
    who: str
    hp: int | None
    stats: Stats | None


@attrs.frozen
class Left(Event):
    type = "left"
    who: str


@attrs.frozen
class InitiativeRolled(Event):
    type = "initiative-rolled"
    who: str
    phases: tuple[str, ...]
    face: int | None
    speed: int | None


@attrs.frozen
class PhaseBegan(Event):
    """The fast phase also begins its round."""

    type = "phase-began"
    round: int
    phase: str


@attrs.frozen
class Moved(Event):
    type = "moved"
    who: str


@attrs.frozen
class Passed(Event):
    type = "passed"
    who: str


@attrs.frozen
class Postponed(Event):
    type = "postponed"
    who: str
    how: str
    """`delay` or `prepare`."""


@attrs.frozen
class ComplexBegan(Event):
    type = "complex-began"
    who: str
    task: str
    stages: int


@attrs.frozen
class StageDone(Event):
    type = "stage-done"
    who: str
    task: str
    left: int


@attrs.frozen
class Attacked(Event):
    """Spends the action. A defence may yet stop a `hit`."""

    type = "attacked"
    details = ("terms",)
    who: str
    target: str
    weapon: str
    outcome: str
    difficulty: int
    total: int | None
    """None where the GM set the outcome, and there was no die to roll."""
    terms: tuple[Term, ...] = ()
    technique: str = ""
    behind: bool = False
    aimed: bool = False
    overruled: bool = False
    """Whether the GM set the outcome."""


@attrs.frozen
class Defended(Event):
    type = "defended"
    who: str
    attacker: str
    defence: str
    stopped: bool
    against: int
    """The attack's total."""
    roll: Term | None


@attrs.frozen
class Damaged(Event):
    type = "damaged"
    details = ("terms",)
    who: str
    attacker: str
    amount: int
    hp: int | None
    """What is left."""
    terms: tuple[Term, ...] = ()
    technique: str = ""


@attrs.frozen
class WentDown(Event):
    type = "went-down"
    who: str
    task: str = ""
    """The complex action that this cuts short."""
