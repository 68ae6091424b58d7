"""Playing the turns, and answering the offers, of those who have been handed to a policy."""

import bisect
import contextlib
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, Literal, NamedTuple

from attrs import frozen

from turnlog.core.piloting.policies import Autopilot
from turnlog.core.piloting.seat import Policy, Seat
from turnlog.core.playing.play import Play
from turnlog.core.playing.result import Result
from turnlog_engine.kernel import steps
from turnlog_engine.kernel.dice import fresh_seed
from turnlog_engine.kernel.fold import Fight
from turnlog_engine.kernel.offers import AUTOPILOT, DICE, PLAYER, decline
from turnlog_engine.kernel.table import Inputs
from turnlog_engine.kernel.tactics import Keys, Tactics
from turnlog_events import core
from turnlog_events.data import EMPTY, Data
from turnlog_events.errors import BadInput, Stale
from turnlog_projections.secrets import masked

Mode = Literal["turn", "on", "off"]
MODES = ("turn", "on", "off")
Stop = Literal["turn", "offer", "decided", "limit", "stalled"]
MOST_ROUNDS = 100
_MOST_STEPS_A_TURN = 40
_MOST_REFUSED = 5
_IDLE_ROUNDS = 12
"""After so many with no roll and no move, even a spell that lasts a minute has had its time."""
_BUILT_IN = Autopilot()
_SIGNED = (AUTOPILOT, None)


@frozen
class Piloted:
    """What came of handing combatants to the autopilot."""

    position: int
    piloted: tuple[str, ...]
    """Those whom it plays for good."""
    steps: int = 0
    """How many declarations and answers it has just made."""
    stopped: Stop | None = None
    """A person has the `turn` or an `offer`; or the fight is `decided`, has `stalled`, or has run
    to a `limit`."""


class Terms(NamedTuple):
    """How the autopilot plays on."""

    ask: bool = True
    rounds: int = MOST_ROUNDS
    in_time: Callable[[], bool] = lambda: True


