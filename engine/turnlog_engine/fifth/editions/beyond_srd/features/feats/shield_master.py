"""The Shield Master feat."""

from collections.abc import Iterator
from typing import Any

from turnlog_engine.fifth.editions.srd_2014.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Filter, Power
from turnlog_engine.fifth.hooks.listening import offers
from turnlog_engine.fifth.hooks.moments import TakingDamage
from turnlog_engine.fifth.hooks.records import PowerUse, Roll
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.attacks import grappling
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.movement import movement
from turnlog_engine.fifth.steps.attack import Shove
from turnlog_engine.fifth.steps.use import Use
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import Verb, refuse
from turnlog_events.base import Refusal


class ShieldMaster(Usable):
    power = Power(
        "bonus", range=5, needs=Filter(shield=True), choices=("prone", "push"), harmful=True
    )

    def out_of_turn(self, s: Situation, me: Creature, verb: Any) -> Verb[Situation] | None:
        """`shove` with `as: bonus` is another way to declare it."""
        if not isinstance(verb, Shove):
            return None
        calls: dict[str, Any] = {"roll": verb.roll, "cover": verb.cover}
        return Use(me.id, self.source, (verb.shove,), choice=verb.effect, **calls)

    def plan(self, s: Situation, me: Creature, use: PowerUse) -> Iterator[Refusal]:
        if not economy.attacked_with(s, me):
            yield refuse("needs-attack-action", "after-attack-action", who=me.id, what=self.source)
        for who in use.targets or ():
            yield from grappling.objections(s, me, s[who], "shove", use.cover)

    def act(self, t: Table, me: Creature, use: PowerUse) -> None:
        for who in filter(None, (use.diverted.get(each, each) for each in use.targets or ())):
            if not grappling.wrestle(t, me.id, who, "shove", use.called):
                continue
            if use.choice == "prone":
                effects.impose(t, who, "prone", me.id)
            else:
                movement.push(t, who, t.state[me.id], 5, self.source)

    def d20(self, s: Situation, me: Creature, roll: Roll) -> None:
        if {"save", "dex", "lone"} <= roll.tags and me.sheet.shield and not me.incapacitated:
            roll.add(self.source, 2 + (me.sheet.shield_magic or 0))

    @offers
    def interpose(self, t: Table, me: Creature, moment: TakingDamage) -> Iterator[Choice]:
        injury = moment.injury
        if injury.who != me.id or injury.halved_by != "successful-save" or not me.sheet.shield:
            return

        def objections(verb: object) -> list[Refusal]:
            return economy.objections(t.state, t.state[me.id], "reaction", self.source)

        def take(verb: object) -> None:
            economy.pay(t, me.id, "reaction", self.source)
            injury.immunities |= {part.type: self.source for part in injury.damage.parts}

        rolls = (e for e in reversed(t.events) if isinstance(e, ev.Checked) and e.who == me.id)
        if next((each.what for each in rolls), "") == "dex":
            yield Choice(self.source, {"use": self.source}, take, objections)
