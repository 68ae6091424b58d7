"""A store in PostgreSQL, which any number of processes may share."""

import contextlib
import json
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any, LiteralString

import psycopg
from psycopg_pool import ConnectionPool

from turnlog_events import diagnostics
from turnlog_events.codec import Codec
from turnlog_events.errors import LogError, Stale
from turnlog_events.log import Batch, Log, Unpacker, pack
from turnlog_events.shapes import read, write
from turnlog_events.stores.base import (
    ENCOUNTER_ID,
    Change,
    Fed,
    Grant,
    Listed,
    Taken,
    Unavailable,
    fed,
)

_MOST_CONNECTIONS = 8
_SECONDS_TO_CONNECT = 3
_SECONDS_BETWEEN_LOOKS = 0.25
_BATCHES_A_PAGE = 200
# With these, a database that vanishes without a word is noticed in half a minute.
_KEEPALIVES = {"keepalives_idle": 15, "keepalives_interval": 5, "keepalives_count": 3}

# Users' text is kept as JSON in ASCII, since a text column takes no NUL.
_TABLES = """
CREATE TABLE turnlog_encounters (
    id text COLLATE "C" PRIMARY KEY,
    rules text NOT NULL,
    title text NOT NULL
);
CREATE TABLE turnlog_batches (
    encounter text COLLATE "C" NOT NULL REFERENCES turnlog_encounters,
    first bigint NOT NULL,
    last bigint NOT NULL,
    payload bytea NOT NULL,
    written bigint GENERATED ALWAYS AS IDENTITY,
    fed bigint,
    PRIMARY KEY (encounter, last),
    UNIQUE (encounter, first)
);
CREATE UNIQUE INDEX ON turnlog_batches (fed) WHERE fed IS NOT NULL;
CREATE INDEX ON turnlog_batches (written) WHERE fed IS NULL;
CREATE TABLE turnlog_tokens (
    digest text PRIMARY KEY,
    encounter text COLLATE "C" NOT NULL,
    allows text NOT NULL
);
CREATE INDEX ON turnlog_tokens (encounter);
"""
_SESSION = """
SET default_transaction_isolation = 'read committed';
SELECT set_config('synchronous_commit', 'on', false)
WHERE current_setting('synchronous_commit') = 'off'
"""
_LOCK = "SELECT pg_advisory_xact_lock(hashtext('turnlog'))"
_APPEND = """
WITH added AS (
    INSERT INTO turnlog_batches (encounter, first, last, payload)
    SELECT encounter, last + 1, %(last)s, %(payload)s FROM turnlog_batches
    WHERE encounter = %(encounter)s AND last = %(follows)s
    ON CONFLICT DO NOTHING
    RETURNING encounter, last
)
SELECT pg_notify('turnlog', last || ' ' || encounter) FROM added
"""
_NUMBER = """
UPDATE turnlog_batches AS batch
SET fed = (SELECT coalesce(max(fed), 0) FROM turnlog_batches) + waiting.events
FROM (
    SELECT encounter, last, sum(last - first + 1) OVER (ORDER BY written) AS events
    FROM turnlog_batches WHERE fed IS NULL ORDER BY written LIMIT 10000
) AS waiting
WHERE (batch.encounter, batch.last) = (waiting.encounter, waiting.last)
"""
_FEED = """
SELECT fed, id, rules, payload FROM turnlog_batches JOIN turnlog_encounters ON id = encounter
WHERE fed > %s ORDER BY fed LIMIT %s
"""


