import importlib
import platform
import sys
import tempfile
from pathlib import Path

PARTS = ("turns", "opening", "durable", "startup", "size", "growth", "where")

print(f"Python {platform.python_version()}, {platform.machine()}; medians of five, interleaved")
for part in sys.argv[1:] or PARTS:
    with tempfile.TemporaryDirectory() as folder:
        importlib.import_module(f"speed.{part}").measure(Path(folder))
