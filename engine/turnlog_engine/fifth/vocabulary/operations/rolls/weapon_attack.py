"""`weapon_attack: bite`: an attack with that weapon, or with the one declared, on each target."""

from collections.abc import Iterator

from attrs import frozen

from turnlog_engine.fifth.formats.glossary import UNARMED, DamageText, Do, Id
from turnlog_engine.fifth.hooks.records import Attack, PowerUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.attacks import attacks, weapons
from turnlog_engine.fifth.rules.basics import amounts
from turnlog_engine.fifth.vocabulary.operations._operation import Operation, is_lost
from turnlog_engine.fifth.vocabulary.operations.rolls.attack import follow
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.drafts import changed

# Each kind of declared weapon, with the tags that rule an attack out.
_DECLARED: dict[str, set[str]] = {
    "any": set(),
    "melee": {"ranged"},
    "melee-weapon": {"ranged", "unarmed"},
    "ranged": {"melee"},
}


@frozen(kw_only=True, eq=False, repr=False)
class WeaponAttack(Operation):
    harmful = True
    touches_dead = True
    weapon_attack: Id
    """A weapon's id; or `any`, `melee`, `ranged` or `melee-weapon`, for the one in `with`."""
    extra: DamageText | None = None
    hit: Do = ()
    miss: Do = ()
    after_moving: bool = False
    """Whether its user first goes to the step's `point`, so that its reach counts from there."""

    def objections(self, s: Situation, use: PowerUse) -> Iterator[Refusal]:
        me = s[use.who]
        if self.after_moving and not use.targets:
            yield refuse("no-target", "needs-aim", final=True, what=use.source)
        if self.after_moving and use.point and me.at:
            me = changed(me, at=use.point)
        for who in dict.fromkeys(use.targets or ()):
            attack, refusals = self._plan(s, me, use, who)
            yield from refusals
            if not _DECLARED.get(self.weapon_attack, set()).isdisjoint(attack.tags):
                yield (
                    refuse("needs-ranged-weapon", what=use.source)
                    if self.weapon_attack == "ranged"
                    else refuse("needs-weapon", "needs-melee-weapon", what=use.source)
                )

    def apply(self, t: Table, use: PowerUse, who: str) -> None:
        attack, refusals = self._plan(t.state, t.state[use.who], use, who)
        if is_lost(t.state, use) or any(each.final for each in refusals):
            return
        if self.after_moving and any(each.rule == "out-of-range" for each in refusals):
            t.emit(ev.Unaffected(who, use.source, "out-of-range"))
            return
        attack.called, attack.knocks_out = use.called, use.knocks_out
        if self.extra:
            extra = amounts.parts(self.extra, use.source, t.state[use.who], use.values)
            attack.damage += [part for part in extra if part.amount.dice or part.amount.number]
        attacks.make(t, attack)
        follow(t, use, attack, self.hit, self.miss)

    def _plan(
        self, s: Situation, me: Creature, use: PowerUse, who: str
    ) -> tuple[Attack, list[Refusal]]:
        weapon = self.weapon_attack
        if weapon in _DECLARED:
            weapon = use.weapon or self._default(s, me)
        held = s.book.weapons(s, me).get(weapon)
        thrown = self.weapon_attack == "ranged" and bool(held and held.range and not held.ranged)
        grip = weapons.Grip(thrown, use.two_handed, use.attack_using, use.cover)
        return weapons.plan(s, me, s[who], weapon, grip)

    def _default(self, s: Situation, me: Creature) -> str:
        """The first of the right kind."""
        ranged, carried = self.weapon_attack == "ranged", s.book.weapons(s, me)
        fitting = (id_ for id_, each in carried.items() if each.ranged == ranged and id_ != UNARMED)
        if self.weapon_attack == "any":
            return weapons.default(s, me)
        return next(fitting, weapons.default(s, me) if ranged else UNARMED)
