"""Events as lines of a story."""

from turnlog_engine.kernel.words import Verbatim, Words
from turnlog_engine.phases import events as ev
from turnlog_events.base import Event


def tell(event: Event, words: Words) -> str | None:
    match event:
        case ev.Joined():
            return words("story.joined", who=event.who, side=event.side)
        case ev.InitiativeRolled():
            key = "story.initiative-unseen" if event.face is None else "story.initiative"
            return words(
                key, who=event.who, face=event.face, speed=event.speed, phases=event.phases
            )
        case ev.PhaseBegan():
            return words("story.phase-began", phase=event.phase)
        case ev.Left() | ev.Moved() | ev.Passed():
            return words(f"story.{event.type}", who=event.who)
        case ev.Postponed():
            return words(f"story.{event.how}", who=event.who)
        case ev.ComplexBegan():
            task = Verbatim(event.task)
            return words("story.complex-began", who=event.who, task=task, stages=event.stages)
        case ev.StageDone():
            key = "story.stage-done" if event.left else "story.complex-done"
            return words(key, who=event.who, task=Verbatim(event.task), left=event.left)
        case ev.Attacked():
            return _attacked(event, words)
        case ev.Defended():
            return _defended(event, words)
        case ev.Damaged():
            return _damaged(event, words)
        case ev.WentDown():
            key = "story.went-down-busy" if event.task else "story.went-down"
            return words(key, who=event.who, task=Verbatim(event.task))
    return None


def _attacked(e: ev.Attacked, words: Words) -> str:
    manner = (e.technique, "aimed" if e.aimed else "", "from-behind" if e.behind else "")
    how = [e.weapon, *filter(None, manner)]
    roll = Verbatim(f"{words.sum(e.terms)} = {e.total}" if e.terms else e.total)
    return words(
        "story.attacked-by-ruling" if e.overruled else "story.attacked",
        who=e.who,
        target=e.target,
        how=how,
        roll=roll,
        difficulty=e.difficulty,
        outcome=e.outcome,
    )


def _defended(e: ev.Defended, words: Words) -> str:
    result = Verbatim(words("story.stopped" if e.stopped else "story.not-stopped"))
    if e.roll is None:
        return words("story.defended-unseen", who=e.who, defence=e.defence, result=result)
    roll = words.sum([e.roll])
    return words("story.defended", who=e.who, roll=roll, against=e.against, result=result)


def _damaged(e: ev.Damaged, words: Words) -> str:
    amount = Verbatim(f"{e.amount} ({words.sum(e.terms)})" if e.terms else e.amount)
    key = "story.damaged-unseen" if e.hp is None else "story.damaged"
    return words(key, who=e.who, amount=amount, hp=e.hp)
