"""Two fencers lunge in turn. A 4 or more on a d6 is a touch, and each may parry once."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import attrs

from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import Candidate, NewId, Ruleset, Verb, Who, refuse
from turnlog_engine.kernel.table import Table
from turnlog_engine.kernel.words import Words
from turnlog_events.base import Event, Refusal
from turnlog_events.data import EMPTY, FrozenDict
from turnlog_events.shapes import Between

LIVES, TOUCH = 2, 4


@attrs.frozen
class State:
    lives: FrozenDict[str, int] = EMPTY
    can_parry: FrozenDict[str, bool] = EMPTY
    lunges: int = 0

    @property
    def turn(self) -> str | None:
        return list(self.lives)[self.lunges % 2] if self.lives else None


@attrs.frozen
class Began(Event):
    type = "began"
    lives: FrozenDict[str, int]
    can_parry: FrozenDict[str, bool]


@attrs.frozen
class Lunged(Event):
    type = "lunged"
    who: str
    face: int


@attrs.frozen
class Parried(Event):
    type = "parried"
    who: str


@attrs.frozen
class Touched(Event):
    type = "touched"
    who: str
    lives: int


@attrs.frozen
class Fencer:
    parry: bool = True


@attrs.frozen
class Start(Verb[State]):
    combatants: Annotated[FrozenDict[NewId, Fencer], Between(2, 2)]

    def perform(self, table: Table[State]) -> None:
        lives = FrozenDict(dict.fromkeys(self.combatants, LIVES))
        can_parry = FrozenDict({who: one.parry for who, one in self.combatants.items()})
        table.emit(Began(lives, can_parry))


@attrs.frozen
class Lunge(Verb[State]):
    by: Who
    lunge: Who

    def objections(self, state: State) -> Iterator[Refusal]:
        if not all(state.lives.values()):
            yield refuse("duel-over")
        if self.by != state.turn:
            yield refuse("not-your-turn", who=state.turn)
        if self.lunge == self.by:
            yield refuse("no-target")

    def perform(self, table: Table[State]) -> None:
        (face,) = table.roll(self.by, 1, 6, "lunge", self.lunge)
        with table.because(table.emit(Lunged(self.by, face))):
            if face >= TOUCH and not offer_parry(table, self.lunge):
                table.emit(Touched(self.lunge, table.state.lives[self.lunge] - 1))


@attrs.frozen
class Use(Verb[State]):
    """Only ever an answer to an offer."""

    by: Who
    use: Literal["parry"]

    def objections(self, state: State) -> Iterator[Refusal]:
        yield refuse("not-offered", final=True, who=self.by)


def offer_parry(table: Table[State], who: str) -> bool:
    def take(answer: Use) -> None:
        table.emit(Parried(who))

    def objections(answer: Use) -> Iterator[Refusal]:
        if not table.state.can_parry[who]:
            yield refuse("one-parry", who=who)

    return table.offer(who, "touch", [Choice("parry", {"use": "parry"}, take, objections)])


class Duel(Ruleset[State]):
    state_type = State
    setup_verb = Start
    verbs = FrozenDict({"lunge": Lunge, "use": Use})
    reducers = FrozenDict(
        {
            Began: lambda s, e: State(e.lives, e.can_parry),
            Lunged: lambda s, e: attrs.evolve(s, lunges=s.lunges + 1),
            Parried: lambda s, e: attrs.evolve(s, can_parry=s.can_parry.set(e.who, False)),
            Touched: lambda s, e: attrs.evolve(s, lives=s.lives.set(e.who, e.lives)),
        }
    )
    refusal_order = ("duel-over", "not-your-turn", "no-target", "one-parry")
    outcomes = ("hit", "miss")
    view_fields = FrozenDict({"lives": int})
    columns = ("lives",)
    texts = Path(__file__).with_name("texts")

    def initial(self) -> State:
        return State()

    def round(self, state: State) -> int:
        # A round lasts until the next one's first lunge, so that a touch is told in its own round.
        return max((state.lunges + 1) // 2, 1)

    def combatants(self, state: State) -> Mapping[str, str]:
        return {who: who for who in state.lives}

    def view(self, state: State) -> dict[str, Any]:
        combatants = {who: {"lives": lives} for who, lives in state.lives.items()}
        return {"round": self.round(state), "turn": state.turn, "combatants": combatants}

    def hit_points(self, state: State) -> Mapping[str, tuple[int, int, int]]:
        return {who: (lives, LIVES, 0) for who, lives in state.lives.items()}

    def budgets(self, state: State) -> Mapping[str, Mapping[str, int]]:
        return {state.turn: {"lunges": 1}} if state.turn else {}

    def candidates(self, state: State, who: str) -> Iterator[Candidate]:
        yield Candidate({}, {"lunge": list(state.lives)})

    def outcome(self, events: Sequence[Event]) -> str | None:
        kinds = set(map(type, events))
        return "hit" if Touched in kinds else "miss" if Lunged in kinds else None

    def tell(self, event: Event, words: Words) -> str | None:
        return words(f"story.{event.type}", **attrs.asdict(event))
