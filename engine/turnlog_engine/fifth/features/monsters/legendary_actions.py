"""Legendary actions."""

from collections.abc import Iterator
from typing import Any

import attrs

from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.features.monsters._legendary_steps import (
    POOL,
    TAKEN,
    UNABLE,
    Pick,
    Step,
    has_acted,
    mark,
)
from turnlog_engine.fifth.features.monsters._legendary_ways import Option, spellings, ways
from turnlog_engine.fifth.formats import Power, Trigger
from turnlog_engine.fifth.glossary import Count, Id
from turnlog_engine.fifth.records import Intent, Moment, Resource
from turnlog_engine.fifth.rules import interludes, moments, resources
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import Verb, refuse
from turnlog_events.base import Refusal
from turnlog_events.data import FrozenDict


@settings
class LegendaryActions(Feature):
    """As another's turn ends it may take one option. Its points come back as its own begins."""

    moments = ("between-turns",)
    options: FrozenDict[Id, Option]
    count: Count = 3

    def resources(self, s: State, me: Creature) -> Iterator[Resource]:
        yield Resource(POOL, self.count, "turn")

    def actions(self, s: State, me: Creature) -> Iterator[tuple[str, Power]]:
        for id_, option in self.options.items():
            if option.do:
                yield id_, attrs.evolve(option, time="free", trigger=(Trigger(self.moments[0]),))

    def bars_others(
        self, s: State, me: Creature, actor: Creature, intent: Intent
    ) -> Iterator[Refusal]:
        of_turn = actor.id == s.turn.who and intent.what in ("action", "bonus", "free", "move")
        if of_turn and s.turn.count(me.id, "once", POOL):
            yield refuse("not-your-turn", "turn-is-over", who=actor.id)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if moment.who == me.id or me.dead:
            return
        # One offer, and not one for each choice: a second answer waits for the next turn's end.
        choices = [
            each._replace(name=id_)
            for id_, option in self.options.items()
            for way in ways(t.state, me, id_, option)
            for each in _choices(t, me, Pick(id_, option.cost, way))
        ]
        named = moment.who if me.knows(moment.who) != "unknown" else moments.SOMEONE
        if t.offer(me.id, moment.name, choices, who=named) or has_acted(t.state, me):
            mark(t, me.id, TAKEN)
        else:
            mark(t, me.id, UNABLE if me.incapacitated else resources.left(t.state, me, POOL))

    def interlude(self, s: State, me: Creature, verb: Any) -> Verb[State] | None:
        if not (verb.as_ == interludes.LEGENDARY or self._is_named(s, me, verb)):
            return None
        key = next((each for each in ("use", "cast") if hasattr(verb, each)), "with")
        name = verb.with_ if key == "with" else getattr(verb, key)
        for id_, option in self.options.items():
            for way in ways(s, me, id_, option):
                if way.key == key and name in (None, way.name):
                    meant = verb if name else attrs.evolve(verb, with_=way.name)
                    return Step(s, Pick(id_, option.cost, way), meant)
        facts = {"who": me.id, "has": tuple(self.options)}
        return interludes.Impossible(refuse("not-available", "no-such-option", final=True, **facts))

    def _is_named(self, s: State, me: Creature, verb: Any) -> bool:
        """An option's name needs no `as`. On its own turn, an action of that name comes first."""
        id_ = getattr(verb, "use", "")
        option = self.options.get(id_)
        if option is None or verb.as_:
            return False
        return bool(option.do) or s.turn.who != me.id or id_ not in s.book.actions(s, me)


def _choices(t: Table, me: Creature, deed: Pick) -> Iterator[Choice]:
    def take(verb: Any) -> None:
        resources.spend(t, me.id, {POOL: deed.cost})
        deed.way.act(verb, t)

    for step, variants in spellings(t.state, me, deed.way):
        yield Choice("", step, take, lambda verb: deed.objections(t.state, me, verb), variants)