class PostgresStore:
    def __init__(self, url: str, codec_for: Callable[[str], Codec]) -> None:
        self._url = url
        self._codec_for = codec_for
        self._settings: dict[str, Any] = _KEEPALIVES | {
            "autocommit": True,
            "connect_timeout": _SECONDS_TO_CONNECT,
            "client_encoding": "utf8",
        }
        try:
            with psycopg.connect(url, **self._settings) as connection, connection.transaction():
                connection.execute(_LOCK)
                if connection.execute("SELECT to_regclass('turnlog_tokens')").fetchone() == (None,):
                    connection.execute(_TABLES)
        except psycopg.Error as error:
            raise _unavailable(error) from error
        self._pool = ConnectionPool(
            url,
            kwargs=self._settings,
            min_size=1,
            max_size=_MOST_CONNECTIONS,
            timeout=_SECONDS_TO_CONNECT,
            reconnect_timeout=_SECONDS_TO_CONNECT,
            configure=_configure,
            open=True,
        )

    def create(self, listed: Listed, batches: Sequence[Batch]) -> None:
        with self._connection() as connection, connection.transaction():
            added = connection.execute(
                "INSERT INTO turnlog_encounters VALUES (%s, %s, %s) ON CONFLICT DO NOTHING",
                (listed.id, listed.rules, json.dumps(listed.title)),
            )
            if not added.rowcount:
                raise Taken(f"there is an encounter called {listed.id}")
            connection.cursor().executemany(
                "INSERT INTO turnlog_batches VALUES (%s, %s, %s, %s)",
                [(listed.id, b.events[0].n, b.events[-1].n, pack(b)) for b in batches],
            )
            notice = f"{batches[-1].events[-1].n} {listed.id}"
            connection.execute("SELECT pg_notify('turnlog', %s)", (notice,))

    def log(self, encounter: str) -> Log | None:
        if not ENCOUNTER_ID.fullmatch(encounter):
            return None
        rows = self.rows("SELECT rules FROM turnlog_encounters WHERE id = %s", (encounter,))
        return _Log(self, encounter, Unpacker(self._codec_for, rows[0][0])) if rows else None

    def encounters(self, after: str, limit: int) -> list[Listed]:
        query = "SELECT id, rules, title FROM turnlog_encounters WHERE id > %s ORDER BY id LIMIT %s"
        rows = self.rows(query, (after.partition("\0")[0], limit))
        return [Listed(id_, rules, json.loads(title)) for id_, rules, title in rows]

    def feed(self, after: int, limit: int) -> list[Fed]:
        page = (after, min(limit, _BATCHES_A_PAGE))
        rows = self.rows(_FEED, page)
        while not rows:
            numbered = self._number()
            rows = self.rows(_FEED, page)
            if not numbered:
                break
        found: list[Fed] = []
        for end, id_, rules, payload in rows:
            found += fed(Unpacker(self._codec_for, rules)(payload), end, id_, rules, after)
            if len(found) >= limit:
                break
        return found

    def add_grant(self, digest: str, grant: Grant) -> None:
        row = (digest, grant.encounter or "", json.dumps(write(grant)))
        self.rows("INSERT INTO turnlog_tokens VALUES (%s, %s, %s) RETURNING digest", row)

    def grant(self, digest: str) -> Grant | None:
        rows = self.rows("SELECT allows FROM turnlog_tokens WHERE digest = %s", (digest,))
        return read(Grant, json.loads(rows[0][0])) if rows else None

    def grants(self, encounter: str | None) -> dict[str, Grant]:
        query = "SELECT digest, allows FROM turnlog_tokens WHERE encounter = %s"
        rows = self.rows(query, (encounter or "",))
        return {digest: read(Grant, json.loads(allows)) for digest, allows in rows}

    def revoke(self, digest: str) -> None:
        query = "DELETE FROM turnlog_tokens WHERE digest = %s RETURNING pg_notify('turnlog', '')"
        self.rows(query, (digest,))

    def changes(self, stop: threading.Event) -> Iterator[Change]:
        while not stop.is_set():
            try:
                yield from self._listen(stop)
            except psycopg.Error as error:
                diagnostics.report("warning", "database lost", error=str(error))
                stop.wait(2 * _SECONDS_BETWEEN_LOOKS)

    def check(self) -> None:
        self.rows("SELECT 1", ())

    def close(self) -> None:
        self._pool.close()

    def rows(self, query: LiteralString, values: Any) -> list[tuple[Any, ...]]:
        with self._connection() as connection:
            return connection.execute(query, values, binary=True).fetchall()

    def _number(self) -> int:
        """Give positions to the batches that have committed since the last time."""
        with self._connection() as connection, connection.transaction():
            connection.execute(_LOCK)
            return connection.execute(_NUMBER).rowcount

    def _listen(self, stop: threading.Event) -> Iterator[Change]:
        with psycopg.connect(self._url, **self._settings) as connection:
            connection.execute("LISTEN turnlog")
            # What was announced while nobody listened is lost, as are the pool's connections.
            self._pool.check()
            yield Change()
            while not stop.is_set():
                for notice in connection.notifies(timeout=_SECONDS_BETWEEN_LOOKS):
                    position, _, encounter = notice.payload.partition(" ")
                    yield Change(encounter, int(position)) if position.isdecimal() else Change()

    @contextlib.contextmanager
    def _connection(self) -> Iterator[psycopg.Connection[Any]]:
        try:
            with self._pool.connection() as connection:
                yield connection
        except (psycopg.OperationalError, psycopg.errors.ReadOnlySqlTransaction) as error:
            raise _unavailable(error) from error


class _Log:
    def __init__(self, store: PostgresStore, encounter: str, unpack: Unpacker) -> None:
        self._store = store
        self._encounter = encounter
        self._unpack = unpack

    def append(self, batch: Batch) -> None:
        values = {
            "encounter": self._encounter,
            "follows": batch.events[0].n - 1,
            "last": batch.events[-1].n,
            "payload": pack(batch),
        }
        if not self._store.rows(_APPEND, values):
            raise Stale("another writer has changed the log")

    def batches(self, after: int = 0) -> Iterator[Batch]:
        query = """
            SELECT first, payload FROM turnlog_batches
            WHERE encounter = %s AND last > %s ORDER BY last LIMIT %s
        """
        while True:
            rows = self._store.rows(query, (self._encounter, after, _BATCHES_A_PAGE))
            for first, payload in rows:
                if first > after + 1:
                    raise LogError(f"{self._encounter}: event {after + 1} is missing")
                batch = self._unpack(payload)
                after = batch.events[-1].n
                yield batch
            if len(rows) < _BATCHES_A_PAGE:
                return

    def close(self) -> None:
        """The connections are the store's."""


def _configure(connection: psycopg.Connection[Any]) -> None:
    connection.execute(_SESSION)


def _unavailable(error: psycopg.Error) -> Unavailable:
    return Unavailable(f"PostgreSQL: {' '.join(str(error).split())}")
