"""`turnlog mcp`, as the SDK's own client meets it: over stdio, and for speed in this process."""

import asyncio
import contextlib
import json
import re
import sys
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from support.command import turnlog
from support.services import HOST_TOKEN
from support.serving import DUEL
from turnlog import Encounter
from turnlog.cli.mcp import places, serving

on_a_folder = pytest.mark.parametrize("shared_place", ["folder"], indirect=True)
MIRA = {"classes": {"wizard": 5}, "spells": ["fire-bolt", "shield"], "at": [0, 0]}
ORC = {"monster": "orc", "at": [1, 0]}
SETUP = {"seed": 3, "combatants": {"mira": MIRA, "orc": ORC}, "order": ["mira", "orc"]}
HIT = {"by": "orc", "attack": "mira", "with": "greataxe", "dice": {"orc": {"d20": [8]}}}


class Model:
    def __init__(self, client):
        self.client = client

    async def __call__(self, tool, **arguments):
        """The answer's text, after a `!` if it is an error."""
        result = await self.client.call_tool(tool, arguments)
        return "!" * result.is_error + result.content[0].text

    async def tools(self):
        return {each.name: each for each in (await self.client.list_tools()).tools}


@contextlib.asynccontextmanager
async def seated(fight, *players, token="", lang="en"):
    place = places.of(str(fight), players, token, lang)
    async with place.client, Client(await serving.server_of(place, lang)) as client:
        yield Model(client)


@pytest.fixture
def log(tmp_path):
    Encounter.create(SETUP, tmp_path / "fight.turnlog")
    return tmp_path / "fight.turnlog"


def test_a_whole_fight_over_stdio_from_the_tools_own_example(tmp_path):
    log = tmp_path / "бой.turnlog"
    arguments = ["-m", "turnlog", "mcp", str(log), "--lang", "en"]

    async def play():
        async with Client(StdioServerParameters(command=sys.executable, args=arguments)) as client:
            gm = Model(client)
            assert "set_up" in await gm("look")
            assert "hp: 15" in await gm("find", words="орк", kind="monsters")
            example = re.search(r"\{.*\}", (await gm.tools())["set_up"].description, re.DOTALL)
            said = await gm("set_up", scenario=json.loads(example[0]) | {"seed": 1})
            assert (await gm("set_up", scenario=SETUP)).startswith("!There is a fight here")
            for _ in range(12):
                who = re.search(r"turn: (\w+)", said)[1]
                foe = "bran" if who == "orc" else "orc"
                for step in (f"{who} move to {foe}", f"{who} attack {foe}", "end turn"):
                    said = await gm("declare", step=step)
                    while "Call answer" in said:
                        said = await gm("answer", choice="no")
                if "Only the side party" in said:
                    break
            assert "status: dead" in await gm("look", who="orc")
            assert "Rules:" in await gm("explain", who="bran", field="ac")
            assert "No: Fireball" in await gm("ask", question="misty step and then fireball?")
            assert "has ended" in await gm("declare", step="end fight")
            assert "turn: mira" in await gm("set_up", scenario=SETUP)

    asyncio.run(play())
    assert turnlog("verify", log.with_stem("бой-1")).status == turnlog("verify", log).status == 0


def test_what_is_not_done_says_what_would_work(log):
    async def play():
        async with seated(log) as gm:
            await gm("look")
            assert "items, monsters" in await gm("find", words="dragon", kind="spells")
            assert "Leave steps out" in await gm("set_up", scenario=SETUP | {"steps": [HIT]})
            refused = await gm("declare", step="mira cast fireball at 1,0")
            assert refused.startswith("!Refused [") and "{cast: fire-bolt, targets:" in refused
            assert "{do: dash" in await gm("declare", step={"action": "run"})
            assert "did you mean preview" in await gm("declare", step="mira dodge", prevew=True)
            assert "provokes: [orc]" in await gm("declare", step="mira move 0,4", preview=True)
            assert "1. {attack: mira" in await gm("declare", step="mira move 0,4")
            assert "a question is open" in await gm("declare", step="end turn")
            hit = re.search(r"#(\d+) Orc \(greataxe", await gm("answer", choice=1))
            assert "Strength" in await gm("explain", event=int(hit[1]))

    asyncio.run(play())


def test_a_gm_hands_the_monsters_to_the_autopilot_and_takes_them_back(log):
    async def play():
        async with seated(log) as gm:
            assert "moved on" in await gm("autopilot")
            assert "waiting for mira" in await gm("autopilot", who=["foes"])
            assert "party, foes" in await gm("autopilot", who=["monsters"], mode="on")
            await gm("declare", step={"by": "mira", "standing": "shield", "order": "never"})
            assert "for good: orc" in await gm("autopilot", who=["foes"], mode="on")
            said = await gm("declare", step="end turn")
            assert "Orc (greataxe" in said and "round: 2, turn: mira" in said
            assert "for good" not in await gm("autopilot", mode="off")
            assert "turn: orc" in await gm("declare", step="end turn")
            said = await gm("autopilot")
            assert "Orc (greataxe" in said and "round: 3, turn: mira" in said

    asyncio.run(play())


