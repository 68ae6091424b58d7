"""What can happen in a `phases` fight. A field that may be None is so in a viewer's stream."""

from turnlog_engine.phases.stats import Stats
from turnlog_events.base import Event, Term
from turnlog_events.records import frozen

HIT, MISS = OUTCOMES = ("hit", "miss")


@frozen
class Joined(Event):
    type = "joined"
    who: str
    name: str
    side: str
    stats: Stats | None


@frozen
class Revealed(Event):
    """Only in a viewer's stream: it has come to share a side with `who`, or ceased to."""

    type = "revealed"
    who: str
    hp: int | None
    stats: Stats | None


@frozen
class Left(Event):
    type = "left"
    who: str


@frozen
class InitiativeRolled(Event):
    type = "initiative-rolled"
    who: str
    phases: tuple[str, ...]
    face: int | None
    speed: int | None


@frozen
class PhaseBegan(Event):
    """The fast phase also begins its round."""

    type = "phase-began"
    round: int
    phase: str


@frozen
class Moved(Event):
    type = "moved"
    who: str


@frozen
class Passed(Event):
    type = "passed"
    who: str


@frozen
class Postponed(Event):
    type = "postponed"
    who: str
    how: str
    """`delay` or `prepare`."""


@frozen
class ComplexBegan(Event):
    type = "complex-began"
    who: str
    task: str
    stages: int


@frozen
class StageDone(Event):
    type = "stage-done"
    who: str
    task: str
    left: int


@frozen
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


@frozen
class Defended(Event):
    type = "defended"
    who: str
    attacker: str
    defence: str
    stopped: bool
    against: int
    """The attack's total."""
    roll: Term | None


@frozen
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


@frozen
class WentDown(Event):
    type = "went-down"
    who: str
    task: str = ""
    """The complex action that this cuts short."""
