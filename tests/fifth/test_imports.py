"""The rules call on each other, and a plug-in may import any of them first."""

import subprocess
import sys

FIRST = """
import importlib, pkgutil, sys
from turnlog_engine.fifth import rules
for module in pkgutil.iter_modules(rules.__path__, rules.__name__ + "."):
    for name in [name for name in sys.modules if name.startswith(rules.__name__)]:
        del sys.modules[name]
    importlib.import_module(module.name)
    print(module.name)
"""


def test_any_module_of_the_rules_can_be_imported_first():
    ran = subprocess.run([sys.executable, "-c", FIRST], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert "turnlog_engine.fifth.rules.filters" in ran.stdout
