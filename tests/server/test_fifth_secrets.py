"""The ways in which 5e could tell a player too much, or too little, one by one."""

import itertools
import re

import pytest

from support.serving import bearer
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


WIZARD = {"classes": {"wizard": 17}, "hp": 200, "at": [0, 0]}


def asked(server, gm, path, step=None, **query):
    """What Mira's player is told at an address that the client has no method for."""
    headers = bearer(gm.invite("player", "mira").token)
    url, method = f"/encounters/{gm.id}/{path}", "POST" if step else "GET"
    return server.http.request(method, url, params=query, json=step, headers=headers)


@pytest.mark.parametrize(
    "step",
    [
        {"cast": "doombolz"},
        {"use": "gloom-breatz"},
        {"cast": "polymorph", "choice": "gloomfanz"},
        {"ready": {"cast": "polymorph", "choice": "gloomfanz"}},
    ],
    ids=str,
)
def test_no_hint_names_the_gms_homebrew(server, step):
    zap = {"range": 60, "do": [{"damage": "1d6 lightning"}]}
    beast = {"hp": 66, "type": "beast", "spells": ["doombolt"], "actions": {"gloom-breath": zap}}
    homebrew = {"spells": {"doombolt": zap | {"level": 0}}, "monsters": {"gloomfang": beast}}
    join = {"join": {"it": {"monster": "gloomfang", "name": "It", "at": [3, 0]}}}
    gm, _ = ambush(server, join, mira=WIZARD | {"spells": ["polymorph"]}, homebrew=homebrew)
    step = {"by": "mira"} | step
    secret = re.compile("doombolt|gloom-breath|gloomfang")
    assert secret.search(str(error(gm, step)))
    line = " ".join(map(str, ("mira", *itertools.chain(*list(step.items())[1:]))))
    answers = [asked(server, gm, path, step) for path in ("declarations", "page/preview")]
    for answer in (*answers, asked(server, gm, "page/step", line=line)):
        assert answer.status_code < 500 and not secret.search(answer.text)


def test_a_player_cannot_read_a_foes_stat_block_by_taking_its_form(server):
    homebrew = {"monsters": {"gloomfang": {"hp": 66, "type": "beast", "cr": 1}}}
    gm, mira = ambush(server, mira=WIZARD | {"spells": ["polymorph"]}, homebrew=homebrew)
    step = {"by": "mira", "cast": "polymorph", "choice": "gloomfang"}
    assert error(mira, step).code == "bad-input"
    gm.declare(step)
    assert mira.view()["combatants"]["mira"]["hp"] == 66


def test_a_foes_effect_tells_how_it_holds_and_not_what_it_will_do(server):
    def stream(dc, dice, reminder):
        later = [{"save": "con", "dc": dc, "damage": f"{dice} acid"}, {"gm": reminder}]
        rot = {"traits": [{"bars": ["bonus"]}, {"trigger": {"at": "died", "do": later}}]}
        gut = {"swallowed": {"retches_at": 2 * dc, "dc": dc}}
        do = [{"effect": ["rot", gut, {"ongoing": {"do": later}}], "lasts": "1 minute"}]
        homebrew = {
            "features": {"rot": rot},
            "monsters": {"worm": {"hp": 66, "actions": {"gulp": {"range": 60, "do": do}}}},
        }
        steps = [
            {"join": {"worm": {"monster": "worm", "at": [3, 0]}}},
            {"by": "worm", "use": "gulp", "targets": ["mira"], "overrule": "now"},
        ]
        _, mira = ambush(server, *steps, homebrew=homebrew)
        assert "gulp" in mira.view()["combatants"]["mira"]["effects"]
        refused = error(mira, {"by": "mira", "do": "dash", "as": "bonus"})
        assert refused.code == "refused"
        return told(mira)

    assert stream(12, "2d6", "she rises as a ghoul") == stream(19, "8d6", "she melts")


@pytest.mark.parametrize("spell", ["glyph-of-warding", "symbol", "faithful-hound", "forbiddance"])
def test_a_trap_is_known_only_to_the_side_that_set_it(server, spell):
    setter = WIZARD | {"spells": [spell], "side": "foes", "at": [7, 7]}
    cast = {"by": "lich", "cast": spell, "point": [7, 6]}
    steps = [{"join": {"lich": setter}}, {"turn": "lich"}, cast, {"wait": "1 hour"}]
    gm, mira = ambush(server, *steps)
    assert spell in server.join(gm, "player", "lich").view()["combatants"]["lich"]["effects"]
    assert spell not in mira.view()["combatants"]["lich"]["effects"]
    assert not any(each.get("effect", {}).get("zone") for each in told(mira))


