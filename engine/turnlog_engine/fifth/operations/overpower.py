"""`overpower: 8`: a contest between a thing with this Strength modifier and its target."""

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.formats import Bonus, Filter
from turnlog_engine.fifth.glossary import Do, Skill
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Roll, Run
from turnlog_engine.fifth.rules import d20, filters, powers
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Overpower(Operation):
    """Its user rolls the die, but nothing that helps or hinders its user counts."""

    overpower: Bonus
    against: tuple[Skill, ...] = ("athletics",)
    advantage: Filter | None = None
    win: Do = ()

    def apply(self, t: Table, run: Run, who: str) -> None:
        s = t.state
        mine = Roll(run.who, "check", "str", run.source, set(), who)
        mine.add(run.source, self.overpower)
        if self.advantage and filters.fits(self.advantage, who, filters.Asker(s, s[run.who])):
            mine.advantage.append(run.source)
        d20.roll_faces(t, mine)
        t.emit(ev.Checked(run.who, "check", "str", run.source, d20.record(mine), mine.total))
        theirs = d20.check(s, who, d20.better(s[who], *self.against), run.source)
        d20.make(t, theirs, against=run.who)
        won = not theirs.succeeded or mine.total > theirs.total
        outcome = "success" if won else "failure"
        t.emit(ev.Contested(run.who, who, run.source, mine.total, theirs.total, outcome))
        if won:
            powers.perform(t, run, self.win, (who,))
