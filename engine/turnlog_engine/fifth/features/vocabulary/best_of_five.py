"""`best-of-five: con`: a save as each turn ends. Three successes end it; three failures, `then`."""

import attrs

from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.glossary import Ability, Do
from turnlog_engine.fifth.records import Moment, Run
from turnlog_engine.fifth.rules import d20, effects, powers
from turnlog_engine.fifth.state import Creature

_ENOUGH = 3


@settings
class BestOfFive(Feature):
    """With no `then`, three failures leave the effect for the rest of its time."""

    shorthand = "ability"
    moments = ("turn-end",)
    ability: Ability
    then: Do = ()

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        effect = self.effect
        if not effect or moment.who != me.id or me.dead or effect.values.get("failures") == _ENOUGH:
            return
        tags = (*effect.conditions, *(("spell", "magical") if effect.level is not None else ()))
        roll = d20.save(t.state, me.id, self.ability, effect.name, tags)
        saved = d20.make(t, roll, effect.values.get("dc", 0), effect.by).succeeded
        key = "successes" if saved else "failures"
        count = effect.values.get(key, 0) + 1
        with t.because(t.events[-1]):
            if count == _ENOUGH and (saved or self.then):
                maker = effect.by if effect.by in t.state.creatures else me.id
                run = Run(maker, effect.name, Power(), level=effect.level, effect=effect)
                powers.perform(t, run, () if saved else self.then, (me.id,))
                effects.end(t, effect, "successful-save" if saved else "failed-save")
            elif effects.as_it_is(t.state, effect):
                counted = attrs.evolve(effect, values=effect.values.set(key, count))
                effects.revise(t, counted, "counted")
