"""Each scenario under `scenarios/` holds, is told with no gap in its text, and verifies.

A file in `suites/` holds several short ones, with a line of `---` between them.
"""

from pathlib import Path

import pytest

from support.command import turnlog

ROOT = Path(__file__).with_name("scenarios")
SUITES = {
    f"{path.stem}-{number}": text
    for path in sorted(ROOT.with_name("suites").glob("*.yaml"))
    for number, text in enumerate(path.read_text("utf-8").split("\n---\n"), 1)
}


@pytest.mark.parametrize(
    "path", sorted(ROOT.rglob("*.yaml")), ids=lambda path: path.relative_to(ROOT).as_posix()
)
def test_the_scenario_holds_and_its_log_verifies(path, tmp_path):
    check(path, tmp_path)


@pytest.mark.parametrize("name", SUITES)
def test_the_scenario_of_a_suite_holds_and_its_log_verifies(name, tmp_path):
    path = tmp_path / f"{name}.yaml"
    path.write_text(SUITES[name], "utf-8")
    check(path, tmp_path)


def check(path, tmp_path):
    ran = turnlog("run", path, "--log", tmp_path / "log")
    assert (ran.status, ran.err) == (0, "")
    assert [key for key in ("story.", "refusal.", "why.") if key in ran.out] == []
    assert turnlog("verify", tmp_path / "log").status == 0
