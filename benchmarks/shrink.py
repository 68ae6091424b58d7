"""How long a fight of 500 declarations takes to shrink: `python benchmarks/shrink.py`."""

import random
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from turnlog import Encounter

DECLARATIONS = 500
RESULTS = ("attack-rolled", "damaged", "checked", "healed", "concentration-ended")
HEROES: dict[str, dict[str, Any]] = {
    "tor": {"classes": {"fighter": 8}, "weapons": ["longsword"], "armor": "plate"},
    "vex": {"classes": {"rogue": 8}, "weapons": ["rapier"]},
    "ilse": {"classes": {"cleric": 8}, "spells": ["bless", "healing-word", "shield-of-faith"]},
    "mira": {"classes": {"wizard": 8}, "spells": ["fire-bolt", "magic-missile", "shield"]},
}
FOES = {name: {"monster": name} for name in ("orc", "ogre", "wolf", "giant-spider")}


def long_fight() -> Encounter:
    """Four against four, with the hit points to last. Each attacks or casts once a turn."""
    rng = random.Random(1)
    combatants = {who: sheet | {"hp": 400} for who, sheet in (HEROES | FOES).items()}
    fight = Encounter.create({"seed": 1, "combatants": combatants})
    for who in HEROES:
        fight.declare({"by": who, "standing": "all", "order": "always"})
    for number in range(DECLARATIONS - len(HEROES)):
        who, step = fight.view()["turn"], {"do": "end-turn"}
        if number % 2 == 0:
            foe = rng.choice(list(FOES if who in HEROES else HEROES))
            spell = rng.choice(combatants[who].get("spells", [None]))
            target = foe if who == "mira" else rng.choice(list(HEROES))
            casts = spell and spell != "shield"
            step = {"cast": spell, "targets": [target]} if casts else {"attack": foe}
        fight.declare({"rest": "long"} if number % 160 == 159 else {"by": who, **step}, ask=False)
    return fight


def main() -> None:
    fight = long_fight()
    print(f"{DECLARATIONS} declarations, {fight.position} events")
    times = []
    with tempfile.TemporaryDirectory() as folder:
        for type_ in RESULTS:
            for event in [each for each in fight.events() if each.type == type_][-3:]:
                start = time.perf_counter()
                path = Path(folder, f"{event.n}.zip")
                facts = fight.report(path, events=[event.n], shrink=True)
                times.append(time.perf_counter() - start)
                left = len(Encounter.open(path).view()["combatants"])
                sizes = f"{facts['declarations']} declarations, {left} combatants"
                print(f"{type_} {event.n}: {sizes}, {times[-1]:.1f} s")
    start = time.perf_counter()
    fight.whatif({})
    once = time.perf_counter() - start
    median = statistics.median(times)
    print(f"median {median:.1f} s, {median / once:.1f} times a what-if; most {max(times):.1f} s")


if __name__ == "__main__":
    main()
