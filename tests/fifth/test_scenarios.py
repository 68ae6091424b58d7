"""Each scenario under `scenarios/` holds, is told with no gap in its text, and verifies."""

from pathlib import Path

import pytest

from support.command import turnlog

ROOT = Path(__file__).with_name("scenarios")


@pytest.mark.parametrize(
    "path", sorted(ROOT.rglob("*.yaml")), ids=lambda path: path.relative_to(ROOT).as_posix()
)
def test_the_scenario_holds_and_its_log_verifies(path, tmp_path):
    ran = turnlog("run", path, "--log", tmp_path / "log")
    assert (ran.status, ran.err) == (0, "")
    assert [key for key in ("story.", "refusal.", "why.") if key in ran.out] == []
    assert turnlog("verify", tmp_path / "log").status == 0
