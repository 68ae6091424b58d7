"""`turnlog relay`, against a real broker."""

import asyncio
import json
import subprocess

import pytest

from support.services import free_port, spawn, until
from support.serving import DUEL, MOVE, NEXT_ROUND, serving
from turnlog import to_json


def on_broker(broker, job):
    import nats

    async def run():
        async with await nats.connect(broker.url) as connection:
            return await job(connection.jetstream())

    return asyncio.run(run())


def published(broker):
    async def read(jetstream):
        count = sum(
            each.state.last_seq
            for each in await jetstream.streams_info()
            if each.config.name == "turnlog"
        )
        return [await jetstream.get_msg("turnlog", seq) for seq in range(1, count + 1)]

    return on_broker(broker, read)


def relay(place, url, *more):
    return spawn("relay", "--store", place, "--to", url, *more, stderr=subprocess.PIPE)


def relay_once(place, broker):
    """The position from which it began."""
    process = relay(place, broker.url, "--no-follow")
    said = process.communicate()[1]
    assert process.returncode == 0, said
    return json.loads(said.splitlines()[0])["position"]


def test_it_resumes_from_its_checkpoint_and_the_broker_drops_repeats(place, broker):
    async def set_back(jetstream):
        await (await jetstream.key_value("turnlog")).put("position", b"2")

    with serving(place) as server:
        duel = server.client.create(DUEL, "брод 1.5")
        assert relay_once(place, broker) == 0
        reached = duel.summary().position
        duel.declare(MOVE)
        assert relay_once(place, broker) == reached
        duel.declare(NEXT_ROUND)
        # As after a crash between publishing and the checkpoint.
        on_broker(broker, set_back)
        assert relay_once(place, broker) == 2
        messages, events = published(broker), list(duel.events())
    records = [json.loads(message.data) for message in messages]
    assert [record["data"] for record in records] == list(map(to_json, events))
    assert messages[0].subject == "turnlog.%D0%B1%D1%80%D0%BE%D0%B4%201%2E5.created"
    assert messages[0].headers["Content-Type"] == "application/cloudevents+json"
    assert (records[0]["specversion"], records[0]["type"]) == ("1.0", "turnlog.created")
    assert len({(record["source"], record["id"]) for record in records}) == len(events)


def test_it_follows_through_a_restart_of_the_broker(place, broker):
    with serving(place) as server, relay(place, broker.url) as process:
        try:
            duel = server.client.create(DUEL)
            end = duel.declare(MOVE).position
            until(lambda: len(published(broker)) == end)
            broker.stop()
            end = duel.declare(NEXT_ROUND).position
            broker.start()
            until(lambda: len(published(broker)) == end)
        finally:
            process.terminate()
        assert process.wait() == 0
    assert [json.loads(each.data)["data"]["n"] for each in published(broker)] == [
        *range(1, end + 1)
    ]


def test_an_event_too_large_for_the_broker_is_sent_as_a_reference(tmp_path, broker):
    crowd = {f"{i}": DUEL["combatants"]["vera"] | {"name": "я" * 80} for i in range(100)}
    broker.stop()
    broker.start(max_payload=16_384)
    with serving(tmp_path) as server:
        duel = server.client.create(DUEL | {"combatants": crowd})
        relay_once(tmp_path, broker)
        records = [json.loads(message.data) for message in published(broker)]
        assert len(records) == duel.summary().position
        (large,) = (record for record in records if "data" not in record)
        assert [event["n"] for event in server.http.get(large["dataref"]).json()] == [2]


@pytest.mark.usefixtures("broker")
def test_a_broker_that_is_not_there_is_reported_without_its_password(tmp_path):
    process = relay(tmp_path, f"nats://me:hunter2@127.0.0.1:{free_port()}")
    (line,) = process.communicate()[1].splitlines()
    assert process.returncode == 2
    assert "cannot relay" in line and "hunter2" not in line
