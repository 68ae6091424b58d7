"""How well the autopilot plays, and how a simulation scales.

python benchmarks/autopilot.py mirrored [RUNS]     against random legal steps, on equal terms
python benchmarks/autopilot.py monsters [ID ...]   a fight with each SRD monster of both editions
python benchmarks/autopilot.py scaling [RUNS]      on 1, 2, 4... workers; needs an idle machine
"""

import sys
import traceback
from collections import Counter
from fractions import Fraction
from functools import partial
from pathlib import Path

import yaml
from speed.ratios import medians, wall_seconds

from turnlog import RandomPolicy, Simulation
from turnlog.core.playing.setup import ruleset_for
from turnlog.core.playing.verifying import verify
from turnlog.core.simulating.spreading import cores

HEADLINE = Path(__file__).parents[1] / "replays" / "four-against-four.yaml"
HEROES = {
    who: {key: value for key, value in each.items() if key != "at"}
    for who, each in yaml.safe_load(HEADLINE.read_text(encoding="utf-8"))["combatants"].items()
    if "classes" in each
}
TEAMS = {
    "one fighter": [HEROES["bran"]],
    "one wizard": [HEROES["mira"]],
    "the four heroes": list(HEROES.values()),
    "three goblins": [{"monster": "goblin"}] * 3,
    "ogre, orc and mage": [{"monster": each} for each in ("ogre", "orc", "mage")],
    "two wolves": [{"monster": "wolf"}] * 2,
    "young green dragon": [{"monster": "young-green-dragon"}],
    "2024 knight and priest": [{"monster": each, "edition": 2024} for each in ("knight", "priest")],
}


def mirrored(runs="10"):
    """Each team meets itself, on a map and without one. An undecided fight is not a win."""
    won = played = 0
    for name, team in TEAMS.items():
        for placed in (True, False):
            combatants = {
                f"{side}-{n}": each | {"side": side} | ({"at": [x, 3 * n]} if placed else {})
                for side, x in (("autopilot", 0), ("random", 8))
                for n, each in enumerate(team)
            }
            fights = Simulation(
                {"combatants": combatants}, seed="mirror", policies={"random": RandomPolicy()}
            )
            odds = fights.odds(int(runs))
            wins = round(odds.wins["autopilot"] * odds.runs)
            won, played = won + wins, played + odds.runs
            print(
                f"{name}, {'on a map' if placed else 'no map'}: {wins} of {odds.runs}", flush=True
            )
    print(f"The autopilot won {won} of {played}: {won / played:.1%}")
    return won < 0.9 * played


def against(monster, edition, level):
    """Two heroes of about its strength, whose magic weapons can hurt anything."""
    sword, bow, mace = ({"item": e, "magic": 1} for e in ("longsword", "longbow", "mace"))
    hero = {"classes": {"fighter": level}, "abilities": {"str": 16, "dex": 16, "con": 14}}
    combatants = {
        "sword": hero | {"weapons": [sword, bow], "armor": "chain-mail", "at": [0, 0]},
        "bow": hero | {"weapons": [bow, mace], "armor": "leather", "at": [0, 2]},
        "it": {"monster": monster, "at": [6, 0]},
    }
    order = ["it", "sword", "bow"]
    return {"edition": edition, "combatants": combatants, "order": order}


def monsters(*only):
    counts = Counter()
    for edition in ("2014", "2024"):
        for entry in ruleset_for({"edition": edition}).content(lambda e: not only or e in only):
            if entry.kind == "monsters":
                for finding in _fight(entry, edition):
                    counts[edition, finding] += 1
                    if finding != "finished":
                        print(f"{edition} {entry.id}: {finding}", flush=True)
    for (edition, finding), count in sorted(counts.items()):
        print(f"{edition}: {count} {finding}")
    return any(finding in ("fault", "undecided") for _, finding in counts)


def _fight(entry, edition):
    level = min(max(round(Fraction(entry.data.get("cr", 0))), 1), 20)
    try:
        fight = Simulation(against(entry.id, edition, level), seed=entry.id).run(1)
        assert verify(fight._play) is None
    except Exception:
        traceback.print_exc(limit=-4)
        yield "fault"
        return
    play, events = fight._play, list(fight.events())
    standing = play.fight.ruleset.tactics.standing(play.fight.state)
    yield "finished" if len(standing) < 2 else "undecided"
    if any(getattr(each, "refusal", None) and each.type != "foiled" for each in events):
        yield "had a step refused"
    if not any(e.type in ("attack-rolled", "unleashed") and e.who == "it" for e in events):
        yield "never struck"


def scaling(runs="200"):
    """The numbers of workers take turns, as the speed of a shared machine drifts."""
    fights, results = Simulation(HEADLINE, seed="scaling"), []
    counts = sorted({*(2**n for n in range(cores().bit_length())), cores()})

    def timed(workers):
        return wall_seconds(lambda: results.append(fights.odds(int(runs), workers=workers)))

    seconds = medians(*(partial(timed, each) for each in counts))
    for workers, spent in zip(counts, seconds, strict=True):
        share = seconds[0] / spent / workers
        print(f"{workers} workers: {int(runs) / spent:.1f} runs a second, {share:.0%} of linear")
    return any(each != results[0] for each in results)


if __name__ == "__main__":
    commands = {each.__name__: each for each in (mirrored, monsters, scaling)}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    sys.exit(commands[sys.argv[1]](*sys.argv[2:]))
