"""Offers: what the rules put to a combatant in mid-step, and where the answers come from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from turnlog_events.base import Event, Refusal
from turnlog_events.core import Answered, Offered
from turnlog_events.data import Data, FrozenDict

DICE = "dice"
"""The moment at which a roller is asked for real dice, and the name of its standing order."""
AUTOPILOT = "autopilot"
"""The standing order that, while it is `always`, has the autopilot play a combatant."""
ALLIES = "allies"
"""The standing order by which one is asked even where every choice would foil its own side."""
PLAYER = "player"
"""The key of a player's step or answer: the combatants by whose knowledge it is judged."""
OfferKey = tuple[str, str, Data, int]
"""An offer's holder, moment and facts, and how many such came before it in the declaration."""


class Choice(NamedTuple):
    """One thing that a moment may let its holder do."""

    name: str
    """What standing orders call it."""
    step: Mapping[str, Any]
    """The keys that tell it from other choices, the verb first."""
    take: Callable[[Any], None]
    objections: Callable[[Any], Iterable[Refusal]] = lambda verb: ()
    variants: Sequence[Mapping[str, Any]] = ({},)
    """The ways to fill in its other keys, cheapest first."""
    unlikely: bool = False
    """Legal but rarely meant, such as foiling an ally. Standing orders let it pass."""
    named_only: bool = False
    """So rarely meant that a response, written before the offer, has to give all of `step`."""
    foreseen: Callable[[Any, Any], Iterable[Refusal]] | None = None
    """If a secret may bar it: of a state as its holder knows it and a verb, the objections."""
    family: str = ""
    """What a standing order for it and all its like is called."""
    against_ally: bool = False
    """Legal, but no reason by itself to stop the game and ask."""
    alike: bool = False
    """Whether its variants are known to be all legal or all not, so that one try tells."""

    def matches(self, answer: Data) -> bool:
        verb = next(iter(self.step))
        return verb in answer and all(answer.get(k, v) == v for k, v in self.step.items())

    def is_meant(self, response: Data, *, early: bool) -> bool:
        """Of a response that matches. It is `early` while one that was listed before it waits."""
        doubtful = self.named_only or (self.unlikely and early)
        return not doubtful or self.step.keys() <= response.keys()


class Suspended(Exception):
    """Unwinds a declaration that waits for an answer. It is run again when that comes."""


class OfferKeys:
    """Names the offers of one declaration so that other offers, come or gone, don't matter."""

    def __init__(self) -> None:
        self._seen: dict[tuple[str, str, Data], int] = {}

    def next(self, offer: Offered) -> OfferKey:
        kind = (offer.holder, offer.moment, offer.facts)
        earlier = self._seen.get(kind, 0)
        self._seen[kind] = earlier + 1
        return (*kind, earlier)


def live_answers(events: Iterable[Event]) -> tuple[dict[OfferKey, Data], OfferKey | None]:
    """Of one declaration's events: the answers given by hand, and the offer still open."""
    keys, answers, open_offer = OfferKeys(), {}, None
    for event in events:
        if isinstance(event, Offered):
            open_offer = keys.next(event)
        elif isinstance(event, Answered):
            if open_offer and event.via == "live":
                answers[open_offer] = event.step
            open_offer = None
    return answers, open_offer


def decline(holder: str) -> Data:
    return FrozenDict({"by": holder, "decline": True})


def is_bare(answer: Data) -> bool:
    """Whether it has no verb, and so fits any offer to its holder."""
    return answer.keys() <= {"by", "decline", "dice"}