def test_a_player_acts_for_itself_alone_and_a_gm_can_undo_it(log):
    barred = [
        "orc attack mira",
        "undo",
        "damage orc 50 fire",
        "end fight",
        "turn orc",
        {"undo": 1},
        {"by": "mira", "do": "dodge", "overrule": "I may"},
        {"by": "mira", "attack": "orc", "dice": {"mira": {"d20": [20]}}},
        {"by": "mira", "move": [0, 4], "responses": [{"by": "orc", "decline": True}]},
    ]

    async def play():
        async with seated(log, "Mira") as mira, seated(log) as gm:
            assert (await gm.tools()).keys() - await mira.tools() == {"set_up", "undo", "autopilot"}
            before = log.read_bytes()
            tries = [await mira("declare", step=step) for step in barred]
            tries += [await mira("undo"), await mira("set_up", scenario=SETUP)]
            tries += [await mira("options", who="orc"), await mira("answer", choice=1)]
            assert all(each.startswith("!") for each in tries) and log.read_bytes() == before
            await mira("declare", step="move 0,4")
            assert "no question for you" in await mira("answer", choice="no")
            assert "call look with wait" in await mira("declare", step="end turn")
            assert "moved on" in await gm("answer", choice="no")
            await gm("answer", choice="no")
            assert "at: [0, 0]" in await gm("undo")
            assert "not to act" in await mira("declare", step="end turn")
            waiting = asyncio.create_task(mira("look", wait=50))
            await asyncio.sleep(0.1)
            await gm("declare", step=HIT)
            assert "1. {cast: shield" in await waiting
            assert "miss" in await mira("answer", choice=1)

    asyncio.run(play())


def test_twin_fights_that_differ_only_in_secrets_tell_a_player_the_same(tmp_path):
    lurker = {"monster": "goblin", "hidden": 30, "at": [0, 5]}
    secrets = [{"orc": ORC}, {"orc": ORC | {"hp": 99, "ac": 19}, "gob": lurker}]
    calls = [
        ("look", {"map": True}),
        ("look", {"who": "orc"}),
        ("look", {"who": "gob"}),
        ("options", {}),
        ("options", {"who": "gob"}),
        ("explain", {"who": "orc", "field": "hp"}),
        ("explain", {"who": "orc", "field": "ac"}),
        ("explain", {"who": "mira", "field": "knows", "other": "gob"}),
        ("declare", {"step": "mira move 0,5", "preview": True}),
        ("declare", {"step": "mira attack gob"}),
        ("declare", {"step": {"by": "mira", "attack": "gob"}}),
        ("declare", {"step": "mira dodge"}),
        ("declare", {"step": "mira attack orc"}),
        ("declare", {"step": "end turn"}),
        *(("explain", {"event": n}) for n in range(1, 30)),
    ]

    async def heard(number, *players):
        log = tmp_path / f"{number}{len(players)}.turnlog"
        combatants = {"mira": MIRA} | secrets[number]
        Encounter.create({"seed": number, "combatants": combatants, "order": [*combatants]}, log)
        async with seated(log, *players) as model:
            return [await model(tool, **arguments) for tool, arguments in calls]

    one, other = (asyncio.run(heard(number, "mira")) for number in (0, 1))
    assert one == other and "Orc [1, 0]" in one[0] and "turn: orc" in one[13]
    assert "gob: " in asyncio.run(heard(1))[0]


@on_a_folder
def test_on_a_server_the_token_gives_the_role_and_a_new_fight_is_noticed(server):
    url = f"{server.url}/encounters/%D0%B1%D1%80%D0%BE%D0%B4"

    async def play():
        async with seated(url, token=HOST_TOKEN) as host:
            await host("set_up", scenario=SETUP)
            fight = server.client.encounter("брод")
            async with seated(url, token=fight.invite("spectator").token) as spectator:
                assert (await spectator.tools()).keys() == {"find", "look", "explain", "ask"}
            async with seated(url, token=fight.invite("player", "mira").token, lang="ru") as mira:
                assert "Действуете вы" in await mira("declare", step="мира уклоняется")
                fight.delete()
                assert (await mira("look")).startswith("!")
            server.client.create(DUEL, "брод")
            assert "vera: " in await host("look")
            assert "phases has no autopilot" in await host("autopilot", mode="on")
            assert "attack: brute" in await host("options", who="vera")
            assert "{use: block}" in await host("declare", step="vera attack brute difficulty 1")

    asyncio.run(play())


@on_a_folder
def test_a_wrong_start_is_explained(server, log, monkeypatch):
    url = f"{server.url}/encounters/none"
    monkeypatch.delenv("TURNLOG_TOKEN", raising=False)
    assert "did you mean mira" in turnlog("mcp", log, "--as", "mirra").err
    assert "no such folder" in turnlog("mcp", Path(log.parent, "no", "x.turnlog")).err
    assert "SERVER/encounters/ID" in turnlog("mcp", server.url).err
    assert "leave out --as" in turnlog("mcp", url, "--as", "mira").err
    assert "TURNLOG_TOKEN" in turnlog("mcp", url).err
