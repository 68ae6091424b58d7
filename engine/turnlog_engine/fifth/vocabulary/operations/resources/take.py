"""`take: dash`: it has taken this action, at no further cost."""

from typing import Literal

from attrs import frozen

from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.flow import common_actions
from turnlog_engine.fifth.vocabulary.operations._operation import Operation


@frozen(kw_only=True, eq=False, repr=False)
class Take(Operation):
    take: Literal["dash", "disengage", "dodge", "hide", "search"]

    def apply(self, t: Table, use: PowerUse, who: str) -> None:
        manner = common_actions.Manner(cover=use.cover)
        refusals = common_actions.objections(t.state, t.state[who], self.take, manner)
        if refusal := next(iter(refusals), None):
            t.emit(ev.Unaffected(who, self.take, refusal.rule))
            return
        economy.pay(t, who, "free", self.take, source=use.source)
        common_actions.take(t, who, self.take, manner)
