"""The Python API."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import turnlog
from support.docs import blocks, page
from support.skirmish import MOVE, NEXT_ROUND, SETUP, STRIKE, play_rounds
from turnlog import BadInput, Encounter, Option, Result, projections


@pytest.fixture
def encounter():
    return Encounter.create(SETUP)


def hp(encounter):
    return encounter.view()["combatants"]["jon"]["hp"]


def test_the_example_of_the_docs_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(blocks("api.md", "python")[0], {})


def test_the_docs_name_all_that_is_public():
    members = [name for cls in (Encounter, Result, Option) for name in dir(cls) if name[0] != "_"]
    names, text = [*turnlog.__all__, *projections.__all__, *members], page("api.md")
    assert [name for name in names if f"`{name}`" not in text and f"`{name}(" not in text] == []


def test_encounters_share_nothing():
    alone = list(play_rounds(Encounter.create(SETUP), 2).events())
    many = [Encounter.create(SETUP) for _ in range(50)]
    for _ in range(2):
        for each in many[1:]:
            play_rounds(each, 1)
    assert all(list(each.events()) == alone for each in many[1:])
    assert hp(many[0]) == 10


def test_threads_may_share_an_encounter(encounter):
    seen = []
    encounter.subscribe(seen.append)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(encounter.declare, [NEXT_ROUND] * 200))
    assert encounter.view()["round"] == 201
    assert seen == list(encounter.events())


def test_a_fight_with_no_seed_is_given_one_of_its_own():
    fights = [Encounter.create(SETUP | {"seed": None}) for _ in range(2)]
    assert len({next(fight.events()).seed for fight in fights} - {None}) == 2


def test_what_the_caller_holds_is_not_the_fight(encounter):
    step = STRIKE | {"dice": {"ida": {"d6": [2]}}}
    declared = encounter.declare(step, ask=False).events[0]
    step["dice"]["ida"]["d6"].clear()
    encounter.view()["combatants"]["jon"]["hp"] = 1
    assert (declared.step["dice"], hp(encounter)) == ({"ida": {"d6": (2,)}}, 7)
    with pytest.raises(TypeError):
        declared.step["by"] = "jon"


def test_bad_input_logs_nothing(encounter):
    position = encounter.position
    with pytest.raises(BadInput, match="attack: unknown combatant john: did you mean jon"):
        encounter.declare(STRIKE | {"attack": "john"})
    assert encounter.position == position


def test_an_open_offer_takes_only_its_holders_answer_or_an_undo(encounter):
    assert encounter.decline().refused == "not-offered"
    assert encounter.declare(STRIKE).outcome is None
    assert encounter.declare(MOVE).refused == "offer-pending"
    assert encounter.answer({"by": "ida", "use": "block"}).refused == "offer-pending"
    assert encounter.declare({"undo": 1}).offer is None
    assert encounter.declare(STRIKE).refused is None


def test_a_roller_with_real_dice_is_asked_for_them(encounter):
    encounter.declare({"by": "ida", "standing": "dice", "order": "ask"})
    offer = encounter.declare(STRIKE | {"difficulty": 6}).offer
    assert (offer.holder, offer.moment, offer.facts["sides"]) == ("ida", "dice", 6)
    result = encounter.answer({"dice": {"ida": {"d6": 5}}})
    assert result.outcome == "miss"
    assert [(e.faces, e.typed) for e in result.events if e.type == "rolled"] == [((5,), 1)]


def test_undo_and_redo_pass_over_refusals_and_keep_the_dice(encounter):
    first = encounter.declare(STRIKE, ask=False)
    assert encounter.declare(STRIKE).refused
    encounter.declare({"undo": 1})
    assert hp(encounter) == 10
    assert encounter.declare({"undo": 1}).refused == "nothing-to-undo"
    encounter.declare({"redo": 1})
    assert hp(encounter) == 7
    encounter.declare({"undo": 1})
    assert encounter.declare(STRIKE, ask=False).events[1].faces == first.events[1].faces
    assert encounter.declare({"redo": 1}).refused == "nothing-to-undo"


def test_an_ended_fight_refuses_until_an_undo(encounter):
    encounter.end()
    refused = encounter.declare(MOVE | {"overrule": "go on"})
    assert (refused.refused, refused.message("ru")[:11]) == ("ended", "Бой окончен")
    encounter.declare({"undo": 1})
    assert encounter.declare(MOVE).refused is None


def test_any_moment_of_a_long_log_can_be_viewed(encounter, tmp_path):
    positions = [encounter.declare(NEXT_ROUND).events[-1].n for _ in range(700)]
    encounter.save(tmp_path / "log")
    for each in (encounter, Encounter.open(tmp_path / "log")):
        assert [each.view(n)["round"] for n in positions[::33]] == list(range(2, 702, 33))
    for outside in (0, encounter.position + 1):
        with pytest.raises(BadInput, match=f"there is no event {outside}"):
            encounter.view(outside)


@pytest.mark.parametrize("configured", [False, True])
def test_diagnostics_are_silent_unless_structlog_is_configured(configured):
    configure = "structlog.configure(cache_logger_on_first_use=False)" if configured else ""
    program = (
        "import sys, turnlog\n"
        f"fight = turnlog.Encounter.create({SETUP}); fight.declare({MOVE})\n"
        "assert 'structlog' not in sys.modules\n"
        f"import structlog\n{configure}\nfight.declare({MOVE})"
    )
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    output = ran.stdout + ran.stderr
    assert b"appended" in output if configured else output == b""
