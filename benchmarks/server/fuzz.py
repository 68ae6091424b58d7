"""schemathesis against a server's own OpenAPI, then the time that it takes to refuse too much.

It needs `pip install schemathesis`. Its one argument is the number of cases for each operation.
"""

import contextlib
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import common
import httpx

from turnlog.client import Client
from turnlog.server.limits import LARGEST_UPLOAD, Limits

CASES = common.size(100)
"""A count and not a time, which reading the schemas can use up before any request is sent."""
CHECKS = "not_a_server_error,content_type_conformance,response_schema_conformance"
# Random ids would only ever find a 404.
SETTINGS = """
[parameters]
"path.encounter" = "fuzzed"
"query.who" = "brom"
"""
AS_HOST = {"Authorization": f"Bearer {common.HOST_TOKEN}"}


def fuzz(name, place, role):
    """Streams never end, so they are left out. Their parameters are those of the pages."""
    with common.ServerProcess(place, *common.UNTHROTTLED) as server:
        encounter = Client(server.url, common.HOST_TOKEN).create(common.FIGHT, "fuzzed")
        token = encounter.invite("player", "brom").token if role == "player" else common.HOST_TOKEN
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "schemathesis.toml").write_text(SETTINGS)
            command = [Path(sys.executable).with_name("schemathesis"), "run", "--seed", "1"]
            command += [f"{server.url}/openapi.json", "-H", f"Authorization: Bearer {token}"]
            command += ["--checks", CHECKS, "--exclude-path-regex", "stream$"]
            command += ["--phases", "fuzzing", "-n", str(CASES)]
            command += ["--suppress-health-check", "all", "--warnings", "off"]
            ran = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        metrics = httpx.get(f"{server.url}/metrics", headers=AS_HOST).text
        paths = httpx.get(f"{server.url}/openapi.json").json()["paths"]
    statuses, operations = Counter(), Counter()
    counted = r'requests_total{operation="(\w+)",status="(\d+)"} (\S+)'
    for operation, status, count in re.findall(counted, metrics):
        statuses[int(status)] += int(float(count))
        operations[operation] += int(float(count))
    print(f"{name}, as {role}: {statuses.total()} requests: {dict(sorted(statuses.items()))}")
    assert ran.returncode == 0 and max(statuses) < 500, ran.stdout + ran.stderr
    described = {each["operationId"] for path in paths.values() for each in path.values()}
    # schemathesis leaves out the address of the description itself.
    untried = described - operations.keys() - {"stream", "feed_stream", "openapi"}
    assert not untried, f"never asked: {untried}"


def timed(port, head, stack):
    """The status of a request on a new connection, which stays open, and its milliseconds."""
    began = time.perf_counter()
    connection = stack.enter_context(socket.create_connection(("127.0.0.1", port)))
    token = AS_HOST["Authorization"]
    connection.sendall(f"{head}\r\nHost: x\r\nAuthorization: {token}\r\n\r\n".encode())
    return int(connection.recv(12)[9:]), (time.perf_counter() - began) * 1000


def refusals(place):
    limits = Limits(rate=10, streams=10)
    too_much = {
        "body": (f"POST /encounters HTTP/1.1\r\nContent-Length: {LARGEST_UPLOAD + 1}", 413),
        "streams": ("GET /stream?after=1000000 HTTP/1.1", 429),
        "rate": ("GET /encounters/fuzzed HTTP/1.1", 429),
    }
    with common.ServerProcess(place, "--rate", limits.rate, "--streams", limits.streams) as server:
        address = ("127.0.0.1", int(server.port))
        with contextlib.ExitStack() as stack:
            for name, (head, expected) in too_much.items():
                tries = (timed(server.port, head, stack) for _ in range(900))
                took = next(ms for status, ms in tries if status == expected)
                print(f"past the limit of {name}: {expected} in {took:.1f} ms")
            for _ in range(limits.connections):
                stack.enter_context(socket.create_connection(address))
            status, took = timed(server.port, "GET /health HTTP/1.1", stack)
            print(f"past the limit of connections: {status} in {took:.1f} ms ({common.load()})")
            assert status == 503


def main():
    with common.stores() as (places, _):
        fuzz("folder", places["folder"], "player")
        fuzz("postgresql", places["postgresql"], "host")
        refusals(places["folder"])


if __name__ == "__main__":
    main()
