"""Steps outside their actor's turn, which one of its features judges and pays for."""

from typing import Any

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.state import State
from turnlog_engine.kernel.ruleset import Verb, refuse
from turnlog_events.base import Refusal

LEGENDARY = "legendary"


def stand_in(s: State, verb: Any) -> Verb[State] | None:
    """What is judged and performed in place of an `attack`, a `cast` or a `use`, if anything."""
    me = s[verb.by]
    for hook in s.hooks(me, Feature.interlude):
        if found := hook(s, me, verb):
            return found
    if verb.as_ == LEGENDARY:
        return Impossible(refuse("not-available", "not-legendary", final=True, who=me.id))
    return None


class Impossible(Verb[State]):
    def __init__(self, refusal: Refusal) -> None:
        self._refusal = refusal

    def objections(self, state: State) -> list[Refusal]:
        return [self._refusal]

    def perform(self, table: Table) -> None:
        raise AssertionError("a final refusal was overruled")
