"""Random fights of `phases`."""

from collections import Counter

from support.random_play import Game

_NEXT = {"fast": "normal", "normal": "slow", "slow": "fast"}
_DICE = ["d4", "d6", "d8", "d10", "d12"]


def combatant(rng):
    weapons = {
        name: {"skill": rng.choice(_DICE), "bonus": rng.randint(-1, 2), "damage": rng.randint(0, 3)}
        for name in rng.sample(["sword", "bow", "нож"], rng.randint(1, 2))
    }
    talents = ["double-turn", "never-surprised", "backstab", {"vulnerable-spot": min(weapons)}]
    defences = rng.sample(["dodge", "block", "parry"], rng.randint(0, 3))
    return {
        "side": rng.choice(["party", "foes", "beasts"]),
        "hp": rng.randint(1, 14),
        "speed": rng.randint(0, 20),
        "armor": rng.randint(0, 3),
        "base_damage": rng.choice([0, 2, "d6", "2d4+1"]),
        "weapons": weapons,
        "defences": {name: rng.choice(_DICE) for name in defences},
        "talents": rng.sample(talents, rng.randint(0, 3)),
    }


def _setup(rng):
    ids = ["ash", "brock", "вера", "dov", "no"][: rng.randint(2, 5)]
    return {"rules": "phases", "combatants": {who: combatant(rng) for who in ids}}


def _gm_step(view, rng):
    luck = rng.random()
    if luck < 0.35 or not view["combatants"]:
        return {"join": {rng.choice(["ash", "brock", "late", "later"]): combatant(rng)}}
    if luck < 0.55:
        return {"leave": rng.choice(list(view["combatants"]))}
    return {"phase": rng.choice(list(_NEXT))}


def _check_spending(events):
    halves, actions, defences = Counter(), Counter(), 0
    for event in events:
        match event.type:
            case "phase-began":
                halves, actions = Counter(), Counter()
            case "joined":
                halves[event.who] = actions[event.who] = 0
            case "declared":
                overruled, defences = "overrule" in event.step, 0
            case "defended":
                defences += 1
                assert defences == 1
            case "moved" | "attacked" | "complex-began" | "postponed":
                halves[event.who] += 1 if event.type in ("moved", "attacked") else 2
                actions[event.who] += event.type == "attacked"
                assert overruled or halves[event.who] <= 2
                assert overruled or event.type != "attacked" or actions[event.who] == 1


PHASES = Game(_setup, lambda view: {"phase": _NEXT[view["phase"]]}, _gm_step, _check_spending)
