"""`contest: str`: its user and the target both make this check, and `win` is done if it wins."""

import attrs

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import Ability, Do
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import d20, powers


@attrs.frozen(kw_only=True)
class Contest(Operation):
    harmful = True
    contest: Ability
    win: Do

    def apply(self, t: Table, run: Run, who: str) -> None:
        mine, theirs = (d20.check(t.state, e, self.contest, run.source) for e in (run.who, who))
        if d20.contest(t, mine, theirs):
            powers.perform(t, run, self.win, (who,))
