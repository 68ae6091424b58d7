"""Requests that are tried again, and streams that are resumed."""

import contextlib
import http.client
import json
import math
import random
import time
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from turnlog_events import diagnostics
from turnlog_events.errors import BadInput, TurnlogError

_SECONDS_OF_SILENCE = 45
"""Three of a stream's heartbeats."""
_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 2.0
_PASSING = (408, 429, 502, 503, 504)
_BROKEN = (OSError, http.client.HTTPException)


class ServerError(TurnlogError):
    """The server said no. `code` is the kind of problem, and `rule` is set for a refusal."""

    def __init__(self, status: int, problem: Mapping[str, Any]) -> None:
        super().__init__(problem.get("detail") or f"the server answered {status}")
        self.status = status
        self.code: str | None = problem.get("code")
        self.rule: str | None = problem.get("rule")
        self.position: int | None = problem.get("position")


class Unreachable(TurnlogError):
    """No answer came. A declaration may have been kept: repeat it with the same key."""


class Connection:
    def __init__(self, url: str, token: str, lang: str, patience: float) -> None:
        if not url.startswith(("http://", "https://")):
            raise BadInput(f"a server's URL begins with http:// or https://, unlike {url}")
        if not (token.isascii() and token.isprintable()):
            raise BadInput("that is not a token: it has characters that no token has")
        self._url = url.rstrip("/")
        self._headers = {"Authorization": f"Bearer {token}", "Accept-Language": lang}
        self._patience = patience
        self._reached = False

    def send(
        self,
        method: str,
        path: str,
        query: Mapping[str, Any],
        body: bytes | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> bytes:
        pauses = _pauses(self._patience)
        while True:
            try:
                with self._open(method, path, query, body, headers or {}) as response:
                    return response.read()
            except (ServerError, *_BROKEN) as error:
                self._wait_or_raise(error, pauses)

    def follow(self, path: str, query: Mapping[str, Any]) -> Iterator[Any]:
        """The data of each message. It ends only by an error that waiting cannot mend."""
        resume: dict[str, str] = {}
        pauses = _pauses(math.inf)
        while True:
            try:
                with self._open("GET", path, query, None, resume) as response:
                    for id_, data in _messages(response):
                        resume, pauses = {"Last-Event-ID": id_}, _pauses(math.inf)
                        yield json.loads(data)
                time.sleep(next(pauses))
            except (ServerError, *_BROKEN) as error:
                self._wait_or_raise(error, pauses)

    def _open(
        self,
        method: str,
        path: str,
        query: Mapping[str, Any],
        body: bytes | None,
        headers: Mapping[str, str],
    ) -> http.client.HTTPResponse:
        given = {key: value for key, value in query.items() if value is not None}
        url = f"{self._url}{path}?{urllib.parse.urlencode(given, doseq=True)}"
        request = urllib.request.Request(url, body, method=method)
        for name, value in (self._headers | dict(headers)).items():
            # So that the token does not follow a redirect to another site.
            request.add_unredirected_header(name, value)
        try:
            response: http.client.HTTPResponse = urllib.request.urlopen(
                request, timeout=_SECONDS_OF_SILENCE
            )
        except urllib.error.HTTPError as error:
            self._reached, problem = True, {}
            with error, contextlib.suppress(ValueError):
                if error.headers.get_content_type() == "application/problem+json":
                    problem = json.load(error)
            raise ServerError(error.code, problem) from None
        self._reached = True
        return response

    def _wait_or_raise(self, error: Exception, pauses: Iterator[float]) -> None:
        """A server that has never answered is more likely mistyped than restarting."""
        passing = error.status in _PASSING if isinstance(error, ServerError) else self._reached
        pause = next(pauses, None) if passing else None
        if pause is None:
            if isinstance(error, ServerError):
                raise error
            raise Unreachable(f"{self._url}: {getattr(error, 'reason', error)}") from error
        diagnostics.report("info", "trying again", url=self._url, error=str(error))
        time.sleep(pause)


def _pauses(seconds: float) -> Iterator[float]:
    """Growing, and uneven, so that clients that lost a server together do not return together."""
    deadline, pause = time.monotonic() + seconds, _FIRST_PAUSE
    while time.monotonic() < deadline:
        yield pause * random.uniform(0.5, 1)
        pause = min(2 * pause, _LONGEST_PAUSE)


def _messages(lines: Iterable[bytes]) -> Iterator[tuple[str, bytes]]:
    """A message counts once its empty line has come, so one that was cut short does not."""
    fields: dict[bytes, bytes] = {}
    for line in lines:
        if line.strip():
            name, _, value = line.partition(b":")
            fields[name] = value.strip()
        elif b"data" in (whole := fields):
            fields = {}
            yield whole[b"id"].decode(), whole[b"data"]