class Pilot:
    def __init__(self, play: Play, seed: str = "") -> None:
        self._play, self._seed = play, seed
        self.policies: dict[str, Policy] = {}
        """By combatant or by side. Anyone else that it plays gets the built-in one."""
        self.everyone = False
        self._lent: Collection[str] = ()
        """Those whom it plays just now, though not for good."""
        self._seen, self._memories = 0, [(0, None)]
        self._lively_in = 0
        play.stand_in = self._answer

    @property
    def _tactics(self) -> Tactics[Any]:
        return self._play.fight.ruleset.tactics

    def state(self, steps: int = 0, stopped: Stop | None = None) -> Piloted:
        fight = self._play.fight
        present = fight.ruleset.combatants(fight.state)
        piloted = tuple(who for who in _handed(fight) if who in present)
        return Piloted(fight.position, piloted, steps, stopped)

    def hand(
        self, named: Iterable[str], mode: Mode, terms: Terms, policy: Policy | None = None
    ) -> Piloted:
        """`named` are combatants and sides. With none, `on` and `off` are for everyone."""
        fight, tactics = self._play.fight, self._tactics
        some = self._resolve(named)
        if mode == "turn":
            due = fight.offer.holder if fight.offer else tactics.acting(fight.state)
            if due is None or fight.ended:
                raise BadInput("it is nobody's turn")
            if some and due not in some:
                raise BadInput(f"the fight is waiting for {due}")
            return self._for_a_turn(some or [due], terms, policy)
        some = some or [*tactics.fates(fight.state)]
        if fight.offer:
            if mode == "off" or fight.offer.holder not in some:
                raise BadInput(f"the offer to {fight.offer.holder} has to be answered first")
            # No order can be given while an offer is open. With no rounds to play, it only answers.
            answered = self._for_a_turn(some, terms._replace(rounds=0), policy)
            if answered.stopped == "offer":
                return answered
            some = [who for who in some if who in tactics.fates(self._play.fight.state)]
        for who in some:
            self.policies.pop(who, None)
            if policy and mode == "on":
                self.policies[who] = policy
            if (who in _handed(self._play.fight)) != (mode == "on"):
                order = "always" if mode == "on" else "never"
                self._declare({"by": who, "standing": AUTOPILOT, "order": order}, terms)
        return self.play_on(terms) if mode == "on" else self.state()

    def after(self, result: Result, terms: Terms) -> None:
        """Go on after a person's step or answer. An undo would be played over at once."""
        undone = result.events and isinstance(result.events[-1], core.Rewound)
        if result.refusal is None and not undone and _handed(self._play.fight):
            # If another writer has come in between, it is for that one to go on.
            with contextlib.suppress(Stale):
                self.play_on(terms)

    def play_on(self, terms: Terms) -> Piloted:
        """Until the fight waits for a person, or there is no more point."""
        play, tactics = self._play, self._tactics
        if not play.secret and play.fight.ruleset.created.seed is None:
            play.secret = fresh_seed()
        self._remember()
        first = self._lively_in = play.fight.ruleset.round(play.fight.state)
        count, turn, taken, refused = 0, None, 0, list[Keys]()
        played: set[str] = set()
        while not (stop := self._stop(first, terms)):
            fight = play.fight
            if fight.offer:
                answer = self._answer(fight, fight.offer, again=False)
                if answer is None:
                    return self.state(count, "offer")
                play.answer(answer, _SIGNED)
            else:
                who, round_ = tactics.acting(fight.state), fight.ruleset.round(fight.state)
                if (who, round_) != turn:
                    self._lent = [each for each in self._lent if each not in played]
                    turn, taken, refused = (who, round_), 0, []
                if who is None or not self._plays(fight, who):
                    return self.state(count, "turn")
                played.add(who)
                taken += 1
                if not self._take_step(who, terms, refused, last=taken > _MOST_STEPS_A_TURN):
                    return self.state(count, "stalled")
            count += 1
            self._remember()
        return self.state(count, stop)

    def _for_a_turn(self, some: list[str], terms: Terms, policy: Policy | None) -> Piloted:
        earlier, self._lent = self.policies, some
        self.policies = earlier | dict.fromkeys(some, policy) if policy else earlier
        try:
            return self.play_on(terms)
        finally:
            self.policies, self._lent = earlier, ()

    def _stop(self, first_round: int, terms: Terms) -> Stop | None:
        fight = self._play.fight
        if fight.offer:
            return None
        if fight.ended or len(self._tactics.standing(fight.state)) < 2:
            return "decided"
        round_ = fight.ruleset.round(fight.state)
        if round_ - self._lively_in > _IDLE_ROUNDS:
            return "stalled"
        return "limit" if round_ - first_round >= terms.rounds or not terms.in_time() else None

    def _take_step(self, who: str, terms: Terms, refused: list[Keys], *, last: bool) -> bool:
        """False if it cannot even end its turn."""
        fight = self._play.fight
        step, policy = None, self._policy(fight, who)
        if not last and len(refused) < _MOST_REFUSED:
            seat = Seat(masked(fight, (who,)), who, self._memories[-1][1], self._seed, refused)
            step = policy.step(seat)
        if step is None:
            return not self._declare(self._tactics.passing(fight.state, who), terms).refusal
        # As a player's, it is judged by what it knows, so that a refusal tells it no secret.
        declared: Keys | steps.Step
        if policy is _BUILT_IN:
            declared = steps.exact_step(fight.ruleset, step, (who,))
        else:
            step = _own(step, who, fight)
            declared = step | {PLAYER: (who,)}
        result = self._declare(declared, terms)
        # A step that was foiled and came to nothing would only be foiled again.
        if result.refusal or result.events[-1].type == core.Foiled.type:
            refused.append(step)
        return True

    def _declare(self, step: Keys | steps.Step, terms: Terms) -> Result:
        return self._play.declare(step, Inputs(terms.ask), _SIGNED)

    def _answer(self, fight: Fight[Any], offer: core.Offered, again: bool) -> Data | None:
        """None for one whom it does not play. It is asked `again` after a refused answer."""
        who = offer.holder
        if not self._plays(fight, who):
            return None
        if again or offer.moment == DICE:
            return decline(who)
        self._remember()
        known = masked(fight, (who,))
        seat = Seat(known._replace(offer=None), who, self._memories[-1][1], self._seed)
        answer = self._policy(fight, who).answer(seat, known.offer or offer)
        if answer is None:
            return decline(who)
        keys = _own(answer, who, fight) | {PLAYER: (who,)}
        return steps.read_answer(fight.ruleset, keys, fight.ruleset.names(fight.state))

    def _plays(self, fight: Fight[Any], who: str) -> bool:
        """One that obeys another, as a summoned creature does, goes with that one."""
        if self.everyone:
            return True
        own = (*self._lent, *_handed(fight))
        return bool(own) and who in fight.ruleset.commanded(fight.state, own)

    def _policy(self, fight: Fight[Any], who: str) -> Policy:
        if not self.policies:
            return _BUILT_IN
        fate = self._tactics.fates(fight.state).get(who)
        return self.policies.get(who) or self.policies.get(fate.side if fate else "") or _BUILT_IN

    def _resolve(self, named: Iterable[str]) -> list[str]:
        fight = self._play.fight
        fates, names = self._tactics.fates(fight.state), fight.ruleset.names(fight.state)
        known = dict.fromkeys([*fates, *(each.side for each in fates.values())])
        found: list[str] = []
        for written in named:
            word = names.choose(written, known, "combatant or side")
            found += [word] if word in fates else [e for e in fates if fates[e].side == word]
        return found

    def _remember(self) -> None:
        """Take in the events since the last look. An undo takes back what they taught, too."""
        play, tactics, memories = self._play, self._tactics, self._memories
        if self._seen == play.fight.position:
            return
        lively = False
        for event in play.events(self._seen):
            lively = lively or type(event) is core.Rolled or tactics.moves(event)
            if type(event) is core.Rewound:
                memory = memories[bisect.bisect(memories, event.to, key=lambda e: e[0]) - 1][1]
            else:
                memory = tactics.remember(memories[-1][1], event)
            if memory is not memories[-1][1]:
                memories.append((event.n, memory))
        self._seen = play.fight.position
        if lively:
            self._lively_in = play.fight.ruleset.round(play.fight.state)


def take_over(play: Play, seed: str = "", policies: Mapping[str, Policy] = EMPTY) -> Pilot:
    """A pilot of everyone. It answers any open offer, as until then the GM can declare nothing."""
    pilot = Pilot(play, seed)
    pilot.everyone, pilot.policies = True, dict(policies)
    if play.fight.offer:
        pilot.play_on(Terms(ask=False, rounds=0))
    return pilot


def _handed(fight: Fight[Any]) -> list[str]:
    return [who for who, orders in fight.orders.items() if orders.get(AUTOPILOT) == "always"]


def _own(written: object, who: str, fight: Fight[Any]) -> dict[str, Any]:
    keys = {"by": who} | steps.as_map(written, "a policy's step")
    if keys["by"] != who or steps.is_gms(fight.ruleset, keys) or "overrule" in keys:
        raise BadInput(f"the policy of {who} may declare only what {who} does")
    return keys
