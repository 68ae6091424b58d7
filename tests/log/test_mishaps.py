"""Killed writers, full disks and damaged files."""

import random
import subprocess
import sys

import pytest

from support.command import turnlog
from support.skirmish import NEXT_ROUND, SETUP, play_rounds
from turnlog import Encounter

WRITER = f"""
import sys, turnlog
fight = turnlog.Encounter.open(sys.argv[1])
while True:
    fight.declare({NEXT_ROUND})
    print(fight.position, flush=True)
"""
CRAMPED = f"""
import os, resource, signal, sys, turnlog
fight = turnlog.Encounter.open(sys.argv[1])
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
_, unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (os.path.getsize(sys.argv[1]) + 500, unlimited))
try:
    while True:
        fight.declare({NEXT_ROUND})
except turnlog.LogError as error:
    reopened = turnlog.Encounter.open(sys.argv[1])
    assert (reopened.view(), reopened.cut_at) == (fight.view(), None)
    print(error)
resource.setrlimit(resource.RLIMIT_FSIZE, (unlimited, unlimited))
fight.declare({NEXT_ROUND})
print(fight.position)
"""


@pytest.fixture
def path(tmp_path):
    play_rounds(Encounter.create(SETUP, tmp_path / "fight.turnlog"), 2)
    return tmp_path / "fight.turnlog"


def test_two_writers_that_are_killed_lose_nothing_that_they_acknowledged(path):
    rng = random.Random(1)
    for _ in range(4):
        command = [sys.executable, "-c", WRITER, path]
        writers = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
        told = [each.stdout.readline() for each in writers for _ in range(rng.randint(1, 20))]
        for writer in writers:
            writer.kill()
        told += [line for each in writers for line in each.communicate()[0].splitlines(True)]
        positions = [int(line) for line in told if line.endswith("\n")]
        assert len(set(positions)) == len(positions)
        assert Encounter.open(path).position >= max(positions)
    Encounter.open(path).declare(NEXT_ROUND)
    assert turnlog("verify", path).status == 0


@pytest.mark.skipif(sys.platform == "win32", reason="it takes a limit on the size of files")
def test_a_write_that_runs_out_of_room_is_refused_and_play_goes_on(path):
    ran = subprocess.run([sys.executable, "-c", CRAMPED, path], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    message, position = ran.stdout.splitlines()
    assert message == f"{path}: File too large"
    assert Encounter.open(path).position == int(position)
    assert turnlog("verify", path).status == 0


@pytest.mark.parametrize("harm", ["cut", "flip"])
def test_repair_saves_all_that_is_before_the_fault(path, harm):
    fight = Encounter.open(path)
    whole, size = list(fight.events()), path.stat().st_size
    play_rounds(fight, 1)
    data = bytearray(path.read_bytes())
    data[size + 20] ^= 1
    path.write_bytes(harmed := data[: size + 20] if harm == "cut" else data)
    said = turnlog("repair", path, "--json").json
    assert f"at byte {size}" in said["fault"]
    assert list(Encounter.open(said["out"]).events()) == whole
    assert turnlog("verify", said["out"]).status == 0
    assert path.read_bytes() == harmed


def test_repair_replaces_no_file_and_leaves_none_where_nothing_is_whole(path):
    data = path.read_bytes()
    assert "exists" in turnlog("repair", path, "--out", path).err
    assert path.read_bytes() == data
    path.write_bytes(data[:30])
    assert "nothing can be saved" in turnlog("repair", path).err
    assert list(path.parent.iterdir()) == [path]
