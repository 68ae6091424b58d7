"""Handing combatants to the autopilot, in Python and at the prompt."""

import pytest

from support.command import turnlog
from support.docs import blocks
from turnlog import BadInput, Encounter

FIGHT = {
    "seed": "ford",
    "combatants": {
        "mira": {"classes": {"wizard": 3}, "hp": 200, "ac": 1, "spells": ["fire-bolt", "shield"]},
        "orc": {"monster": "orc", "hp": 100},
        "wolf": {"monster": "wolf"},
    },
    "order": ["mira", "orc", "wolf"],
}
END = {"by": "mira", "do": "end-turn"}


def attackers(fight):
    return [each.who for each in fight.events() if each.type == "attack-rolled"]


def test_for_a_turn_it_plays_only_that_turn():
    fight = Encounter.create(FIGHT)
    done = fight.autopilot()
    assert (done.stopped, done.steps, done.piloted) == ("turn", 2, ())
    assert attackers(fight) == ["mira"] and fight.view()["turn"] == "orc"
    fight.autopilot("foes", ask=False)
    assert attackers(fight) == ["mira", "orc", "wolf"] and fight.view()["turn"] == "mira"
    with pytest.raises(BadInput, match="waiting for mira"):
        fight.autopilot("orc")


def test_for_good_it_goes_on_after_each_step_and_waits_for_a_persons_answer(tmp_path):
    path = tmp_path / "ford.turnlog"
    assert Encounter.create(FIGHT, path).autopilot("foes", mode="on").piloted == ("orc", "wolf")
    fight = Encounter.open(path)
    fight.declare(END)
    assert (fight.offer.holder, attackers(fight)) == ("mira", ["orc"])
    while fight.offer:
        fight.decline()
    assert (fight.view()["turn"], attackers(fight)) == ("mira", ["orc", "wolf"])
    assert turnlog("verify", path).status == 0
    assert fight.autopilot("wolf", mode="off").piloted == ("orc",)
    fight.declare(END, ask=False)
    assert fight.view()["turn"] == "wolf"


def test_an_undo_is_not_played_over_until_it_is_told_to_go_on():
    fight = Encounter.create(FIGHT)
    fight.autopilot("foes", mode="on")
    fight.declare(END, ask=False)
    fight.undo()
    assert fight.view()["turn"] == "wolf"
    fight.autopilot()
    assert fight.view()["turn"] == "mira"


def test_with_everyone_on_it_the_fight_is_played_out_and_can_be_exported(tmp_path):
    fight = Encounter.create(
        FIGHT | {"combatants": FIGHT["combatants"] | {"orc": {"monster": "orc"}}}
    )
    assert fight.autopilot(mode="on").stopped == "decided"
    fight.export(tmp_path / "again.yaml", "scenario")
    ran = turnlog("run", tmp_path / "again.yaml", "--log", tmp_path / "again.turnlog")
    assert ran.status == 0
    assert Encounter.open(tmp_path / "again.turnlog").view() == fight.view()


def test_those_who_cannot_get_at_each_other_stall():
    rooted = {
        side: {"side": side, "speed": 0, "hp": 5, "at": [x, 0]}
        for side, x in zip("ab", (0, 9), strict=True)
    }
    assert Encounter.create({"combatants": rooted}).autopilot(mode="on").stopped == "stalled"


class Stubborn:
    def __init__(self, step):
        self._step, self.seats = step, []

    def step(self, seat):
        self.seats.append(seat)
        return self._step

    def answer(self, seat, offer):
        return None


def test_a_policy_is_shown_no_secret_and_cannot_hold_the_fight_up():
    fight, policy = Encounter.create(FIGHT), Stubborn({"cast": "fireball", "targets": ["orc"]})
    fight.autopilot(policy=policy)
    assert fight.view()["turn"] == "orc" and len(policy.seats[-1].refused) == 5
    assert policy.seats[0].view()["combatants"]["orc"].get("hp") is None


@pytest.mark.parametrize(
    "step", [{"damage": "orc", "portions": ["9"]}, {"by": "orc", "do": "dash"}]
)
def test_a_policy_cannot_declare_for_the_gm_or_for_another(step):
    with pytest.raises(BadInput, match="only what mira does"):
        Encounter.create(FIGHT).autopilot(policy=Stubborn(step))


def test_the_prompt_takes_it_in_both_languages(tmp_path):
    path = tmp_path / "ford.turnlog"
    Encounter.create(FIGHT, path)
    assert "Mira (Fire Bolt) attacks" in turnlog("declare", path, "auto").out
    assert turnlog("declare", path, "автопилот", "orc", "вкл", "--decline").status == 0
    fight = Encounter.open(path)
    assert (fight.piloted, fight.view()["turn"]) == (("orc",), "wolf")
    assert "did you mean wolf" in turnlog("declare", path, "auto", "wolff").err


def test_the_python_of_the_page_runs(capsys):
    names = {}
    for block in blocks("autopilot.md", "python"):
        exec(block, names)
    assert capsys.readouterr().out.split() == ["mira", "decided"]


def test_one_who_is_handed_over_for_good_first_answers_its_open_offer():
    bran = {"classes": {"fighter": 1}, "hp": 200}
    combatants = FIGHT["combatants"] | {"bran": bran}
    fight = Encounter.create({"seed": 1, "combatants": combatants, "order": [*combatants]})
    fight.declare(END)
    assert fight.declare({"by": "orc", "attack": "mira", "dice": {"orc": {"d20": 10}}}).offer
    with pytest.raises(BadInput, match="the offer to mira has to be answered first"):
        fight.autopilot("bran", mode="on")
    done = fight.autopilot("party", mode="on")
    assert (done.stopped, done.piloted, fight.offer) == ("turn", ("mira", "bran"), None)
    assert fight.view()["combatants"]["mira"]["slots"]["1"] == 3
