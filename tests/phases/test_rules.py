"""Each rule of `phases`, as a scenario."""

from pathlib import Path

import pytest

from support.command import turnlog
from support.docs import blocks

SCENARIOS = sorted(Path(__file__).with_name("scenarios").glob("*.yaml"))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_the_scenario_holds_and_its_log_verifies(path, tmp_path):
    ran = turnlog("run", path, "--json", "--log", tmp_path / "log")
    assert (ran.status, ran.err) == (0, "")
    assert turnlog("verify", tmp_path / "log").status == 0


def test_the_example_of_the_docs_holds(tmp_path):
    (tmp_path / "example.yaml").write_text(blocks("phases.md", "yaml")[0], encoding="utf-8")
    assert turnlog("run", tmp_path / "example.yaml").status == 0
