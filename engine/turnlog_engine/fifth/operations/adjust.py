"""`adjust: 1d6`: changes what the moment is about."""

from collections.abc import Sequence
from typing import Literal

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import (
    DamageType,
    Formula,
)
from turnlog_engine.fifth.operations._operation import Operation, amount
from turnlog_engine.fifth.records import Attack, Damage, Doom, Roll, Run, Taking
from turnlog_engine.fifth.rules import (
    amounts,
    d20,
)
from turnlog_events.base import total
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Adjust(Operation):
    """It adds to a d20 roll, to the AC against a hit, or to damage dealt or taken."""

    adjust: Literal["none", "half", "success", "reroll", "advantage", "disadvantage"] | Formula
    type: DamageType | None = None
    """Of damage that it adds before the dice are rolled."""

    def apply_all(self, t: Table, run: Run, targets: Sequence[str]) -> None:
        subject = run.moment.subject if run.moment else None
        match subject, self.adjust:
            case Damage(), "none":
                subject.parts.clear()
            case Run(), "none" if run.moment and run.moment.name == "targeted":
                subject.diverted[run.moment.who] = None
            case Doom(), "none":
                subject.averted = True
            case Taking(), "half":
                subject.reductions.append((run.source, None))
            case Roll(), "success":
                subject.auto = (True, run.source)
            case Attack(), "success":
                subject.landed_by = run.source
            case Roll(), "reroll":
                d20.roll_faces(t, subject)
            case Roll(), "advantage" | "disadvantage":
                getattr(subject, self.adjust).append(run.source)
            case _, "none" | "half" | "success" | "reroll" | "advantage" | "disadvantage":
                t.leave_to_gm(run.who, run.source, "no-moment")
            case _:
                self._add(t, run, subject)
        if isinstance(subject, Roll) and subject.faces:
            d20.tag_failure(subject)

    def _add(self, t: Table, run: Run, subject: object) -> None:
        added = amount(t.state, run, self.adjust)
        if isinstance(subject, Damage) and not any(part.terms for part in subject.parts):
            subject.add(run.source, added, self.type)
            return
        terms = amounts.roll(t, run.who, added, run.source)
        match subject:
            case Roll():
                subject.terms += terms
            case Attack():
                subject.defence += terms
            case Damage():
                subject.parts[0].terms += terms
            case Taking():
                subject.reductions.append((run.source, -total(terms)))
            case _:
                t.leave_to_gm(run.who, run.source, "no-moment")
