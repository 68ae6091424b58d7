"""The ways in which 5e could tell a player too much, or too little, one by one."""

import pytest

from turnlog import to_json
from turnlog.client import ServerError

MIRA = {"classes": {"rogue": 3}, "hp": 20, "weapons": ["shortbow"], "at": [0, 0]}
GOBLIN = {"monster": "goblin", "conditions": ["invisible"], "skill_bonuses": {"stealth": 40}}
pytestmark = pytest.mark.parametrize("shared_place", ["folder"], indirect=True)


def ambush(server, *steps, at=(5, 5), goblin=GOBLIN, mira=MIRA, **more):
    """The GM's side and Mira's, on her turn, with the goblin hidden."""
    combatants = {
        "goblin": goblin | {"at": at},
        "mira": mira,
        "orc": {"monster": "orc", "at": [9, 0]},
    }
    opening = [{"by": "goblin", "do": "hide"}, {"turn": "mira"}]
    scenario = {"seed": 1, "combatants": combatants, "order": [*combatants], **more}
    gm = server.client.create(scenario | {"steps": [*opening, *steps]})
    assert gm.view()["combatants"]["mira"]["knows"]["goblin"] == "unknown"
    return gm, server.join(gm, "player", "mira")


def told(player):
    return list(map(to_json, player.events()))


def error(player, step):
    with pytest.raises(ServerError) as raised:
        player.declare(step)
    return raised.value


def test_a_miss_at_a_square_does_not_tell_whether_anyone_is_there(server):
    shots = []
    for at in ([5, 5], [5, 6]):
        gm, mira = ambush(server, goblin=GOBLIN | {"ac": 40, "conditions": ["invisible", "prone"]})
        gm.declare({"place": "goblin", "at": at})
        shots.append(mira.declare({"by": "mira", "attack": [5, 5]}))
    assert shots[0].outcome == shots[1].outcome == "miss"
    there, empty = (to_json(shot.events[-1]) for shot in shots)
    assert there["d20"]["disadvantage"] == empty["d20"]["disadvantage"]
    assert there["target"] == empty["target"] == ""


def test_the_gms_dc_is_not_told(server):
    call = {"by": "mira", "save": "dex", "dice": {"mira": {"d20": 1}}}
    first, second = (told(ambush(server, call | {"dc": dc})[1]) for dc in (15, 25))
    assert first == second
    assert first[-1]["outcome"] == "failure"


def test_a_refusal_of_what_the_gm_declared_does_not_tell_the_range(server):
    streams = []
    for at in ([5, 5], [7, 7]):
        gm, mira = ambush(server)
        gm.declare({"place": "goblin", "at": at})
        assert error(gm, {"by": "mira", "grapple": "goblin"}).rule == "out-of-range"
        streams.append(told(mira))
    assert streams[0] == streams[1]


def test_a_readied_attack_cannot_be_released_at_one_who_is_hidden(server):
    readied = {"by": "mira", "ready": {"attack": "goblin"}}
    _, mira = ambush(server, readied, {"turn": "orc"})
    assert error(mira, {"by": "mira", "do": "release"}).code == "forbidden"
    assert mira.declare({"by": "mira", "do": "release", "point": [5, 5]}).outcome


@pytest.mark.parametrize(
    "step",
    [
        {"attack": "orc", "roll": "advantage"},
        {"do": "hide", "cover": "total"},
        {"ready": {"attack": "orc", "Roll": "advantage"}},
        {"check": "stealth", "dc": 1},
        {"attack": "Goblin"},
    ],
    ids=str,
)
def test_a_player_cannot_make_the_gms_calls(server, step):
    assert error(ambush(server)[1], {"by": "mira"} | step).code == "forbidden"


def test_dying_does_not_show_a_player_the_hidden(server):
    gm, mira = ambush(server)
    gm.declare({"damage": "mira", "portions": ["100 fire"]})
    combatants = mira.view()["combatants"]
    assert combatants["mira"]["status"] == "dead"
    assert "at" not in combatants["goblin"]


def test_a_players_log_can_be_cut_down_again_for_a_spectator(server):
    _, mira = ambush(server)
    spectator = server.join(server.client.create(mira.download()), "spectator")
    assert not {"hp", "ac"} & spectator.view()["combatants"]["mira"].keys()
    assert "at" not in spectator.view()["combatants"]["goblin"]


def test_a_player_is_offered_hiding_unless_it_can_tell_that_all_see_it(server):
    gm, mira = ambush(server)

    def refused():
        options = mira.options("mira")
        return next(each.refused for each in options if each.step == {"by": "mira", "do": "hide"})

    assert refused() is None
    gm.declare({"leave": "goblin"})
    assert refused() == "in-plain-sight"
    gm.declare({"map": {"walls": [[[2, -9], [2, 20]]]}})
    assert refused() is None


def test_a_player_is_told_when_a_foes_condition_ends(server):
    steps = [
        {"effect": "orc", "name": "vow"},
        *({"condition": "orc", k: "prone"} for k in ("add", "remove")),
    ]
    events = told(ambush(server, *steps)[1])
    assert [(e["type"], e["name"]) for e in events[-2:]] == [
        ("effect-began", "prone"),
        ("effect-ended", "prone"),
    ]


def test_a_player_has_its_own_homebrew_and_none_of_the_gms(server):
    zap = {"level": 0, "range": 60, "do": [{"damage": "1d6 lightning"}]}
    homebrew = {
        "spells": {"zap": zap, "doombolt": zap},
        "features": {"knack": {"traits": ["luck"]}, "luck": {"resources": {"luck": {"most": "3"}}}},
        "monsters": {"gloomfang": {"hp": 66, "spells": ["doombolt"]}},
    }
    own = MIRA | {"classes": {"wizard": 3}, "spells": ["zap"], "features": ["knack"]}
    join = {"join": {"it": {"monster": "gloomfang", "name": "It", "at": [3, 0]}}}
    gm, mira = ambush(server, join, mira=own, homebrew=homebrew)
    assert mira.declare({"by": "mira", "cast": "zap", "targets": ["it"]}).events
    gm.undo()
    assert mira.view()["combatants"]["mira"]["uses"]["luck"] == 3
    assert "zap" in [each.step.get("cast") for each in mira.options("mira") if not each.refused]
    hint = str(error(mira, {"by": "mira", "cast": "doombolz"}))
    for secret in ("doombolt", "gloomfang"):
        assert secret not in hint and secret.encode() not in mira.download()
