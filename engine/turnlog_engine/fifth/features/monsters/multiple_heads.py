"""Multiple Heads, and Reactive Heads."""

from collections.abc import Iterator, Mapping

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.features.monsters import _tally
from turnlog_engine.fifth.glossary import Count
from turnlog_engine.fifth.records import Moment, Resource, Roll, Taking
from turnlog_engine.fifth.rules import effects, health, opportunity, resources
from turnlog_engine.fifth.state import Creature, Effect, State
from turnlog_events.base import Term
from turnlog_events.data import FrozenDict

_GROWN, _LOST, _SEARED = "new-head", "lost-head", "seared"
_REACTIONS = "reactive-heads"
_SEVERING = 25
_HEALED_BY_HEAD = 10
_WITHSTOOD = {"blinded", "charmed", "deafened", "frightened", "stunned", "unconscious"}


@settings
class MultipleHeads(Feature):
    """A head dies for 25 damage in a turn. Two grow back as its turn ends, unless fire was used."""

    shorthand = "heads"
    moments = ("damaged", "turn-end")
    heads: Count = 5

    def routines(self, s: State, me: Creature, routines: list[Mapping[str, int]]) -> None:
        routines[:] = [dict.fromkeys(routine, self._heads(me)) for routine in routines]

    def resources(self, s: State, me: Creature) -> Iterator[Resource]:
        yield Resource(_REACTIONS, max(self._heads(me) - 1, 0), "turn")

    def extra_reactions(self, s: State, me: Creature, on: str) -> Iterator[str]:
        if on == opportunity.NAME and resources.left(s, me, _REACTIONS):
            yield _REACTIONS

    def d20(self, s: State, me: Creature, roll: Roll) -> None:
        if roll.kind == "save" and roll.tags & _WITHSTOOD and self._heads(me) > 1:
            roll.advantage.append(self.source)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        if moment.who == me.id and not me.dead and moment.name == "damaged":
            self._suffer(t, me, moment.subject)
        elif moment.who == me.id and not me.dead and _SEARED not in me.marks:
            self._regrow(t, me)

    def _heads(self, me: Creature) -> int:
        names = [effect.name for effect in me.effects]
        return self.heads + names.count(_GROWN) - names.count(_LOST)

    def _suffer(self, t: Table, me: Creature, taking: Taking) -> None:
        before = _tally.of(t.state, me, self.source)
        _tally.add(t, me.id, self.source, taking.total)
        if "fire" in taking.tags:
            t.emit(ev.Marked(me.id, _SEARED))
        if before < _SEVERING <= before + taking.total:
            t.emit(ev.Marked(me.id, _LOST))
            _note(t, me, _LOST)
            if not self._heads(t.state[me.id]):
                health.die(t, me.id, self.source)

    def _regrow(self, t: Table, me: Creature) -> None:
        grown = 2 * me.marks.count(_LOST)
        for _ in range(grown):
            _note(t, me, _GROWN)
        if grown:
            health.heal(t, me.id, self.source, [Term(self.source, grown * _HEALED_BY_HEAD)])


def _note(t: Table, me: Creature, name: str) -> None:
    effects.begin(t, Effect(name, me.id, me.id, data=FrozenDict({"stacks": True})))
