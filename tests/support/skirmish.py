"""One small fight, for the tests of what lies around the rules."""

SETUP = {
    "rules": "phases",
    "seed": "skirmish",
    "combatants": {
        "ida": {
            "side": "party",
            "hp": 9,
            "speed": 20,
            "base_damage": 3,
            "weapons": {"mace": {"skill": "d6"}},
        },
        "jon": {"hp": 10, "speed": 20, "defences": {"block": "d6"}},
    },
}
MOVE = {"by": "ida", "do": "move"}
STRIKE = {"by": "ida", "attack": "jon", "difficulty": 1}
"""It hits for 3, unless jon takes the offer to block."""
NEXT_ROUND = {"phase": "fast"}


def play_rounds(encounter, count):
    for _ in range(count):
        encounter.declare(STRIKE, ask=False)
        encounter.declare(NEXT_ROUND)
    return encounter
