"""What Freedom of Movement does about being held."""

from collections.abc import Iterable, Iterator

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.records import Moment, Run
from turnlog_engine.fifth.rules import effects
from turnlog_engine.fifth.state import Creature, Effect, State

_FEET = 5


class FreedomOfMovement(Feature):
    """Magic cannot paralyse or restrain it, and 5 feet of movement free it from any other hold."""

    moments = ("acted",)

    def immune_to(self, s: State, me: Creature, effect: Effect) -> Iterable[str]:
        return ("paralyzed", "restrained") if effect.magical else ()

    def actions(self, s: State, me: Creature) -> Iterator[tuple[str, Power]]:
        if _bonds(me) and s.turn.moved + _FEET <= max(me.sheet.speeds.values(), default=0):
            yield self.source, Power(time="free")

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        run = moment.subject
        used = isinstance(run, Run) and run.source == self.source and run.time == "free"
        if used and moment.who == me.id:
            t.emit(ev.Moved(me.id, me.at, "walk", _FEET, me.height))
            for bond in _bonds(me):
                effects.end(t, bond, self.source)


def _bonds(me: Creature) -> list[Effect]:
    held = (each for each in me.effects if {"grappled", "restrained"} & set(each.conditions))
    return [each for each in held if not each.magical]
