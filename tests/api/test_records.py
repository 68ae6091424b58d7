"""A record is made in a quicker way once its class is much used, and is none the different."""

import copy
import pickle

import attrs
import pytest

from support.random_play import fight_of
from turnlog import Encounter
from turnlog_engine.kernel.fold import fold
from turnlog_events.base import Refusal, Term

ROUNDS = 20
"""More than the number of each class that are made the plain way."""


@pytest.fixture(scope="module")
def played():
    """A fight and its results, with all that the engine keeps of views, options and tactics."""
    ida = {"classes": {"cleric": 3}, "hp": 900, "spells": ["bless"], "at": [0, 0]}
    combatants = {"ida": ida, "orc": {"monster": "orc", "hp": 900, "at": [1, 0]}}
    board = {"walls": [[[4, -2], [4, 3]]], "fog": True}
    setup = {"seed": 1, "map": board, "combatants": combatants, "order": [*combatants]}
    fight, results = Encounter.create(setup), []
    for _ in range(ROUNDS):
        for step in (
            {"by": "ida", "cast": "bless", "targets": ["ida"]},
            {"by": "ida", "do": "end-turn"},
            {"by": "orc", "attack": "ida"},
            {"by": "orc", "attack": "ida"},
            {"by": "orc", "do": "end-turn"},
        ):
            results.append(fight.declare(step))
    fight.autopilot(ask=False)
    results.append(fight.declare({"by": "orc", "attack": "ida"}))
    fight.view(viewer="ida")
    fight.options("ida")
    return fight, results


def records_in(value):
    if attrs.has(type(value)):
        yield value
        value = [getattr(value, each.name) for each in attrs.fields(type(value)) if each.eq]
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from records_in(each)


def test_all_of_them_stay_frozen(played):
    fight, results = played
    records = [*records_in([results, [*fight.events(viewer="ida")], fight_of(fight).state])]
    names = {type(each).__name__ for each in records}
    assert names >= {"Result", "AttackRolled", "Term", "Refusal", "Situation", "Kit", "Turn"}
    for each in records:
        name = attrs.fields(type(each))[-1].name
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            setattr(each, name, getattr(each, name))


def test_the_last_to_be_made_is_like_the_first():
    for make in (lambda: Term("bless", 3, 4, (3,)), lambda: Refusal("no-action", reason="")):
        first, *_, last = [make() for _ in range(ROUNDS)]
        assert (last, hash(last), repr(last)) == (first, hash(first), repr(first))
    assert (last.rule, last.reason, last.final) == ("no-action", "", False)
    assert last != Refusal("no-slot", "")


def test_the_live_state_is_the_fold_of_the_saved_log(played, tmp_path):
    fight, _ = played
    fight.fork().save(tmp_path / "fight.turnlog")
    events = [*Encounter.open(tmp_path / "fight.turnlog").events()]
    assert events == [*fight.events()]
    assert fold(events).state == fight_of(fight).state


@pytest.mark.parametrize("copied", [lambda each: pickle.loads(pickle.dumps(each)), copy.deepcopy])
def test_they_can_be_pickled_and_copied(played, copied):
    fight, results = played
    originals = [*fight.events()], results[-5:], fight_of(fight).state
    events, again, state = copies = copied(originals)
    assert copies == originals
    assert [(each.n, each.cause) for each in events] == [(e.n, e.cause) for e in fight.events()]
    told = [[(each.outcome, each.message()) for each in some] for some in (again, results[-5:])]
    assert told[0] == told[1]
    assert state["ida"].conditions == fight_of(fight).state["ida"].conditions
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        state.round = 1
