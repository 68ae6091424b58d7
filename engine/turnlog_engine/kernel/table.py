"""The table at which one declaration is played out: it records events, rolls dice, makes offers.

Rules are plain functions of a table. An offer with no answer raises `Suspended`, and the whole
declaration is run again once the answer is known, in this process or another.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Self

import attrs

from turnlog_engine.kernel import dice, offers
from turnlog_engine.kernel.attempts import Attempt
from turnlog_engine.kernel.fold import Cursor, Fight
from turnlog_engine.kernel.offers import PLAYER, Choice, OfferKey
from turnlog_engine.kernel.ruleset import Reason, S, Verb, first_refusal, overt, refuse
from turnlog_engine.kernel.verbs import offered_verb, read_verb
from turnlog_events import core
from turnlog_events.base import E, Event, Refusal, Term, set_cause, set_n
from turnlog_events.data import EMPTY, Data, FrozenDict, freeze
from turnlog_events.drafts import quickly_made
from turnlog_events.errors import BadInput

MOST_EVENTS = 200_000


@quickly_made
@attrs.frozen(eq=False)
class Inputs:
    """What a declaration is run with, besides its step."""

    live: bool = False
    answers: Mapping[OfferKey, Data] = EMPTY
    waits: Callable[[OfferKey], bool] = lambda key: True
    """In a live declaration, whether an offer that has no answer suspends it or is declined."""
    faces: Callable[[dice.RollKey, int], Sequence[int]] | None = None
    """Faces to use before any others, as if typed in."""
    secret: str | None = None
    """A seed that rolls in place of the log's own."""
    recorded: Mapping[dice.RollKey, core.Rolled] | None = None
    """The rolls that the declaration made before, where it is being run again."""


StandIn = Callable[[Fight[Any], core.Offered, bool], Data | None]
"""Answers at once for a holder that it plays. It is told if its last answer was just refused."""


class Barred(NamedTuple):
    """A choice that was not offered after event `position`, as part of what `cause` led to."""

    cause: int
    position: int
    holder: str
    choice: str
    refusal: Refusal


