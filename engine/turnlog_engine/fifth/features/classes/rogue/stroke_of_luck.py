"""Stroke of Luck."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Power, Trigger
from turnlog_engine.fifth.records import Attack, Moment, Roll, Run
from turnlog_engine.fifth.rules import reactions
from turnlog_engine.fifth.state import Creature
from turnlog_engine.kernel.offers import Choice


class StrokeOfLuck(Usable):
    """Once between rests: a miss becomes a hit, or the die of a failed check counts as 20."""

    # A check with no DC may be one that it is about to lose, so that is offered too.
    power = Power(
        "free",
        (Trigger("missing"), Trigger("d20-rolled", when=("check rolled",))),
        uses="1",
        per="short-rest",
    )
    moments = ("missing", "d20-rolled", "acted")

    def choices(self, t: Table, me: Creature, moment: Moment) -> Iterator[Choice]:
        roll = moment.subject
        passed = isinstance(roll, Roll) and roll.dc is not None and roll.succeeded
        if reactions.is_triggered(t.state, me, self.power, moment) and not passed:
            yield reactions.action_choice(t, me, self.source, moment)

    def act(self, t: Table, me: Creature, run: Run) -> None:
        subject = run.moment.subject if run.moment else None
        if isinstance(subject, Attack):
            subject.landed_by = self.source
        elif isinstance(subject, Roll):
            subject.terms = [term for term in subject.terms if term.source != "reliable-talent"]
            subject.add(self.source, 20 - subject.natural)
