"""Seeded random fights of any ruleset, played through `Encounter`."""

import functools
import random
from collections.abc import Callable
from typing import Any, NamedTuple

from turnlog import Encounter, Result
from turnlog_events.data import thaw


class Game(NamedTuple):
    """What random play has to be told of a ruleset. The rest comes from `Encounter.options`."""

    setup: Callable[[random.Random], dict[str, Any]]
    next_turn: Callable[[dict[str, Any]], dict[str, Any]]
    """From a view, the step that moves the fight on."""
    gm_step: Callable[[dict[str, Any], random.Random], dict[str, Any]]
    """From a view, anything else that the GM might declare."""
    check_spending: Callable[[list], None]
    """Asserts, from the events alone, that nothing was spent twice."""


class Move(NamedTuple):
    answers: bool
    step: dict[str, Any]
    listed: bool | None = None
    """Whether the options, or the offer, had it as legal. None for what they do not cover."""

    def make(self, encounter: Encounter) -> Result:
        return (encounter.answer if self.answers else encounter.declare)(self.step)


def fight_of(encounter: Encounter):
    """The live state itself, of which a view shows only part."""
    return encounter._play.fight


class Player:
    """Plays all the combatants and the GM. An `unruly` one also tries what is illegal."""

    def __init__(self, game: Game, rng: random.Random, *, unruly: bool = False) -> None:
        self.game, self.rng, self.unruly = game, rng, unruly

    def setup(self) -> dict[str, Any]:
        return {"seed": self.rng.getrandbits(32), **self.game.setup(self.rng)}

    def choose(self, encounter: Encounter) -> Move:
        view, luck = encounter.view(), self.rng.random()
        if self.unruly and view["combatants"] and luck < (0.15 if encounter.offer else 0.35):
            return self._anything(encounter, view)
        if encounter.offer:
            return self._answer(encounter.offer)
        if luck > 0.92 or not view["combatants"]:
            return Move(False, self.game.gm_step(view, self.rng))
        return self._legal(encounter) or Move(False, self.game.next_turn(view))

    def _answer(self, offer) -> Move:
        if self.rng.random() < 0.25:
            return Move(True, {"decline": True}, True)
        if offer.choices:
            return Move(True, thaw(self.rng.choice(offer.choices)), True)
        sides = offer.facts["sides"]
        faces = [self.rng.randint(1, sides) for _ in range(offer.facts["count"])]
        return Move(True, {"dice": {offer.holder: {f"d{sides}": faces}}}, True)

    def _legal(self, encounter: Encounter) -> Move | None:
        fight = fight_of(encounter)
        acting = list(fight.ruleset.budgets(fight.state))
        self.rng.shuffle(acting)
        for who in acting:
            legal = [option for option in encounter.options(who) if option.refusal is None]
            if legal:
                # Those with something to aim at are the ones that make a fight of it.
                (option,) = self.rng.choices(legal, [1 + len(each.choices) for each in legal])
                return Move(False, thaw({**option.step, **self._fill(option.choices)}), True)
        return None

    def _anything(self, encounter: Encounter, view: dict[str, Any]) -> Move:
        rng, who = self.rng, self.rng.choice(list(view["combatants"]))
        move = self._candidate(encounter, who)
        match rng.randrange(12):
            case 0:
                return Move(False, {rng.choice(["undo", "undo", "redo"]): rng.randint(1, 2)})
            case 1:
                subject, order = rng.choice(["all", "dice"]), rng.choice(["always", "never", "ask"])
                return Move(False, {"by": who, "standing": subject, "order": order})
            case 2:
                outcome = rng.choice([None, *fight_of(encounter).ruleset.outcomes])
                return Move(False, move.step | {"overrule": {"reason": "so", "outcome": outcome}})
            case 3:
                holder = encounter.offer.holder if encounter.offer else who
                return Move(True, self._candidate(encounter, holder).step)
        return move

    def _candidate(self, encounter: Encounter, who: str) -> Move:
        """Any declaration that the combatant has, filled in with no regard to the rules."""
        fight = fight_of(encounter)
        pairs = zip(fight.ruleset.candidates(fight.state, who), encounter.options(who), strict=True)
        candidate, option = self.rng.choice([p for p in pairs if all(p[0].choices.values())])
        filling = thaw(self._fill(candidate.choices))
        listed = option.refusal is None and all(
            value in thaw(option.choices[key]) for key, value in filling.items()
        )
        return Move(False, thaw(option.step) | filling, listed)

    def _fill(self, choices) -> dict[str, Any]:
        return {key: self.rng.choice(values) for key, values in choices.items()}


@functools.cache
def script(game: Game, seed: Any, moves: int, unruly: bool) -> tuple[dict[str, Any], list[Move]]:
    """A fight's set-up and moves. Choosing them costs far more than making them again."""
    player = Player(game, random.Random(seed), unruly=unruly)
    setup, made = player.setup(), []
    encounter = Encounter.create(setup)
    for _ in range(moves):
        made.append(player.choose(encounter))
        made[-1].make(encounter)
    return setup, made


def random_fight(game: Game, seed: Any, moves: int, *, unruly: bool = False) -> Encounter:
    setup, made = script(game, seed, moves, unruly)
    encounter = Encounter.create(setup)
    for move in made:
        move.make(encounter)
    return encounter
