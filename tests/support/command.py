"""The `turnlog` command, run in this process."""

import contextlib
import io
import json
from typing import NamedTuple

from turnlog.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        """The last line of the output."""
        return json.loads(self.out.splitlines()[-1])


def turnlog(*arguments) -> Ran:
    words = list(map(str, arguments))
    if "--lang" not in words:
        words += ["--lang", "en"]
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n") for _ in range(2))
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = main(words)
    return Ran(status, *(stream.detach().getvalue().decode() for stream in (out, err)))
