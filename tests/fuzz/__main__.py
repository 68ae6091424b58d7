"""From `tests/`, with atheris installed: `python -m fuzz TARGET -max_total_time=60`.

It goes on after a finding, and prints each new kind of fault once.
"""

import sys
import traceback

import atheris

with atheris.instrument_imports(include=["turnlog", "turnlog_engine", "turnlog_events"]):
    from fuzz import targets

NAME = sys.argv.pop(1)
seen = set()


def attempt(data):
    try:
        targets.attempt(NAME, data)
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        if (kind := (where.filename, where.lineno)) not in seen:
            seen.add(kind)
            print(f"FINDING {NAME} {data.hex()} {error!r:.100} at {where.filename}:{where.lineno}")
            sys.stdout.flush()


atheris.Setup([*sys.argv, "-max_len=64", "-len_control=0", "-timeout=20"], attempt)
atheris.Fuzz()
