"""Output that is not UTF-8, as where it is redirected on Windows."""

import os
import subprocess
import sys

import pytest

from support.command import turnlog
from turnlog import Encounter


@pytest.fixture
def log(tmp_path):
    ilya = {"classes": {"cleric": 1}, "spells": ["healing-word"]}
    fight = Encounter.create({"title": "«Спор»", "combatants": {"илья": ilya}}, tmp_path / "log")
    fight.declare({"by": "илья", "cast": "healing-word"})
    return tmp_path / "log"


def printed(encoding, *arguments):
    command = [sys.executable, "-m", "turnlog", *arguments, "--lang", "ru"]
    return subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": encoding})


def test_signs_that_a_code_page_lacks_get_stand_ins(log):
    story = printed("cp866", "replay", log).decode("cp866")
    assert 'накладывает "Лечащее слово"' in story and "1 x ячейка" in story


@pytest.mark.parametrize("encoding", ["cp1251", "cp1252"])
def test_a_printed_scenario_is_the_same_scenario(log, tmp_path, encoding):
    scenario = tmp_path / "fight.yaml"
    scenario.write_bytes(printed(encoding, "export", log, "--format", "scenario"))
    ran = turnlog("run", scenario)
    assert ran.status == 0 and ran.out.startswith("«Спор»") and "Илья casts" in ran.out