def test_an_effect_does_not_tell_what_was_dealt_to_one_who_is_hidden(server):
    streams = []
    for at in ([2, 1], [40, 40]):
        goblin, caster = GOBLIN | {"hp": 500}, WIZARD | {"spells": ["sunburst"]}
        cast = {"by": "mira", "cast": "sunburst", "point": [2, 1], "dice": {"mira": {"d20": 1}}}
        steps = {"place": "goblin", "at": at}, cast
        streams.append(told(ambush(server, *steps, goblin=goblin, mira=caster)[1]))
    assert streams[0] == streams[1]
    assert any(each.get("who") == "mira" and each.get("name") == "sunburst" for each in streams[0])


def test_a_player_is_told_what_its_own_deed_leaves_to_the_gm_and_no_other_reminder(server):
    spells = {"spells": ["minor-illusion"]}
    join = {"join": {"lich": WIZARD | spells | {"side": "foes", "at": [7, 7]}}}
    gm, mira = ambush(server, join, mira=WIZARD | spells)
    receipt = mira.declare({"by": "mira", "cast": "minor-illusion"})
    assert "left-to-gm" in [event.type for event in receipt.events]
    foes = gm.declare({"by": "lich", "cast": "minor-illusion", "overrule": "now"})
    assert "left-to-gm" in [event.type for event in foes.events]
    assert "left-to-gm" not in [event.type for event in mira.events(receipt.position)]


def test_a_token_for_a_summoned_creature_never_comes_to_stand_for_a_foes(server):
    druid = {"classes": {"druid": 5}, "hp": 30, "spells": ["conjure-animals"]}
    cast = {"cast": "conjure-animals", "choice": "wolf", "amount": 1, "overrule": "now"}
    join = {"join": {"hag": druid | {"side": "foes", "at": [7, 7]}}}
    gm, _ = ambush(server, join, {"by": "mira"} | cast, mira=druid | {"at": [0, 0]})
    player = server.join(gm, "player", "mira", "wolf")
    for step in ({"by": "mira", "dismiss": "concentration"}, {"by": "hag"} | cast):
        gm.declare(step)
    known = player.view()["combatants"]
    assert "wolf" not in known and not any("hp" in known[who] for who in ("hag", "wolf-1"))
    gm.declare({"by": "mira"} | cast)
    assert "hp" in player.view()["combatants"]["wolf"]


def test_a_players_options_know_what_its_own_spells_did_and_guess_no_rating(server):
    caster = WIZARD | {"spells": ["sleep", "polymorph"]}
    sleep = {"by": "mira", "cast": "sleep", "targets": ["orc"], "slot": 9}
    steps = [{"place": "orc", "at": [1, 0]}, sleep, {"by": "mira", "do": "end-turn"}]
    gm, mira = ambush(server, *steps, {"turn": "mira"}, mira=caster)
    for wanted in ({"use": "wake"}, {"cast": "polymorph"}):
        for side in (gm, mira):
            option = next(o for o in side.options("mira") if o.step == {"by": "mira"} | wanted)
            assert ("orc",) in option.choices["targets"]


def test_an_action_that_a_foes_effect_lends_can_be_taken_and_tells_no_numbers(server):
    join = {
        "join": {"cube": {"monster": "gelatinous-cube", "at": [1, 0]}, "tom": MIRA | {"at": [0, 1]}}
    }
    engulf = {"by": "cube", "use": "engulf", "targets": ["mira"], "dice": {"mira": {"d20": 1}}}
    gm, mira = ambush(
        server, join, {"turn": "cube"}, engulf, {"turn": "tom"}, mira=MIRA | {"hp": 90}
    )
    assert "pull-free" in str(told(mira)) and "d6 acid" not in str(told(mira))
    tom, step = server.join(gm, "player", "tom"), {"by": "tom", "use": "pull-free"}
    assert next(each for each in tom.options("tom") if each.step == step).refused is None
    tom.declare(step | {"targets": ["mira"]})
    assert tom.view()["combatants"]["tom"]["hp"] < MIRA["hp"]


def test_a_reminder_does_not_tell_whether_a_foe_sees_the_caster(server):
    caster, streams = WIZARD | {"spells": ["spike-growth"]}, []
    for conditions in (["invisible"], ["invisible", "blinded"]):
        _, mira = ambush(server, goblin=GOBLIN | {"conditions": conditions}, mira=caster)
        receipt = mira.declare({"by": "mira", "cast": "spike-growth", "point": [0, 12]})
        streams.append([event.type for event in receipt.events])
    assert streams[0] == streams[1]
