"""`rush: half`: a stat block's own move to `point`, at no cost to its turn's movement."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Literal

from attrs import frozen

from turnlog_engine.fifth.battlefield import grid, presence
from turnlog_engine.fifth.battlefield.paths import Ground, Place
from turnlog_engine.fifth.formats.glossary import SIZES, Do, Size
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.basics import operations
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.movement import movement
from turnlog_engine.fifth.vocabulary.operations._operation import Operation
from turnlog_engine.fifth.vocabulary.operations.movement.move import MoveFreely
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import freeze
from turnlog_events.drafts import changed

_UNDER_WAY = "rushing"


@frozen(kw_only=True)
class Rush(Operation):
    """With no `point` it stays where it is."""

    finds_place = True
    rush: Literal["half", "full"]
    mode: Literal["fly", "swim"] | None = None
    provokes: bool = True
    at_a_foe: bool = False
    """Whether it has to go straight toward an enemy whose place it knows."""
    through: Size | None = None
    """It goes in a straight line, through the spaces of creatures up to this size."""
    do: Do = ()
    """Done once to each whose space it enters. With no `point`, to the step's `targets`."""

    def objections(self, s: Situation, use: PowerUse) -> Iterator[Refusal]:
        me = s[use.who]
        if self.through and not (use.targets or (use.point and me.at)):
            yield refuse("no-target", "needs-aim", final=True, what=use.source)
        if not (use.point and me.at):
            return
        if self.through:
            yield from self._line_objections(s, me, use.point)
        else:
            yield from MoveFreely(move=self.rush, mode=self.mode).objections(s, use)
        if self.at_a_foe and not _closes_on_a_foe(s, me, use.point):
            yield refuse("no-movement", "toward-a-foe", who=me.id, what=use.source)

    def apply_all(self, t: Table, use: PowerUse, targets: Sequence[str]) -> None:
        me = t.state[use.who]
        if self.through and not (use.point and me.at):
            operations.perform(t, use, self.do, targets)
            t.leave_to_gm(me.id, use.source, "went-through-them")
            return
        qualities = ["no-provoke"] * (not self.provokes) + ["enters-spaces"] * bool(self.through)
        traits = (freeze({"quality": {"is": qualities}}),)
        if qualities and use.point:
            effects.begin(t, Effect(_UNDER_WAY, me.id, me.id, traits=traits))
        if self.through:
            self._trample(t, use)
        else:
            MoveFreely(move=self.rush, mode=self.mode).apply_all(t, use, targets)
        effects.end_all(t, lambda each: (each.on, each.name) == (me.id, _UNDER_WAY), "used-up")

    def _line_objections(self, s: Situation, me: Creature, to: Cell) -> Iterator[Refusal]:
        assert me.at and self.through
        line = list(grid.along(me.at, to))
        feet = me.speeds.get(movement.mode_of(me), 0) // (1 + (self.rush == "half"))
        yield from movement.objections(s, me, line[1:])
        if 5 * (len(line) - 1) > feet:
            yield refuse("no-movement", "no-way", who=me.id, left=feet)
        for here, there in itertools.pairwise(line):
            met = (e for e in movement.sharers(s, me, there) if me.knows(e.id) != "unknown")
            too_big = any(each.sheet.bulk > SIZES.index(self.through) for each in met)
            if too_big or Ground(s, me).walled(here, there):
                yield refuse("blocked", x=there[0], y=there[1])

    def _trample(self, t: Table, use: PowerUse) -> None:
        start, met = t.state[use.who], set[str]()
        assert start.at and use.point
        for square in list(grid.along(start.at, use.point))[1:]:
            movement.walk(
                t, start.id, [Place(square, start.height)], movement.mode_of(start), free=True
            )
            me = t.state.creatures.get(start.id)
            if me is None or me.at != square:
                return
            new = [each.id for each in movement.sharers(t.state, me, square) if each.id not in met]
            met.update(new)
            operations.perform(t, use, self.do, new)


def _closes_on_a_foe(s: Situation, me: Creature, to: Cell) -> bool:
    """Whether every foot of the move brings it nearer to one."""
    there = changed(me, at=to)
    assert me.at
    feet = grid.feet(s, abs(to[0] - me.at[0]), abs(to[1] - me.at[1]))
    foes = (each for each in presence.enemies(s, me) if each.at and me.knows(each.id) != "unknown")
    return any(
        (grid.distance(s, me, foe) or 0) - (grid.distance(s, there, foe) or 0) >= feet
        for foe in foes
    )
