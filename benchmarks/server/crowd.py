"""1,000 open encounters and 1,000 subscribers: memory, and the time from a step to its subscriber.

Declarations are made one at a time, to each server in turn, so that all meet the same noise.
It reads memory from /proc, and needs `ulimit -n 8192`. Its argument is the crowd's size.
"""

import asyncio
import contextlib
import itertools
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import common

from turnlog.client import Client

ENCOUNTERS, MOST_MEGABYTES = common.size(1_000), 500
STEPS = [{"by": "brom", "attack": "orc"}, {"by": "brom", "do": "end-turn"}]


class Subscriber(asyncio.Protocol):
    def __init__(self):
        self.arrival = asyncio.get_running_loop().create_future()
        self.awaited = b"200 OK"

    def data_received(self, data):
        if self.awaited in data and not self.arrival.done():
            self.arrival.set_result(time.perf_counter())

    def expect(self):
        self.arrival, self.awaited = asyncio.get_running_loop().create_future(), b"data: "
        return self.arrival


class Target:
    def __init__(self, name, url, pid, readers):
        """`readers` has, for each encounter, a token and the position that it follows from."""
        self.name, self.pid, self.readers = name, pid, readers
        self.address = ("127.0.0.1", int(url.rpartition(":")[2]))
        self.subscribers, self.seconds = [], []

    async def subscribe(self):
        for id_, (token, after) in enumerate(self.readers):
            connect = asyncio.get_running_loop().create_connection
            transport, subscriber = await connect(Subscriber, *self.address)
            transport.write(request(f"GET /encounters/{id_}/stream?after={after}", token))
            await subscriber.arrival
            self.subscribers.append(subscriber)

    async def connect(self):
        self.reader, self.writer = await asyncio.open_connection(*self.address)

    async def declare(self, id_, step):
        token, _ = self.readers[id_]
        sent = request(f"POST /encounters/{id_}/declarations", token, json.dumps(step))
        arrival, began = self.subscribers[id_].expect(), time.perf_counter()
        self.writer.write(sent)
        self.seconds.append(await arrival - began)
        head = await self.reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 200"), head
        await self.reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))

    def percentiles(self):
        cuts = statistics.quantiles(self.seconds, n=100)
        return cuts[49] * 1000, cuts[98] * 1000

    def megabytes(self):
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 10**6


def request(line, token, body=""):
    headers = {
        "Host": "127.0.0.1",
        "Authorization": f"Bearer {token}",
        "Idempotency-Key": time.monotonic_ns(),
        "Content-Type": "application/json",
        "Content-Length": len(body),
    }
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return f"{line} HTTP/1.1\r\n{head}\r\n{body}".encode()


def turnlog(stack, name, place):
    """A player declares and follows: its token is looked up, and its events are filtered."""
    server = stack.enter_context(common.ServerProcess(place, *common.UNTHROTTLED))
    client, readers = Client(server.url, common.HOST_TOKEN), []
    for id_ in map(str, range(ENCOUNTERS)):
        token = client.create(common.FIGHT, id_).invite("player", "brom").token
        readers.append((token, Client(server.url, token).encounter(id_).summary().position))
    return Target(name, server.url, server.process.pid, readers)


def echo(stack, name, *folder):
    command = [sys.executable, Path(__file__).with_name("echo.py"), *folder]
    process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(process.kill)
    return Target(name, process.stdout.readline(), process.pid, [("none", 0)] * ENCOUNTERS)


async def measure(targets):
    for target in targets:
        await target.subscribe()
    for target in targets:
        await target.connect()
    for step, id_, target in itertools.product(STEPS, range(ENCOUNTERS), targets):
        await target.declare(id_, step)


def main():
    with common.stores() as (places, _), contextlib.ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        targets = [echo(stack, "bare echo"), echo(stack, "echo with fsync", folder)]
        targets += [turnlog(stack, name, place) for name, place in places.items()]
        asyncio.run(measure(targets))
        print(f"{len(targets[0].seconds)} declarations each ({common.load()})")
        for target in targets:
            p50, p99 = target.percentiles()
            ratios = " and ".join(f"{p99 / each.percentiles()[1]:.1f}" for each in targets[:2])
            print(
                f"{target.name:16} {target.megabytes():4.0f} MB, p50 {p50:5.2f} ms, "
                f"p99 {p99:5.2f} ms: {ratios} times the echoes'"
            )
        assert all(target.megabytes() < MOST_MEGABYTES for target in targets)


if __name__ == "__main__":
    main()
