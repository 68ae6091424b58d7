"""One writer at a time, across processes."""

import contextlib
import os
import sys
from collections.abc import Iterator

if sys.platform == "win32":
    import msvcrt

    # Windows bars readers from locked bytes, so lock one that no log reaches.
    _FAR_BYTE = 2**31 - 2

    def _set_lock(descriptor: int, held: bool) -> None:
        os.lseek(descriptor, _FAR_BYTE, os.SEEK_SET)
        msvcrt.locking(descriptor, msvcrt.LK_LOCK if held else msvcrt.LK_UNLCK, 1)

    def sync_folder(folder: os.PathLike[str]) -> None:
        """Windows makes a new file's name durable with the file."""

else:
    import fcntl

    def _set_lock(descriptor: int, held: bool) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX if held else fcntl.LOCK_UN)

    def sync_folder(folder: os.PathLike[str]) -> None:
        """Make a new file's name durable."""
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextlib.contextmanager
def locked(descriptor: int) -> Iterator[None]:
    _set_lock(descriptor, True)
    try:
        yield
    finally:
        _set_lock(descriptor, False)
