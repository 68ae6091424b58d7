"""Cutting Words, of the College of Lore."""

from collections.abc import Iterator

from turnlog_engine.fifth.editions.srd_2014.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Filter, Power, Trigger
from turnlog_engine.fifth.hooks.listening import offers
from turnlog_engine.fifth.hooks.moments import D20Rolled, DamageRolled
from turnlog_engine.fifth.hooks.records import PowerUse, selects
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.magic import reactions
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import FrozenDict, freeze


class CuttingWords(Usable):
    """Its inspiration die comes off another's attack roll, check or damage roll."""

    power = Power(
        "reaction",
        (Trigger("d20-rolled"), Trigger("damage-rolled")),
        range=60,
        see=True,
        choices=("d20", "damage"),
        only=Filter(hears_me=True),
        spends=FrozenDict({"bardic-inspiration": "1"}),
        do=freeze([{"adjust": "-1d(6 + 2 * reached(bard, 5, 10, 15))"}]),
    )

    def plan(self, s: Situation, me: Creature, use: PowerUse) -> Iterator[Refusal]:
        for who in use.targets or ():
            if "charmed" in effects.immunities(s, s[who], Effect(self.source, who, me.id)):
                yield refuse("invalid-target", "cannot-be-charmed", who=who, what=self.source)

    @offers
    def offer(self, t: Table, me: Creature, moment: D20Rolled | DamageRolled) -> Iterator[Choice]:
        at_d20 = isinstance(moment, D20Rolled)
        roller = moment.roller if isinstance(moment, D20Rolled) else moment.dealer
        fitting = ["attack rolled", "check rolled"] if at_d20 else ["damage"]
        if t.state[roller].hostile(me) and selects(fitting, moment.tags):
            choice = reactions.action_choice(t, me, self.source, moment)
            step = {**choice.step, "choice": "d20" if at_d20 else "damage"}
            yield choice._replace(step=step, variants=({},))
