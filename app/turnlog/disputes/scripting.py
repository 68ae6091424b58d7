"""Writing what was rolled and answered in a declaration into its step."""

from collections.abc import Iterable, Mapping
from typing import Any

from turnlog_engine.kernel.dice import Listed
from turnlog_engine.kernel.history import Declaration
from turnlog_engine.kernel.offers import DICE
from turnlog_events import core
from turnlog_events.base import Event
from turnlog_events.data import EMPTY, Data, freeze


def rolls_of(events: Iterable[Event]) -> list[core.Rolled]:
    return [event for event in events if isinstance(event, core.Rolled)]


def listed(rolls: Iterable[core.Rolled], onto: Listed = EMPTY) -> Listed:
    """The `dice` of a step that makes these rolls, after any that `onto` lists."""
    dice: dict[str, dict[str, Any]] = {roller: dict(faces) for roller, faces in onto.items()}
    for roll in rolls:
        by_die, die = dice.setdefault(roll.roller, {}), f"d{roll.sides}"
        by_die[die] = (*by_die.get(die, ()), *roll.faces)
    frozen: Listed = freeze(dice)
    return frozen


def with_key(step: Data, key: str, value: Any) -> Data:
    """An empty value is left out, as in a step's canonical form."""
    return step.set(key, freeze(value)) if value else step.without(key)


def without_dice(step: Data) -> Data:
    responses = [each.without("dice") for each in step.get("responses", ())]
    return with_key(step.without("dice"), "responses", responses)


def answers_of(declaration: Declaration) -> list[core.Answered]:
    """Its answers to the rules' offers. Those that only give real dice are not among them."""
    events = declaration.events
    for_dice = {each.n for each in events if isinstance(each, core.Offered) and each.moment == DICE}
    return [e for e in events if isinstance(e, core.Answered) and e.cause not in for_dice]


def responses(declaration: Declaration, changed: Mapping[int, Data] = EMPTY) -> list[Data]:
    """Responses that answer as it was answered, but for the answers `changed` by their numbers."""
    answers = answers_of(declaration)
    if not changed and all(answer.via != "live" for answer in answers):
        return list(without_dice(declaration.declared.step).get("responses", ()))
    kept: list[Data] = []
    waiting: set[str] = set()
    for answer in reversed(answers):
        accepted = answer.refusal is None
        taken = answer.via == "live" and accepted and not answer.declined
        # A response is taken at its first chance, so the holder's earlier chances are listed too.
        if (
            answer.n in changed
            or taken
            or answer.via == "response"
            or (accepted and answer.holder in waiting)
        ):
            kept.append(changed.get(answer.n, answer.step.without("dice")))
            waiting.add(answer.holder)
    return kept[::-1]
