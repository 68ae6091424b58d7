"""The fight that is measured, in turnlog: adjacent pairs, AC 15, +5 longswords for 1d8 + 3."""

import itertools
from pathlib import Path

from turnlog import Encounter

HP = 10**7


class Duel:
    def __init__(self, pairs: int, path: Path | None = None) -> None:
        fighter = {"classes": {"fighter": 1}, "abilities": {"str": 16}, "weapons": ["longsword"]}
        combatants = {
            f"{side}{pair}": fighter | {"side": side, "hp": HP, "ac": 15, "at": [x, 2 * pair]}
            for pair in range(pairs)
            for x, side in enumerate("ab")
        }
        setup = {"seed": 1, "combatants": combatants, "order": list(combatants)}
        self.encounter = Encounter.create(setup, path)
        foes = [f"{side}{pair}" for pair in range(pairs) for side in "ba"]
        self._turns = itertools.cycle(zip(combatants, foes, strict=True))

    def play(self, turns: int) -> int:
        """Returns how many events the turns made."""
        declare, events = self.encounter.declare, 0
        for who, foe in itertools.islice(self._turns, turns):
            attack = declare({"by": who, "attack": foe, "with": "longsword"})
            ending = declare({"by": who, "do": "end-turn"})
            assert attack.refusal is None and ending.refusal is None
            events += len(attack.events) + len(ending.events)
        return events

    def grow_to(self, events: int) -> "Duel":
        while self.encounter.position < events:
            self.play(10)
        return self
