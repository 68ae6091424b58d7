"""`contest: str`: its user and the target both make this check, and `win` is done if it wins."""

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Ability, Do
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import d20, powers
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Contest(Operation):
    harmful = True
    contest: Ability
    win: Do
    by_spellcasting: bool = False
    """Whether its user makes its check with its spellcasting ability instead."""

    def apply(self, t: Table, run: Run, who: str) -> None:
        own = run.ability if self.by_spellcasting and run.ability else self.contest
        mine = d20.check(t.state, run.who, own, run.source)
        if d20.contest(t, mine, d20.check(t.state, who, self.contest, run.source)):
            powers.perform(t, run, self.win, (who,))
