"""How each event changes the state, and the invariants that no log may break."""

from collections.abc import Callable, Mapping
from typing import Any

from turnlog_engine.phases import events as ev
from turnlog_engine.phases.state import FAST, MOVES_A_TURN, PREPARE, Combatant, State
from turnlog_events.base import Event
from turnlog_events.data import FrozenDict
from turnlog_events.drafts import changed


def _joined(s: State, e: ev.Joined) -> State:
    newcomer = Combatant(e.name, e.side, e.stats.max_hp if e.stats else None, e.stats)
    return changed(s, combatants=s.combatants.set(e.who, newcomer))


def _phase_began(s: State, e: ev.PhaseBegan) -> State:
    fresh: dict[str, Any] = {"moves": MOVES_A_TURN, "acted": False}
    if e.phase == FAST:
        fresh |= {"postponed": "", "awaited": False}
    combatants = FrozenDict({who: changed(each, **fresh) for who, each in s.combatants.items()})
    return State(e.round, e.phase, combatants)


def _one_move_less(s: State, who: str) -> int:
    # The GM may allow what there is nothing left to pay for.
    return max(s.combatants[who].moves - 1, 0)


def _attacked(s: State, e: ev.Attacked) -> State:
    return s.with_changed(e.who, moves=_one_move_less(s, e.who), acted=True, awaited=False)


def _complex_began(s: State, e: ev.ComplexBegan) -> State:
    return s.with_changed(e.who, task=e.task, stages_left=e.stages, moves=0, awaited=False)


def _stage_done(s: State, e: ev.StageDone) -> State:
    return s.with_changed(e.who, stages_left=e.left, task=e.task if e.left else "")


def _went_down(s: State, e: ev.WentDown) -> State:
    return s.with_changed(e.who, down=True, task="", stages_left=0, awaited=False)


REDUCERS: Mapping[type[Event], Callable[[Any, Any], State] | None] = {
    ev.Joined: _joined,
    ev.Revealed: lambda s, e: s.with_changed(e.who, hp=e.hp, stats=e.stats),
    ev.Left: lambda s, e: changed(s, combatants=s.combatants.without(e.who)),
    ev.InitiativeRolled: lambda s, e: s.with_changed(e.who, initiative=e.phases),
    ev.PhaseBegan: _phase_began,
    ev.Moved: lambda s, e: s.with_changed(e.who, moves=_one_move_less(s, e.who)),
    ev.Passed: lambda s, e: s.with_changed(e.who, moves=0, awaited=False),
    ev.Postponed: lambda s, e: s.with_changed(e.who, postponed=e.how, awaited=e.how == PREPARE),
    ev.ComplexBegan: _complex_began,
    ev.StageDone: _stage_done,
    ev.Attacked: _attacked,
    ev.Defended: None,
    ev.Damaged: lambda s, e: s.with_changed(e.who, hp=e.hp),
    ev.WentDown: _went_down,
}

Guard = Callable[[State, Any], str | None]


def _spending(what: str, can_pay: Callable[[Combatant], bool]) -> Guard:
    def guard(s: State, event: Any) -> str | None:
        actor = s.combatants[event.who]
        if s.phase not in actor.phases or actor.stages_left:
            return f"{event.who} has no turn in the {s.phase} phase"
        return None if can_pay(actor) else f"{event.who} does not have {what} left"

    return guard


GUARDS: Mapping[type[Event], Guard] = {
    ev.Joined: lambda s, e: f"{e.who} is in the fight already" if e.who in s.combatants else None,
    ev.Moved: _spending("a move", lambda actor: actor.moves > 0),
    ev.Attacked: _spending("an action", lambda actor: actor.has_action),
    ev.Postponed: _spending("a whole turn", lambda actor: actor.has_whole_turn),
    ev.ComplexBegan: _spending("a whole turn", lambda actor: actor.has_whole_turn),
}
