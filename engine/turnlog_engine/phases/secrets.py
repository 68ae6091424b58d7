"""What a viewer knows: all that is done, but hit points and stat blocks only of its own side."""

from collections.abc import Iterator

import attrs

from turnlog_engine.phases import events as ev
from turnlog_engine.phases.state import State
from turnlog_events.base import Event
from turnlog_events.data import FrozenDict
from turnlog_events.drafts import changed


def _sides(state: State, viewers: tuple[str, ...]) -> set[str]:
    return {state.combatants[who].side for who in viewers if who in state.combatants}


def mask(state: State, viewers: tuple[str, ...]) -> State:
    sides = _sides(state, viewers)
    combatants = {
        who: each if each.side in sides else changed(each, hp=None, stats=None)
        for who, each in state.combatants.items()
    }
    return changed(state, combatants=FrozenDict(combatants))


def censor(event: Event, before: State, after: State, viewers: tuple[str, ...]) -> Iterator[Event]:
    sides = _sides(after, viewers)
    yield _without_secrets(event, after, sides)
    # A viewer's own coming or going changes whose side it is on.
    if turned := sides ^ _sides(before, viewers):
        for who, each in mask(after, viewers).combatants.items():
            if each.side in turned and who in before.combatants:
                yield ev.Revealed(who, each.hp, each.stats)


def _without_secrets(event: Event, state: State, sides: set[str]) -> Event:
    def foreign(who: str) -> bool:
        return state.combatants[who].side not in sides

    match event:
        case ev.Joined() if foreign(event.who):
            return attrs.evolve(event, stats=None)
        case ev.Revealed() if foreign(event.who):
            return attrs.evolve(event, hp=None, stats=None)
        case ev.InitiativeRolled() if foreign(event.who):
            return attrs.evolve(event, face=None, speed=None)
        case ev.Attacked() if foreign(event.who):
            return attrs.evolve(event, terms=())
        case ev.Defended() if foreign(event.who):
            return attrs.evolve(event, roll=None)
        case ev.Damaged() if foreign(event.who):
            return attrs.evolve(event, hp=None, terms=())
        case ev.Damaged() if foreign(event.attacker):
            return attrs.evolve(event, terms=())
    return event
