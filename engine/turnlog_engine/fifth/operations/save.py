"""`save: dex`: each target saves. Then the damage is rolled, once for all."""

from collections.abc import Sequence

import attrs

from turnlog_engine.fifth import formula
from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.glossary import (
    Ability,
    DamageText,
    Do,
    Formula,
    Id,
)
from turnlog_engine.fifth.operations._operation import Operation, amount, portion
from turnlog_engine.fifth.records import Roll, Run
from turnlog_engine.fifth.rules import (
    d20,
    damage,
    powers,
)
from turnlog_engine.fifth.space import cover
from turnlog_engine.fifth.state import State


@attrs.frozen(kw_only=True)
class Save(Operation):
    harmful = True
    save: Ability
    dc: Formula = "dc"
    damage: DamageText | None = None
    half: bool = False
    """Whether a success takes half the damage, and not none."""
    fail: Do = ()
    success: Do = ()
    against: tuple[Id, ...] = ()
    """What else it is a save against, beyond its damage types and conditions."""
    ignores_cover: bool = False

    def apply_all(self, t: Table, run: Run, targets: Sequence[str]) -> None:
        dc, tags = amount(t.state, run, self.dc).number, self._tags(t.state, run)
        saved, rolls = {}, {}
        for who in targets:
            roll = rolls[who] = d20.save(t.state, who, self.save, run.source, tags)
            roll.run = run
            d20.add_cover(t.state, roll, self._cover(t.state, run, who))
            saved[who] = d20.make(t, roll, dc, run.who).succeeded
        dealt = run.values.get("dealt", 0)
        if self.damage and targets:
            shares = {who: self._share(t.state, rolls[who]) for who in targets}
            takers = {who: share for who, share in shares.items() if share is not None}
            target = targets[0] if len(targets) == 1 and not run.power.area else ""
            dealt = damage.deal(t, portion(t.state, run, self.damage, target), takers)
        after = attrs.evolve(run, values=run.values | {"dc": dc, "dealt": dealt})
        for do, wanted in ((self.fail, False), (self.success, True)):
            if those := [who for who in targets if saved[who] == wanted]:
                powers.perform(t, after, do, those)

    def _tags(self, s: State, run: Run) -> set[str]:
        types = (type_ for _, type_ in formula.split_damage(self.damage or ""))
        averted = (tag for each in self.fail for tag in s.book.operation(each).save_tags(s))
        return {*run.tags, *self.against, *types, *averted, *(("halves",) if self.half else ())}

    def _cover(self, s: State, run: Run, who: str) -> str | None:
        if self.ignores_cover or run.attack or not run.time or who == run.who:
            return None
        if run.cover:
            return run.cover
        if run.power.area and run.power.range != "self":
            degree = cover.from_point(s, run.point, s[who]) if run.point and s[who].at else None
        else:
            degree = cover.between(s, s[run.who], s[who])
        # What has reached it at all has got past total cover.
        return None if degree == "total" else degree

    def _share(self, s: State, roll: Roll) -> str | None:
        """What halves its damage, if anything does. None where it takes none."""
        half = "halves" in roll.tags
        evades = half and self.save == "dex" and s.is_(s[roll.who], "evasion")
        if roll.succeeded:
            return "successful-save" if half and not evades else None
        return "evasion" if evades else ""
