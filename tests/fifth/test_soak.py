"""A sample of the random fights of `soak.py`."""

import pytest

from fifth import soak
from turnlog.projections import Story
from turnlog_engine.kernel.fold import fold
from turnlog_projections.secrets import known_to, masked


@pytest.mark.parametrize("seed", range(1, 21))
def test_a_random_fight_plays_verifies_and_can_be_told_to_a_player(seed):
    encounter = soak.play(seed)
    assert len(Story.of(encounter.events()).lines) > 20
    known = fold(known_to(("hero0",), encounter.events()))
    assert known.state == masked(encounter._play.fight, ("hero0",)).state
