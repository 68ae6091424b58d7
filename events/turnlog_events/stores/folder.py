"""A store that is a folder of ordinary log files. What is its own is kept in `.turnlog/`."""

import contextlib
import heapq
import itertools
import json
import os
import threading
import weakref
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import IO

from turnlog_events import diagnostics
from turnlog_events.codec import Codec
from turnlog_events.core import Created
from turnlog_events.errors import TurnlogError
from turnlog_events.locking import locked, sync_folder
from turnlog_events.log import Batch, Log, events_of
from turnlog_events.logfile import FileLog, write_log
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
from turnlog_events.stores.journal import Entry, Journal

SUFFIX = ".turnlog"
_SECONDS_BETWEEN_LOOKS = 0.5
_FILES_A_GLANCE = 25
_NOT_OURS = (FileNotFoundError, IsADirectoryError, PermissionError)


class FolderStore:
    def __init__(self, folder: Path, codec_for: Callable[[str], Codec]) -> None:
        self._folder = folder
        self._codec_for = codec_for
        self._own = folder / ".turnlog"
        self._tokens = self._own / "tokens"
        self._revoked = self._own / "revoked"
        """It grows by a byte with each revocation, for other processes to notice."""
        self._journal = Journal(self._own / "feed")
        self._feeding = threading.Lock()
        self._numbered: dict[str, tuple[FileLog, int]] = {}
        """Each log as far as it is in the journal, with the size of its file then."""
        self._readers: dict[str, tuple[FileLog, Listed]] = {}
        self._lent = weakref.WeakValueDictionary[str, FileLog]()
        with self._reaching():
            self._tokens.mkdir(parents=True, exist_ok=True)
            self._revoked.touch()

    def create(self, listed: Listed, batches: Sequence[Batch]) -> None:
        path = self._path(listed.id)
        with self._reaching(), (self._own / "lock").open("ab") as lock, locked(lock.fileno()):
            if path.exists():
                raise Taken(f"{path}: a file of this name exists, and is left as it is")
            # By way of another name, so that a crash leaves no part of a log under this one.
            unfinished = self._own / "unfinished"
            unfinished.unlink(missing_ok=True)
            write_log(unfinished, batches)
            unfinished.replace(path)
            sync_folder(self._folder)

    def log(self, encounter: str) -> Log | None:
        if not (ENCOUNTER_ID.fullmatch(encounter) and self._path(encounter).is_file()):
            return None
        log = self._lent[encounter] = self._open(encounter)
        return log

    def encounters(self, after: str, limit: int) -> list[Listed]:
        listed = (self._listed(id_) for id_, _ in sorted(self._sizes()) if id_ > after)
        return list(itertools.islice(filter(None, listed), limit))

    def feed(self, after: int, limit: int) -> list[Fed]:
        found: list[Fed] = []
        with self._feeding, self._reaching(), self._journal.held() as file:
            if self._journal.end < after + limit:
                self._number(file)
            while not found and (entries := self._journal.entries(file, after, limit)):
                found = sorted(self._events(entries, after), key=lambda each: each.position)
                after = entries[-1].end
        return found

    def add_grant(self, digest: str, grant: Grant) -> None:
        unfinished = self._own / f"{digest}.new"
        with self._reaching():
            with unfinished.open("w", encoding="ascii") as file:
                json.dump(write(grant), file)
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(self._tokens / digest)
            sync_folder(self._tokens)

    def grant(self, digest: str) -> Grant | None:
        with self._reaching(), contextlib.suppress(FileNotFoundError):
            return read(Grant, json.loads((self._tokens / digest).read_bytes()))
        return None

    def grants(self, encounter: str | None) -> dict[str, Grant]:
        with self._reaching():
            digests = [path.name for path in self._tokens.iterdir() if path.name.isalnum()]
        every = ((digest, self.grant(digest)) for digest in digests)
        return {digest: grant for digest, grant in every if grant and grant.encounter == encounter}

    def revoke(self, digest: str) -> None:
        with self._reaching():
            (self._tokens / digest).unlink(missing_ok=True)
            sync_folder(self._tokens)
            with self._revoked.open("ab") as file:
                file.write(b".")

    def changes(self, stop: threading.Event) -> Iterator[Change]:
        """A look is spread over its half second, so that a large folder holds up no request."""
        sizes, revoked = dict[str, int](), None
        while not stop.is_set():
            left = _SECONDS_BETWEEN_LOOKS
            with contextlib.suppress(Unavailable), self._reaching():
                if (count := self._revoked.stat().st_size) != revoked:
                    sizes, revoked = dict(self._sizes()), count
                    yield Change()
                pause = left * _FILES_A_GLANCE / (len(sizes) + _FILES_A_GLANCE)
                now = {}
                for id_, size in self._sizes():
                    now[id_] = size
                    if size != sizes.get(id_):
                        log = self._lent.get(id_)
                        yield Change(id_, log.position_at(size) if log else None)
                    if len(now) % _FILES_A_GLANCE == 0 and left > pause:
                        left -= pause
                        stop.wait(pause)
                sizes = now
            stop.wait(left)

    def check(self) -> None:
        with self._reaching():
            self._tokens.stat()

    def close(self) -> None:
        """There is nothing to release."""

    def _path(self, encounter: str) -> Path:
        return self._folder / (encounter + SUFFIX)

    def _open(self, encounter: str) -> FileLog:
        return FileLog(self._path(encounter), self._codec_for)

    def _sizes(self) -> Iterator[tuple[str, int]]:
        with self._reaching(), os.scandir(self._folder) as entries:
            for entry in entries:
                id_ = entry.name.removesuffix(SUFFIX)
                if id_ != entry.name and ENCOUNTER_ID.fullmatch(id_):
                    with contextlib.suppress(FileNotFoundError):
                        yield id_, entry.stat().st_size

    def _listed(self, encounter: str) -> Listed | None:
        with _passing_over(encounter):
            created = next(events_of(self._open(encounter)))
            assert isinstance(created, Created)
            return Listed(encounter, created.rules, created.title)
        return None

    def _number(self, journal_file: IO[bytes]) -> None:
        """Put in the journal whatever the logs have gained, whoever wrote it."""
        grown = {
            id_: (self._numbered[id_][0] if id_ in self._numbered else self._open(id_), size)
            for id_, size in self._sizes()
            # An unfinished frame may give way to a whole one of the same size.
            if (known := self._numbered.get(id_)) is None or known[1] != size or known[0].cut_at
        }
        by_time = heapq.merge(*(self._gained(id_, log) for id_, (log, _) in grown.items()))
        self._journal.add(journal_file, (each[1:] for each in by_time))
        self._numbered |= grown

    def _gained(self, encounter: str, log: FileLog) -> list[tuple[int, str, int, int]]:
        gained = []
        # A writer holds this lock until its frame is durable.
        with _passing_over(encounter), log.path.open("rb") as file, locked(file.fileno()):
            for batch in log.batches(self._journal.reached.get(encounter, 0)):
                gained.append((batch.time, encounter, batch.events[0].n, batch.events[-1].n))
        return gained

    def _events(self, entries: list[Entry], after: int) -> Iterator[Fed]:
        by_encounter: dict[str, list[Entry]] = {}
        for entry in entries:
            by_encounter.setdefault(entry.encounter, []).append(entry)
        for id_, own in by_encounter.items():
            if id_ not in self._readers and (listed := self._listed(id_)):
                self._readers[id_] = self._open(id_), listed
            if id_ in self._readers:
                log, listed = self._readers[id_]
                with _passing_over(id_):
                    for entry, batch in zip(own, log.batches(own[0].first - 1), strict=False):
                        yield from fed(batch, entry.end, id_, listed.rules, after)

    @contextlib.contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Unavailable(f"{self._folder}: {error.strerror or error}") from error


@contextlib.contextmanager
def _passing_over(encounter: str) -> Iterator[None]:
    """A log that is gone, damaged or of an unknown game must not hold up the rest."""
    try:
        yield
    except (TurnlogError, *_NOT_OURS) as error:
        cause = error.__cause__
        # A failing disk must, or the feed would leave out what is there.
        if isinstance(cause, OSError) and not isinstance(cause, _NOT_OURS):
            raise Unavailable(str(error)) from error
        diagnostics.report("warning", "log passed over", encounter=encounter, error=str(error))
