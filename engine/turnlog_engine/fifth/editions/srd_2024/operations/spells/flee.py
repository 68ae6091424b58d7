"""`flee: true`: with its reaction, the target goes as far from the user as its speed allows."""

from attrs import frozen

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Table
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.movement import movement
from turnlog_engine.fifth.vocabulary.operations._operation import Operation
from turnlog_engine.fifth.vocabulary.traits.movement import driven
from turnlog_events.drafts import changed


@frozen(kw_only=True)
class Flee(Operation):
    flee: bool

    def apply(self, t: Table, use: PowerUse, who: str) -> None:
        s, me, feared = t.state, t.state[who], t.state[use.who]
        held = any(movement.objections(s, me)) or not any(me.speeds.values())
        if held or any(economy.objections(s, me, "reaction", use.source)):
            return
        economy.pay(t, who, "reaction", use.source)
        driven.go(
            t,
            me,
            lambda at: grid.distance(s, changed(me, at=at), feared) or 0,
            use.source,
            free=True,
        )
