"""Charge."""

from collections.abc import Iterator

import attrs

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.formats import formula
from turnlog_engine.fifth.formats.glossary import Count, DamageText, Feet, Id
from turnlog_engine.fifth.hooks.feature import settings
from turnlog_engine.fifth.hooks.listening import notices
from turnlog_engine.fifth.hooks.moments import HitLanding
from turnlog_engine.fifth.hooks.records import Attack, BonusUse, Damage, Intent
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.vocabulary.traits._word import Word
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import freeze
from turnlog_events.drafts import changed

CHARGING = "charging"


@settings
class Charge(Word):
    """Its first hit after so many feet straight at the target does more.

    With no map, that many feet moved this turn count, and so does `using: [charge]`.
    """

    optional_for = "attack"
    told_by_map = True
    with_: Id
    feet: Feet = 20
    extra: DamageText | None = None
    dc: Count | None = None
    """Of the Strength save against falling prone."""
    push: Feet = 0
    then: Id | None = None
    """The attack that it may make on the target as a bonus action, if that is prone."""

    def prepare_attack(self, s: Situation, me: Creature, attack: Attack) -> None:
        if self._is_ready(s, me, attack) and run_up(s, me, s[attack.target]) >= self.feet:
            self._charge(s, attack)

    def opt_in(self, s: Situation, me: Creature, subject: Attack) -> Iterator[Refusal]:
        if CHARGING in subject.tags:
            return
        if self._is_ready(s, me, subject) and grid.distance(s, me, s[subject.target]) is None:
            self._charge(s, subject)
        else:
            yield refuse("not-available", "no-run-up", what=self.with_, feet=self.feet)

    def damage_roll(self, s: Situation, me: Creature, damage: Damage) -> None:
        if self.extra and CHARGING in damage.tags:
            extras = formula.split_damage(self.extra)
            damage.add_all(self.source, [(self.amount(text, me), type_) for text, type_ in extras])

    @notices
    def on_hit_landing(self, t: Table, me: Creature, moment: HitLanding) -> None:
        if moment.attacker == me.id and CHARGING in moment.tags:
            t.emit(ev.Marked(me.id, f"{self.source} {moment.target}"))

    def bonus_uses(self, s: Situation, me: Creature) -> Iterator[BonusUse]:
        victim = self._victim(s, me)
        if self.then and victim and "prone" in victim.conditions:
            yield BonusUse(self.source, "attack", (self.then,))

    def bars(self, s: Situation, me: Creature, intent: Intent) -> Iterator[Refusal]:
        victim = self._victim(s, me)
        meant = (intent.what, intent.on) == ("attack", self.then)
        if meant and victim and intent.target != victim.id and not economy.actions_left(s, me):
            yield refuse("invalid-target", "only-the-charged", who=victim.id)

    def _is_ready(self, s: Situation, me: Creature, attack: Attack) -> bool:
        meant = attack.with_ == self.with_ and attack.target and "own-turn" in attack.tags
        return bool(meant and not self._victim(s, me) and self.holds(s, me))

    def _victim(self, s: Situation, me: Creature) -> Creature | None:
        marked = (each for each in s.creatures.values() if f"{self.source} {each.id}" in me.marks)
        return next(marked, None) if me.marks else None

    def _charge(self, s: Situation, attack: Attack) -> None:
        attack.tags.add(CHARGING)
        if self.dc:
            fail = [*([{"push": str(self.push)}] if self.push else []), {"condition": ["prone"]}]
            save = freeze({"save": "str", "dc": str(self.dc), "fail": fail})
            attack.weapon = attrs.evolve(attack.weapon, on_hit=(*attack.weapon.on_hit, save))


def run_up(s: Situation, me: Creature, target: Creature) -> int:
    """The feet of its last moves, so far back as each of them brought it nearer."""
    gap, feet = grid.distance(s, me, target), 0
    for square, cost in reversed(s.turn.trail):
        before = grid.distance(s, changed(me, at=square), target)
        if before is not None and gap is not None and before <= gap:
            break
        feet += cost if before is None or gap is None else before - gap
        gap = before
    return feet
