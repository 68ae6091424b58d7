"""`stumble: 5`: a target that can move goes so far in the direction that a d4 gives."""

from attrs import frozen

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.formats.glossary import Feet
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Table
from turnlog_engine.fifth.rules.movement import movement
from turnlog_engine.fifth.vocabulary.operations._operation import Operation
from turnlog_events.drafts import changed

_WAYS = ("north", "south", "east", "west")


@frozen(kw_only=True)
class Stumble(Operation):
    stumble: Feet

    def apply(self, t: Table, use: PowerUse, who: str) -> None:
        me = t.state[who]
        if any(movement.objections(t.state, me)) or not any(me.speeds.values()):
            return
        behind = me
        # With no map there is no direction to ask a scenario for.
        if me.at or t.can_roll(use.who, len(_WAYS)):
            [face] = t.roll(use.who, 1, len(_WAYS), use.source, who)
            east, south = grid.HEADINGS[_WAYS[face - 1]]
            behind = changed(me, at=me.at and (me.at[0] - east, me.at[1] - south))
        movement.push(t, who, behind, self.stumble, use.source)