class Table(Cursor[S]):
    def __init__(
        self,
        fight: Fight[S],
        inputs: Inputs,
        listed: dice.Listed,
        responses: Sequence[Data],
        outcome: str | None,
        stand_in: StandIn | None,
    ) -> None:
        Cursor.__init__(self, fight)
        self.events: list[Event] = []
        self.cause = 0
        self._outer_causes: list[int] = []
        self._last_allowed = self.position + MOST_EVENTS
        self.passed_over: dict[int, Sequence[Reason]] = {}
        """For an event's number, what might have applied to it and did not."""
        self.barred: list[Barred] = []
        self.typed = dice.TypedFaces()
        self.open_responses: Collection[Data] = ()
        """The step's responses whose chance has not come yet."""
        self._responses: dict[int, Data] = EMPTY
        self._attempts: FrozenDict[str, Attempt | None] = EMPTY
        self._offer_keys: offers.OfferKeys | None = None
        self._inputs = inputs
        self._set_outcome = outcome
        self._stand_in = stand_in
        if listed:
            self.typed.add(listed)
        if responses:
            self._responses = dict(enumerate(responses))
            self.open_responses = self._responses.values()
            for response in responses:
                self.typed.add(response.get("dice", EMPTY))

    def emit(self, event: E, passed_over: Sequence[Reason] = ()) -> E:
        n = self.position + 1
        set_n(event, n)
        set_cause(event, self.cause)
        if fold_in := self._folds.get(type(event)):
            fold_in(self, event)
        self.position = n
        self.events.append(event)
        if passed_over:
            self.passed_over[n] = passed_over
        if n > self._last_allowed:
            raise BadInput(f"a step is limited to {MOST_EVENTS:,} events")
        return event

    def because(self, event: Event | None) -> Self:
        """In this `with` block, new events name `event` as their cause."""
        self._outer_causes.append(self.cause)
        if event:
            self.cause = event.n
        return self

    def __enter__(self) -> None:
        """`because` has done it all."""

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.cause = self._outer_causes.pop()

    def leave_to_gm(self, who: str, source: str, reminder: str) -> None:
        self.emit(core.LeftToGm(who, source, reminder))

    def set_outcome(self, possible: Iterable[str]) -> str | None:
        """The outcome that the GM set for this step, given to the first roll that can have it."""
        outcome = self._set_outcome
        if outcome is None or outcome not in possible:
            return None
        self._set_outcome = None
        return outcome

    def begin_attempt(self, who: str, attempt: Attempt | None) -> None:
        self._attempts = self._attempts.set(who, attempt)
        if attempt and (refusal := first_refusal(self.ruleset, attempt.unforeseen)):
            self.emit(core.Foiled(refusal))

    def attempt(self, who: str) -> Attempt | None:
        """If a player chose what `who` is doing: given once, to the rule that carries it out."""
        attempt = self._attempts.get(who)
        if attempt:
            self._attempts = self._attempts.without(who)
        return attempt

    def foiled_by(self, who: str) -> str:
        """The rule by which the `attempt` of `who` fails, if it does."""
        attempt = self.attempt(who) if self._attempts else None
        return attempt.unforeseen[0].rule if attempt and attempt.unforeseen else ""

    def can_roll(self, roller: str, sides: int) -> bool:
        created = self.ruleset.created
        if created.seed or created.seed_withheld or self._inputs.secret:
            return True
        recorded = self._inputs.recorded or EMPTY
        return self.typed.has(roller, sides) or any(roll.secret for roll in recorded.values())

    def roll(
        self, roller: str, count: int, sides: int, purpose: str, against: str = ""
    ) -> tuple[int, ...]:
        if count <= 0:
            return ()
        dice.check_dice(count, sides)
        round_ = self.ruleset.round(self.state)
        counts = self.rolls if round_ == self.rolls_round else EMPTY
        nth = counts.get(dice.roll_key(roller, against, purpose, sides), 0)
        key = (round_, roller, against, purpose, sides, nth)
        inputs, own = self._inputs, self.ruleset.created.seed
        seed = inputs.secret or own
        is_asked = inputs.live and roller in self.orders
        if seed is None or self.typed or is_asked or inputs.faces or inputs.recorded:
            return self.emit(self._rolled_by_any_means(dice.RollKey(*key), count)).faces
        faces = dice.seeded(seed, key, count)
        self.emit(core.Rolled(round_, roller, against, purpose, sides, nth, faces, 0, seed != own))
        return faces

    def roll_term(
        self, roller: str, count: int, sides: int, source: str, against: str = ""
    ) -> Term:
        faces = self.roll(roller, count, sides, source, against)
        return Term(source, sum(faces), sides, faces)

    def offer(self, holder: str, moment: str, choices: Iterable[Choice], **facts: Any) -> bool:
        """Let `holder` take one of the choices, and tell whether it did.

        `facts` are shown to the holder, so they are only what it would know. Pass barred choices
        too: they are not offered, but an answer that asks for one is told the rule.
        """
        offerable = self.ruleset.offerable(self.state, holder, list(choices))
        return self._offer(holder, moment, offerable, facts) is not None

    def offer_each(self, holder: str, moment: str, choices: Iterable[Choice], **facts: Any) -> None:
        """Let `holder` take any of the choices, in the order that it likes."""
        left = self.ruleset.offerable(self.state, holder, list(choices))
        while taken := self._offer(holder, moment, left, facts):
            left.remove(taken)

    def asking_order(self, holders: Sequence[str]) -> Sequence[str]:
        """As given, but that those who have responses waiting come in the order of these."""
        if len(self._responses) < 2:
            return holders
        listed = dict.fromkeys(e["by"] for e in self.open_responses if e["by"] in holders)
        waiting = iter(listed)
        return [next(waiting) if who in listed else who for who in holders]

    def close_responses(self) -> None:
        for index, response in self._responses.items():
            refusal = self.ruleset.unoffered(self.state, response)
            self.emit(core.Answered(response["by"], response, "response", refusal, index))

    def _offer(
        self, holder: str, moment: str, choices: list[Choice], facts: dict[str, Any]
    ) -> Choice | None:
        if not choices:
            return None
        legal = [(choice, answer) for choice in choices for answer in self._legal(holder, choice)]
        while True:
            offered = (holder, moment, freeze(facts), tuple(e.without(PLAYER) for _, e in legal))
            offer = self.emit(core.Offered(*offered)) if legal else None
            answer, via, index = self._find_answer(holder, choices, legal, offer)
            if answer is None:
                return None
            with self.because(offer):
                if answer.get("decline"):
                    self.emit(core.Answered(holder, answer, via, None, index))
                    return None
                fitting = [choice for choice in choices if choice.matches(answer)]
                verb, refusal, attempt = (
                    self._judge_answer(fitting[0], answer, legal)
                    if fitting
                    else (None, refuse("not-offered", who=holder), None)
                )
                answered = self.emit(core.Answered(holder, answer, via, refusal, index))
                if answered.refusal is None:
                    self.cause = answered.n
                    interrupted = self.attempt(holder)
                    self.begin_attempt(holder, attempt)
                    fitting[0].take(verb)
                    self._attempts = self._attempts.set(holder, interrupted)
                    return fitting[0]
            if PLAYER not in answer:
                # The GM has now been told what its holder could not foresee.
                legal = [(c, e) for c, e in legal if not (PLAYER in e and c in fitting)]

    def _legal(self, holder: str, choice: Choice) -> list[Data]:
        """As far as its holder can tell. One that a secret bars is marked as a player's."""
        names, legal = self.ruleset.names(self.state), []
        refusals: list[Refusal | None] = []
        for variant in choice.variants:
            answer = freeze({"by": holder, **choice.step, **variant})
            if not (refusals and choice.alike):
                verb = offered_verb(self.ruleset.verbs, answer, names)
                _, refusal, attempt = self._judge(choice, verb, (holder,))
                refusals.append(refusal)
            if not refusal:
                legal.append(answer.set(PLAYER, (holder,)) if attempt else answer)
        if not legal and refusals and refusals[0]:
            self.barred.append(Barred(self.cause, self.position, holder, choice.name, refusals[0]))
        return legal

    def _judge_answer(
        self, choice: Choice, answer: Data, legal: list[tuple[Choice, Data]]
    ) -> tuple[Verb[S], Refusal | None, Attempt | None]:
        """One that is given just as it was offered has been found legal already."""
        verbs, names = self.ruleset.verbs, self.ruleset.names(self.state)
        if PLAYER not in answer and any(c is choice and e == answer for c, e in legal):
            return offered_verb(verbs, answer, names), None, None
        verb = read_verb(verbs, {**choice.step, **answer.without("dice", PLAYER)}, names)
        return self._judge(choice, verb, answer.get(PLAYER, ()))

    def _judge(
        self, choice: Choice, verb: Verb[S], viewers: tuple[str, ...]
    ) -> tuple[Verb[S], Refusal | None, Attempt | None]:
        found = list(choice.objections(verb))
        if found and viewers and choice.foreseen:
            if plain := overt(self.ruleset, verb, found):
                return verb, first_refusal(self.ruleset, plain), None
            known = self.ruleset.mask(self.state, viewers)
            refusal = first_refusal(self.ruleset, choice.foreseen(known, verb))
            return verb, refusal, None if refusal else Attempt(viewers, known, found)
        return verb, first_refusal(self.ruleset, found), None

    def _find_answer(
        self,
        holder: str,
        choices: list[Choice],
        legal: list[tuple[Choice, Data]],
        offer: core.Offered | None,
    ) -> tuple[Data | None, str, int | None]:
        """The step's responses come first, then standing orders, then the holder itself."""
        key = self._key(offer) if offer else None
        for place, (index, response) in enumerate(self._responses.items()):
            if response["by"] != holder:
                continue
            fitting = [choice for choice in choices if choice.matches(response)]
            if not response.get("decline"):
                fitting = [each for each in fitting if each.is_meant(response, early=place > 0)]
            if fitting or (legal and offers.is_bare(response) and response.get("decline")):
                return self._responses.pop(index), "response", index
        if key is None:
            return None, "", None
        orders = self.orders.get(holder, EMPTY)
        undecided = False
        for choice, answer in legal:
            order = orders.get(choice.name) or orders.get(choice.family) or orders.get("all", "ask")
            if order == "always" and not choice.unlikely:
                return answer, "order", None
            undecided |= order == "ask"
        if not undecided:
            return offers.decline(holder), "order", None
        moot = all(choice.against_ally for choice, _ in legal)
        if moot and orders.get(offers.ALLIES) != "ask" and key not in self._inputs.answers:
            return offers.decline(holder), "default", None
        return *self._ask(key), None

    def _key(self, offer: core.Offered) -> OfferKey:
        self._offer_keys = self._offer_keys or offers.OfferKeys()
        return self._offer_keys.next(offer)

    def _ask(self, key: OfferKey) -> tuple[Data, str]:
        answer = self._inputs.answers.get(key)
        if answer is not None:
            self.typed.add(answer.get("dice", EMPTY))
            return answer, "live"
        if self._stand_in and self.pending:
            last = self.events[-2]
            again = type(last) is core.Answered and bool(last.refusal) and last.holder == key[0]
            if answer := self._stand_in(self.fight(), self.pending, again):
                return answer, "live"
        if self._inputs.live and self._inputs.waits(key):
            raise offers.Suspended
        return offers.decline(key[0]), "default"

    def _rolled_by_any_means(self, key: dice.RollKey, count: int) -> core.Rolled:
        faces = self._real_faces(key, count)
        typed, secret = len(faces), False
        if typed < count:
            rolled, secret = self._seeded_faces(key, count, typed)
            faces += rolled[typed:]
        return core.Rolled(*key, tuple(faces), typed, secret)

    def _seeded_faces(
        self, key: dice.RollKey, count: int, typed: int
    ) -> tuple[Sequence[int], bool]:
        """The faces, and whether a secret rolled them. What the log's seed rolled is checked."""
        created, secret = self.ruleset.created, self._inputs.secret
        earlier = self._inputs.recorded.get(key) if self._inputs.recorded else None
        stands = earlier and (earlier.secret or created.seed_withheld or secret)
        if earlier and stands and dice.could_fall(earlier.faces, count, key.sides):
            return earlier.faces, earlier.secret
        seed = secret or created.seed
        if seed is None:
            raise dice.MissingDice(key, count - typed)
        return dice.seeded(seed, key, count), seed != created.seed

    def _real_faces(self, key: dice.RollKey, count: int) -> list[int]:
        """Those that the seed does not roll, which with no seed have to be all."""
        faces = list(self._inputs.faces(key, count)[:count]) if self._inputs.faces else []
        faces += self.typed.take(key.roller, key.sides, count - len(faces))
        if self._inputs.live:
            self._ask_for_dice(key, faces, count)
        return faces

    def _ask_for_dice(self, key: dice.RollKey, faces: list[int], count: int) -> None:
        """A roller with real dice is asked for them. If it declines, the seed rolls for it."""
        if self.orders.get(key.roller, EMPTY).get(offers.DICE) != "ask":
            return
        while len(faces) < count:
            facts = {"count": count - len(faces), "sides": key.sides, "purpose": key.purpose}
            offer = self.emit(core.Offered(key.roller, offers.DICE, FrozenDict(facts), ()))
            answer, via = self._ask(self._key(offer))
            refusal = None if offers.is_bare(answer) else refuse("not-offered", who=key.roller)
            with self.because(offer):
                self.emit(core.Answered(key.roller, answer, via, refusal))
            if answer.get("decline"):
                return
            faces += self.typed.take(key.roller, key.sides, count - len(faces))
