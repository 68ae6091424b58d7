import json

import pytest

from support.command import turnlog

DUEL = {
    "rules": "phases",
    "title": "Tuesday at Masha's",
    "seed": "our secret",
    "combatants": {
        "вера": {
            "name": "Vera Petrova",
            "side": "the Smith family",
            "hp": 20,
            "speed": 20,
            "base_damage": "d6",
            "weapons": {"club": {"skill": "d8"}},
            "talents": ["double-turn"],
        },
        "brock": {"hp": 20, "speed": 20, "armor": 1, "defences": {"dodge": "d10", "block": "d8"}},
    },
}


@pytest.fixture
def logged(tmp_path):
    """Plays a scenario into a log."""

    def play(scenario, *steps, name="fight"):
        source, log = tmp_path / f"{name}.json", tmp_path / f"{name}.turnlog"
        source.write_text(json.dumps(scenario | {"steps": steps}), "utf-8")
        ran = turnlog("run", source, "--log", log, "--json")
        assert ran.status == 0, ran.err
        return log

    return play


@pytest.fixture
def duel(logged):
    """A log of `phases` in which вера and brock are both about to act."""
    return logged(DUEL)


@pytest.fixture
def seedless_duel(logged):
    initiative = {"dice": {"вера": {"d20": 1}, "brock": {"d20": 1}}}
    return logged({key: DUEL[key] for key in DUEL if key != "seed"} | initiative)
