"""What follows when a creature's effects or status have changed."""

from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.situation import Table
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.body import forms
from turnlog_engine.fifth.rules.effects import auras, derived, effects
from turnlog_engine.fifth.rules.harm import health
from turnlog_engine.fifth.rules.movement import breathing, holds, movement, squeezing
from turnlog_engine.fifth.rules.senses import sight


class Settling(effects.Consequences):
    def of_change(self, t: Table, who: str, *, everyone: bool = False) -> None:
        if who in t.state.creatures and not t.state[who].gone:
            self.take_stock(t, who, everyone=everyone)
        else:
            sight.update(t)
        auras.update(t)

    def take_stock(self, t: Table, who: str, *, everyone: bool = False) -> None:
        flew = t.state[who].speeds.get("fly")
        if t.state[who].effects:
            forms.heed_suppression(t, who)
        forms.alter(t, t.state[who])
        derived.refresh(t, who)
        sight.update(t, None if everyone else who)
        if not t.state[who].max_hp:
            health.die(t, who, "no-hit-points")
        if t.state[who].incapacitated:
            effects.break_concentration(t, who, "incapacitated")
        me = t.state.creatures.get(who)
        if me and flew is not None and (me.dead or me.speeds.get("fly") != flew):
            movement.fall_if_unheld(t, who)
        if who in t.state.creatures:
            self._keep_its_place(t, who)
        announce(t, moments.Changed, who)

    def _keep_its_place(self, t: Table, who: str) -> None:
        """In the saddle, in a narrow place, on the side of a pit, or under water."""
        if t.state.saddles:
            t.state.rule(holds.Saddle).settle(t, who)
        if who in t.state.creatures:
            squeezing.update(t, who, may_begin=False)
        if t.state.board.pits and who in t.state.creatures and t.state[who].incapacitated:
            movement.fall_into_pit(t, who)
        breathing.update(t, who)

    def of_falling_prone(self, t: Table, who: str) -> None:
        if "fly" in t.state[who].speeds:
            movement.fall_if_unheld(t, who)
        s, me = t.state, t.state.creatures.get(who)
        if me and (me.kit.mount or who in s.saddles):
            s.rule(holds.Saddle).topple(t, who)
