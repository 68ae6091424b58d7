"""What is past a limit is refused, and the server goes on."""

import contextlib
import socket

import pytest

from support.services import HOST_TOKEN, until
from support.serving import DUEL, bearer, serving
from turnlog.server.limits import LARGEST_STEP, LARGEST_UPLOAD, STREAMS_A_TOKEN


def raw(server, text):
    connection = socket.create_connection(server.listener.getsockname(), timeout=60)
    connection.sendall(text.encode())
    return connection


def posting(length):
    head = f"POST /encounters HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {HOST_TOKEN}\r\n"
    return f"{head}Content-Length: {length}\r\n\r\n"


def test_a_body_that_is_said_to_be_too_large_is_refused_before_it_is_sent(server):
    with raw(server, posting(LARGEST_UPLOAD + 1)) as connection:
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_a_body_of_no_stated_size_is_cut_off(server, duel):
    chunks = (b" " * 1024 for _ in range(LARGEST_STEP // 1024 + 1))
    response = server.http.post(f"/encounters/{duel.id}/declarations", content=chunks)
    assert response.json()["code"] == "too-large"


def test_a_peer_that_dawdles_is_dropped(tmp_path):
    with serving(tmp_path, patience=0.2) as server:
        with raw(server, posting(10)) as connection:
            assert connection.recv(12) == b"HTTP/1.1 408"
        for unfinished in ("", "GET /health HTTP/1.1\r\nHo"):
            with raw(server, unfinished) as connection, contextlib.suppress(ConnectionResetError):
                assert connection.recv(1) == b""


@pytest.mark.parametrize("valid", [True, False])
def test_one_callers_haste_does_not_bar_another(tmp_path, valid):
    with serving(tmp_path, rate=2) as server:
        duel = server.client.create(DUEL)
        path, hasty = f"/encounters/{duel.id}", duel.invite("spectator").token if valid else "no"
        calm = duel.invite("spectator").token
        answers = (server.http.get(path, headers=bearer(hasty)) for _ in range(500))
        refused = next(answer for answer in answers if answer.status_code == 429)
        assert (refused.json()["code"], refused.headers["retry-after"]) == ("too-fast", "1")
        assert server.http.get(path, headers=bearer(calm)).status_code == 200


def test_streams_are_limited_for_a_token_and_for_the_server(tmp_path):
    with serving(tmp_path, streams=STREAMS_A_TOKEN + 1) as server:
        duel = server.client.create(DUEL)
        path, greedy = f"/encounters/{duel.id}/stream", bearer(duel.invite("spectator").token)

        def opened(streams, headers=None):
            return streams.enter_context(
                server.http.stream("GET", path, headers=headers)
            ).status_code

        with contextlib.ExitStack() as streams:
            found = [opened(streams, greedy) for _ in range(STREAMS_A_TOKEN + 1)]
            assert found == [200] * STREAMS_A_TOKEN + [429]
            assert [opened(streams), opened(streams)] == [200, 429]
            assert server.http.get("/health").status_code == 200
        with contextlib.ExitStack() as streams:
            until(lambda: opened(streams, greedy) == 200)
