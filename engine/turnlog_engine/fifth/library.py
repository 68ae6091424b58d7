"""Content by id: built in, from plug-ins, or a fight's homebrew. Files load on first use.

An entry is a file named for its id, at any depth under its kind's folder. A feature is either a
YAML file or a module with one `Feature` class.
"""

import functools
import importlib
import os
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import attrs

from turnlog_engine.fifth import formats
from turnlog_engine.fifth.names import ContentNames
from turnlog_engine.kernel.ruleset import plug_ins
from turnlog_engine.kernel.yaml_text import Document
from turnlog_events.data import EMPTY, Data
from turnlog_events.errors import BadInput
from turnlog_events.shapes import read

_BESIDE_CONTENT = ("features", "operations")


@functools.cache
def packages() -> dict[str, Path]:
    """This package and the plug-ins, which are laid out like it."""
    modules = [importlib.import_module(__package__), *plug_ins("turnlog.fifth")]
    return {module.__name__: Path(next(iter(module.__path__))) for module in modules}


@functools.cache
def files(kind: str) -> Mapping[str, tuple[str, str, str]]:
    """Each id of a kind, with the package that has it, its folder and its file's name."""
    found = {}
    for package, root in packages().items():
        folder = root / kind if kind in _BESIDE_CONTENT else root / "content" / kind
        for parent, _, names in os.walk(folder):
            for name in names:
                stem, _, ending = name.partition(".")
                if ending in ("py", "yaml") and not stem.startswith("_"):
                    found[stem.replace("_", "-")] = package, parent, name
    return dict(sorted(found.items()))


def path_of(kind: str, id_: str) -> Path:
    return Path(*files(kind)[id_][1:])


@functools.cache
def _load(kind: str, id_: str) -> Any:
    package, path = files(kind)[id_][0], path_of(kind, id_)
    if path.suffix == ".py":
        parts = path.relative_to(packages()[package]).with_suffix("").parts
        module = importlib.import_module(".".join((package, *parts)))
        own = [each for each in vars(module).values() if isinstance(each, type)]
        return [each for each in own if each.__module__ == module.__name__][-1]
    document = Document(path.read_bytes(), str(path))
    try:
        return read(formats.FORMATS[kind], document.data, BUILT_IN.names)
    except BadInput as error:
        raise document.placed(error) from None


class Library:
    def __init__(self, homebrew: Data = EMPTY) -> None:
        self.homebrew = homebrew
        self.names = ContentNames(self)
        self._ids: dict[str, Collection[str]] = {}
        self._brewed: dict[tuple[str, str], Any] = {}

    def ids(self, kind: str) -> Collection[str]:
        if kind not in self._ids:
            self._ids[kind] = dict.fromkeys((*files(kind), *self.homebrew.get(kind, ())))
        return self._ids[kind]

    def get(self, kind: str, id_: str) -> Any:
        """An entry in its format; or, for a module, its class."""
        if id_ not in self.homebrew.get(kind, ()):
            if id_ not in files(kind):
                raise BadInput(f"{id_} is not among the {kind} that are installed")
            return _load(kind, id_)
        if (kind, id_) not in self._brewed:
            entry: Any = read(formats.FORMATS[kind], self.homebrew[kind][id_], self.names)
            self._brewed[kind, id_] = entry
        return self._brewed[kind, id_]

    def spell(self, id_: str) -> formats.Spell:
        spell: formats.Spell = self.get("spells", id_)
        return spell

    def is_code(self, feature: str) -> bool:
        brewed = feature in self.homebrew.get("features", ())
        return not brewed and files("features")[feature][2].endswith(".py")

    def is_bare(self, feature: str) -> bool:
        """Whether its id is enough, with no settings."""
        cls = self.get("features", feature)
        if not self.is_code(feature) or not attrs.has(cls):
            return True
        return all(field.default is not attrs.NOTHING for field in attrs.fields(cls))

    @functools.cached_property
    def titles(self) -> dict[str, str]:
        """The names that homebrew gives to its entries, and to their attacks and actions."""
        entries = [item for kind in self.homebrew.values() for item in kind.items()]
        parts = [
            item
            for _, entry in entries
            for key in ("attacks", "actions", "traits")
            if isinstance(entry.get(key), Mapping)
            for item in entry[key].items()
        ]
        return {id_: entry["name"] for id_, entry in (*parts, *entries) if "name" in entry}

    @functools.cached_property
    def compiled(self) -> dict[Any, Any]:
        """Operations and traits that have been read, by their data."""
        return {}


BUILT_IN = Library()
