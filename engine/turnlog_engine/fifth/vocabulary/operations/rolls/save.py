"""`save: dex`: each target saves. Then the damage is rolled, once for all."""

from collections.abc import Iterable, Mapping, Sequence

import attrs
from attrs import frozen

from turnlog_engine.fifth.battlefield import cover
from turnlog_engine.fifth.formats import Filter, formula
from turnlog_engine.fifth.formats.glossary import Ability, DamageText, Do, Formula, Id
from turnlog_engine.fifth.hooks.records import PowerUse, Roll
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.rules.basics import operations
from turnlog_engine.fifth.rules.effects import filters
from turnlog_engine.fifth.rules.harm import damage
from turnlog_engine.fifth.rules.rolls import d20
from turnlog_engine.fifth.vocabulary.operations._operation import Operation, amount, portion

_BADLY = 5


@frozen(kw_only=True, eq=False, repr=False)
class Save(Operation):
    harmful = True
    feigns = True
    save: Ability
    or_: Ability | None = None
    """Another save that it may make instead. It makes the better."""
    dc: Formula = "dc"
    damage: DamageText | None = None
    half: bool = False
    """Whether a success takes half the damage, and not none."""
    fail: Do = ()
    fail_badly: Do = ()
    """In place of `fail`, for one who rolls 5 or more under the DC."""
    success: Do = ()
    against: tuple[Id, ...] = ()
    """What else it is a save against, beyond its damage types and conditions."""
    ignores_cover: bool = False
    advantage: tuple[Filter, ...] = ()
    """Those who have it on the save. So too `disadvantage`."""
    disadvantage: tuple[Filter, ...] = ()
    unwilling: bool = False
    """Whether only foes resist it, and anyone else counts as having failed."""
    maximized: tuple[Filter, ...] = ()
    """A lone target against whom the damage dice count as their highest."""
    not_lethal: bool = False

    def apply_all(self, t: Table, use: PowerUse, targets: Sequence[str]) -> None:
        rolls = {}
        for who in targets:
            if who in use.foiled:
                saved = ev.D20(auto="unfit-target")
                t.emit(ev.Checked(who, "save", self.save, use.source, saved, 0, None, "success"))
            else:
                rolls[who] = self.roll(t, use, who)
        self.follow(t, use, rolls)

    def roll(self, t: Table, use: PowerUse, who: str) -> Roll:
        s = t.state
        roll = self._better(s, who, use.source, self._tags(s, use))
        if self.unwilling and not s[who].hostile(s[use.who]):
            roll.auto = (False, use.source)
            return roll
        roll.use = use
        for edge in ("advantage", "disadvantage"):
            if getattr(self, edge) and _is_among(getattr(self, edge), s, use, who):
                getattr(roll, edge).append(use.source)
        d20.add_cover(s, roll, *self._cover(s, use, who))
        return d20.make(t, roll, amount(s, use, self.dc).number, use.who)

    def follow(self, t: Table, use: PowerUse, rolls: Mapping[str, Roll]) -> None:
        """What comes of the saves."""
        dc, targets = amount(t.state, use, self.dc).number, list(rolls)
        dealt = use.values.get("dealt", 0)
        if self.damage and targets:
            shares = {who: self._share(t.state, rolls[who]) for who in targets}
            takers = {who: share for who, share in shares.items() if share is not None}
            target = targets[0] if len(targets) == 1 and not use.power.area else ""
            dealing = portion(t.state, use, self.damage, target)
            dealing.maximized |= _is_among(self.maximized, t.state, use, target)
            dealing.lethal = not self.not_lethal
            dealt = damage.deal(t, dealing, takers)
        values = use.values | {"dc": dc, "dealt": dealt}
        after: PowerUse | None = None
        for branch in ("fail", "fail_badly", "success"):
            do = getattr(self, branch)
            if those := do and [who for who in targets if self._branch(rolls[who]) == branch]:
                after = after or attrs.evolve(use, values=values)
                operations.perform(t, after, do, those)

    def _better(self, s: Situation, who: str, source: str, tags: set[str]) -> Roll:
        roll = d20.save(s, who, self.save, source, tags)
        other = d20.save(s, who, self.or_, source, tags) if self.or_ else roll
        return other if other.total > roll.total else roll

    def _branch(self, roll: Roll) -> str:
        if roll.succeeded:
            return "success"
        badly = self.fail_badly and roll.faces and roll.total <= (roll.dc or 0) - _BADLY
        return "fail_badly" if badly else "fail"

    def _tags(self, s: Situation, use: PowerUse) -> set[str]:
        types = (type_ for _, type_ in formula.split_damage(self.damage or ""))
        averted = (tag for each in self.fail for tag in s.book.operation(each).save_tags(s))
        # A monster's magic weapons don't make its venom or its grip a magical effect.
        bodily = use.attack and "weapon" in use.attack.tags and use.source == use.attack.with_
        own = use.tags - {"magical"} if bodily and s[use.who].sheet.monster else use.tags
        return {*own, *self.against, *types, *averted, *(("halves",) if self.half else ())}

    def _cover(self, s: Situation, use: PowerUse, who: str) -> cover.Cover:
        found = cover.Cover()
        if self.ignores_cover or use.attack or not use.time or who == use.who:
            return found
        if use.cover or not use.power.area or use.power.range == "self":
            found = cover.against(s, s[use.who], s[who], use.cover)
        elif use.point and s[who].at:
            found = cover.from_point(s, use.point, s[who])
        # What has reached it at all has got past total cover.
        return cover.Cover() if found.degree == "total" else found

    def _share(self, s: Situation, roll: Roll) -> str | None:
        """What halves its damage, if anything does. None where it takes none."""
        half = "halves" in roll.tags
        evades = half and roll.what == "dex" and s.is_(s[roll.who], "evasion")
        if roll.succeeded:
            return "successful-save" if half and not evades else None
        return "evasion" if evades else ""


def _is_among(kinds: Iterable[Filter], s: Situation, use: PowerUse, who: str) -> bool:
    return any(filters.fits(kind, who, filters.Asker(s, s[use.who])) for kind in kinds)
