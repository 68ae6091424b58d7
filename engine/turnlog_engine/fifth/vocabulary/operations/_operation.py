"""What all operations have: whom they touch, and when."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal

from attrs import frozen

from turnlog_engine.fifth.formats import Filter
from turnlog_engine.fifth.formats.formula import Amount
from turnlog_engine.fifth.formats.glossary import MOMENTS, Id, Role, Selector
from turnlog_engine.fifth.hooks.records import Damage, PowerUse, selects
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.rules.basics import amounts
from turnlog_engine.fifth.rules.effects import effects, filters, wards
from turnlog_engine.fifth.rules.harm import damage
from turnlog_events.base import Refusal
from turnlog_events.records import Record


@frozen(kw_only=True, eq=False, repr=False)
class Operation(Record):
    harmful: ClassVar[bool] = False
    """Whether a power that has it needs aiming, and is barred against one's charmer."""
    touches_dead: ClassVar[bool] = False
    feigns: ClassVar[bool] = False
    """Whether it is gone through with a target that it is foiled on, and seems merely to fail."""
    finds_place: ClassVar[bool] = False
    """Whether a power that has it may leave its `point` out."""

    to: Literal["targets", "self", "who", "other", "bearer", "affected", "everyone", Role] = (
        "targets"
    )
    """A role, such as `attacker`, is one of the moment that is being answered, whose first and
    second are also `who` and `other`. `bearer` has the effect that this comes from, and `affected`
    are all who bear the rest of it."""
    only: Filter | None = None
    """The log says that anyone else is unaffected."""
    if_: Filter | None = None
    """As `only`, for a branch: anyone else is passed over in silence."""
    when: tuple[Selector, ...] = ()
    choice: Id | None = None

    @property
    def distracts(self) -> bool:
        """Whether it is sure to end the concentration of those whom it is done to."""
        return False

    @property
    def may_object(self) -> bool:
        return type(self).objections is not Operation.objections

    def objections(self, s: Situation, use: PowerUse) -> Iterable[Refusal]:
        return ()

    def creatures(self, s: Situation, use: PowerUse) -> dict[str, str]:
        """The stat blocks that `choice` may name, with their challenge ratings."""
        return {}

    def save_tags(self, s: Situation) -> Iterable[str]:
        """What a save that averts it is a save against."""
        return ()

    def perform(self, t: Table, use: PowerUse, targets: Sequence[str]) -> None:
        tags = use.tags | (use.moment.tags if use.moment else set())
        if self.choice in (None, use.choice) and (not self.when or selects(self.when, tags)):
            aimed = self._aim(t, use, targets)
            if gone := t.state.gone:
                aimed = [who for who in aimed if who == use.who or who not in gone]
            aimed = self._unwarded(t, use, aimed)
            self.apply_all(t, use, [who for who in aimed if self._fits(t, use, who)])

    def apply_all(self, t: Table, use: PowerUse, targets: Sequence[str]) -> None:
        for who in targets:
            if {who, use.who} <= t.state.creatures.keys():
                self.apply(t, use, who)

    def apply(self, t: Table, use: PowerUse, who: str) -> None:
        raise NotImplementedError

    def _aim(self, t: Table, use: PowerUse, targets: Sequence[str]) -> Sequence[str]:
        s = t.state
        if self.to == "everyone":
            return s.order
        if self.to == "bearer":
            return [use.effect.on] if use.effect else []
        if self.to == "affected":
            return list(dict.fromkeys(each.on for each in effects.kin(s, use.effect)))
        if self.to in ("targets", "self"):
            return targets if self.to == "targets" else [use.who]
        roles = MOMENTS[use.moment.id].roles if use.moment else ()
        role = dict(zip(("who", "other"), roles, strict=False)).get(self.to, self.to)
        if use.moment is None or role not in roles:
            t.leave_to_gm(use.who, use.source, "no-moment")
            return []
        return [use.moment.in_role(role)]

    def _unwarded(self, t: Table, use: PowerUse, aimed: Sequence[str]) -> Sequence[str]:
        """The targets of a spell or an action have met their wards. Anyone else does so here."""
        unprompted = use.moment is not None and not use.time
        if self.to in ("self", "bearer") or (self.to == "targets" and not unprompted):
            return aimed
        own = {use.who, use.effect.on if use.effect else ""}
        if self.to == "affected":
            # Its word gets to what it has summoned, wherever that is.
            own |= {who for who in aimed if t.state[who].sheet.summoner == use.who}
        reached = wards.reached(t, use, [who for who in aimed if who not in own])
        return [who for who in aimed if who in own or who in reached]

    def _fits(self, t: Table, use: PowerUse, who: str) -> bool:
        s = t.state
        for_dead = self.touches_dead or (self.if_ and "dead" in self.if_.status)
        if who not in s.creatures or (s[who].dead and not for_dead):
            return False
        if who in use.foiled:
            return self.feigns
        asker = filters.Asker(s, s[use.who], use.effect, use.values)
        if not filters.fits(self.if_, who, asker):
            return False
        if key := filters.unmet(self.only, s[who], asker):
            t.emit(ev.Unaffected(who, use.source, f"unmet-{key}"))
        return key is None


def amount(s: Situation, use: PowerUse, text: str) -> Amount:
    return amounts.amount(text, s[use.who], use.values)


def portion(s: Situation, use: PowerUse, text: str, target: str = "") -> Damage:
    parts = amounts.parts(text, use.source, s[use.who], use.values)
    tags = use.tags | {"damage", *(() if target else ("several",))}
    dealt = Damage(use.who, use.source, tags, parts, target, use=use)
    return damage.prepare(s, dealt)


def is_lost(s: Situation, use: PowerUse) -> bool:
    """One who falls in mid-action loses the rest of it."""
    me = s.creatures.get(use.who)
    return me is None or (me.status != "up" and use.time not in ("", "free"))
