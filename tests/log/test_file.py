"""A log file loses nothing, and never shows another fight than was played."""

import subprocess
import sys

import pytest

from support.command import turnlog
from support.skirmish import MOVE, NEXT_ROUND, SETUP, STRIKE, play_rounds
from turnlog import Encounter, LogError, Stale


@pytest.fixture
def path(tmp_path):
    return tmp_path / "fight.turnlog"


@pytest.fixture
def ends(path):
    """Plays a few batches into the file. For the size after each, the events so far."""
    encounter, ends = Encounter.create(SETUP, path), {}
    ends[path.stat().st_size] = list(encounter.events())
    for play in (lambda: encounter.declare(STRIKE), encounter.decline, encounter.end):
        play()
        ends[path.stat().st_size] = list(encounter.events())
    return ends


def test_a_log_cut_at_any_byte_opens_up_to_its_last_whole_batch(path, ends):
    data = path.read_bytes()
    for size in range(len(data) + 1):
        path.write_bytes(data[:size])
        whole = max((end for end in ends if end <= size), default=None)
        if whole is None:
            with pytest.raises(LogError, match=r"cut at byte \d+, before the first event"):
                Encounter.open(path)
        else:
            encounter = Encounter.open(path)
            assert list(encounter.events()) == ends[whole]
            assert encounter.cut_at == (None if size == whole else whole)


def test_any_changed_byte_is_refused_with_an_offset(path, ends):
    data = path.read_bytes()
    for offset, byte in enumerate(data):
        path.write_bytes(data[:offset] + bytes([byte ^ 1 << offset % 8]) + data[offset + 1 :])
        with pytest.raises(LogError, match=r"fight\.turnlog: .*byte \d+"):
            Encounter.open(path)


def test_a_dropped_frame_is_refused(path, ends):
    data, (first, second, *_) = path.read_bytes(), ends
    path.write_bytes(data[:first] + data[second:])
    with pytest.raises(LogError, match=f"damaged at byte {first}"):
        Encounter.open(path)


def test_show_warns_of_a_cut_and_verify_refuses_it(path, ends):
    path.write_bytes(path.read_bytes()[:-1])
    shown, verified = turnlog("show", path), turnlog("verify", path)
    assert (shown.status, verified.status) == (0, 2)
    assert f"cut in mid-frame at byte {list(ends)[-2]}" in shown.err
    assert verified.err == shown.err


def test_play_goes_on_after_a_cut_and_the_cut_bytes_are_kept(path, ends):
    data = path.read_bytes()[:-1]
    path.write_bytes(data)
    assert Encounter.open(path).declare(MOVE).refused is None
    assert path.with_name("fight.turnlog.cut").read_bytes() == data[list(ends)[-2] :]
    assert turnlog("verify", path).status == 0


def test_a_file_is_replaced_only_when_that_is_asked_for(path):
    path.write_bytes(b"notes")
    encounter = Encounter.create(SETUP)
    for write in (lambda: Encounter.create(SETUP, path), lambda: encounter.save(path)):
        with pytest.raises(LogError, match="exists"):
            write()
        assert path.read_bytes() == b"notes"
    encounter.save(path, overwrite=True)
    assert Encounter.open(path).view() == encounter.view()
    assert list(path.parent.iterdir()) == [path]


def test_a_log_can_be_saved_over_itself(path):
    encounter = play_rounds(Encounter.create(SETUP, path), 2)
    encounter.save(path, overwrite=True)
    encounter.declare(MOVE)
    assert list(Encounter.open(path).events()) == list(encounter.events())


@pytest.mark.parametrize("rounds", [0, 1, 3])
def test_a_log_replaced_by_another_fight_is_not_written_to(path, rounds):
    first = play_rounds(Encounter.create(SETUP | {"title": "one"}, path), 1)
    play_rounds(Encounter.create(SETUP | {"title": "two"}, path, overwrite=True), rounds)
    data = path.read_bytes()
    with pytest.raises(LogError, match="replaced"):
        first.declare(MOVE)
    assert path.read_bytes() == data


def test_a_second_writer_is_judged_by_what_the_first_did(path):
    one, other = Encounter.create(SETUP, path), Encounter.open(path)
    one.declare(STRIKE, ask=False)
    assert other.declare(STRIKE).refused == "no-action"
    one.refresh()
    assert list(one.events()) == list(other.events())


def test_an_offer_is_answered_once(path):
    one = Encounter.create(SETUP, path)
    one.declare(STRIKE)
    other = Encounter.open(path)
    one.decline()
    with pytest.raises(Stale):
        other.answer({"use": "block"})
    assert other.view() == one.view()


def test_a_step_does_not_wait_for_an_offer_that_another_writer_has_answered(path):
    one = Encounter.create(SETUP, path)
    one.declare(STRIKE)
    other = Encounter.open(path)
    one.decline()
    assert other.declare(MOVE).refused is None


def test_a_step_may_name_one_whom_another_writer_has_brought_in(path):
    one, other = Encounter.create(SETUP, path), Encounter.open(path)
    one.declare({"join": {"kit": {"hp": 1, "speed": 20}}})
    assert other.declare({"by": "kit", "do": "move"}).refused is None


def test_racing_processes_lose_no_declaration(path):
    Encounter.create(SETUP, path)
    program = (
        "import sys, turnlog; fight = turnlog.Encounter.open(sys.argv[1]); print(flush=True)\n"
        f"input(); [fight.declare({NEXT_ROUND}) for _ in range(40)]"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    racers = [subprocess.Popen([sys.executable, "-c", program, path], **pipes) for _ in range(3)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.write(b"\n")
    for racer in racers:
        racer.communicate()
    assert [racer.returncode for racer in racers] == [0, 0, 0]
    assert Encounter.open(path).view()["round"] == 1 + 3 * 40
    assert turnlog("verify", path).status == 0
