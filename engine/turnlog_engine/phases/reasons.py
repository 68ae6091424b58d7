"""Why an event came out as it did, and why a field of a view has its value."""

from collections.abc import Iterator

from turnlog_engine.kernel.ruleset import Reason, reason
from turnlog_engine.phases import events as ev
from turnlog_engine.phases.state import FAST, SLOW, Combatant, State
from turnlog_engine.phases.stats import DOUBLE_TURN
from turnlog_events.base import Event, Refusal, Term, total

_LACKS = ("no-weapon", "no-defence", "no-backstab-talent", "no-spot-talent")


def reasons(event: Event) -> Iterator[Reason]:
    match event:
        case ev.InitiativeRolled():
            if event.face is not None:
                key = "why.within-speed" if FAST in event.phases else "why.over-speed"
                yield reason(key, "initiative", face=event.face, speed=event.speed)
            if SLOW in event.phases:
                yield reason("why.double-turn", DOUBLE_TURN, who=event.who)
        case ev.Attacked():
            yield from _attacked(event)
        case ev.Defended():
            key = "why.stopped" if event.stopped else "why.not-stopped"
            dice = [_term(event.roll)] if event.roll else []
            yield reason(key, "defence", *dice, defence=event.defence, against=event.against)
        case ev.Damaged():
            key = "why.damage-floored" if total(event.terms) < 0 else "why.damage"
            terms = map(_term, event.terms)
            yield reason(key, event.technique or "damage", *terms, amount=event.amount)
            if event.hp == 0:
                yield reason("why.at-zero", "simultaneity", who=event.who)
        case ev.WentDown():
            yield reason("why.down", "simultaneity", who=event.who)
        case ev.Postponed():
            yield reason(f"why.{event.how}", event.how, who=event.who)
        case ev.ComplexBegan():
            yield reason("why.stages", "complex-action", who=event.who, stages=event.stages)
        case ev.StageDone():
            yield reason("why.stages", "complex-action", who=event.who, stages=event.left)


def _attacked(e: ev.Attacked) -> Iterator[Reason]:
    if e.total is not None:
        key = "why.meets-difficulty" if e.total >= e.difficulty else "why.under-difficulty"
        yield reason(key, "attack", *map(_term, e.terms), total=e.total, difficulty=e.difficulty)
    if e.overruled:
        yield reason("why.outcome-set", "overrule", outcome=e.outcome)
    if e.aimed:
        yield reason("why.aimed", "prepare")
    if e.technique:
        yield reason("why.technique", e.technique, technique=e.technique)
    if e.behind:
        yield reason("why.from-behind", "from-behind")


def _term(term: Term) -> Reason:
    facts = {"source": term.source, "value": term.value}
    if term.faces:
        return reason("why.rolled", term.source, sides=term.sides, faces=term.faces, **facts)
    return reason("why.added", term.source, **facts)


def grounds(refusal: Refusal, who: str, earlier: Event) -> bool:
    """Whether `earlier` is what brings this refusal on `who`."""
    match earlier:
        case ev.WentDown() if refusal.rule == "down":
            return earlier.who == who
        case ev.Joined() if refusal.reason in _LACKS:
            return earlier.who == who
        case ev.Attacked() if refusal.rule in ("cannot-dodge", "cannot-block"):
            return earlier.target == who
    return False


def why(state: State, who: str, field: str) -> Iterator[Reason]:
    one = state.combatants[who]
    if field in ("hp", "max_hp"):
        if one.stats:
            yield reason("why.hp", "damage", who=who, hp=one.hp, max_hp=one.stats.max_hp)
    elif field == "stages_left":
        key = "why.stages" if one.stages_left else "why.no-stages"
        yield reason(key, "complex-action", who=who, stages=one.stages_left)
    elif field == "status" or (field == "phases" and one.down):
        key = "why.down" if one.down else "why.at-zero" if one.hp == 0 else "why.up"
        yield reason(key, "simultaneity", who=who)
    elif field == "phases":
        yield from _why_phases(who, one)


def _why_phases(who: str, one: Combatant) -> Iterator[Reason]:
    yield reason("why.initiative", "initiative", who=who, phases=one.initiative)
    if SLOW in one.initiative:
        yield reason("why.double-turn", DOUBLE_TURN, who=who)
    if one.postponed:
        yield reason(f"why.{one.postponed}", one.postponed, who=who)
