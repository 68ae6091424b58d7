"""Content by id: a fight's homebrew, and then its packs in order. Files load on first use."""

import functools
import os
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, cast

import attrs

from turnlog_engine.fifth import formats
from turnlog_engine.fifth.formats.names import ContentNames
from turnlog_engine.fifth.formats.packs import TEXTS, VOCABULARY, Pack
from turnlog_engine.kernel.words import KERNEL_TEXTS
from turnlog_engine.kernel.yaml_text import Document
from turnlog_events.data import EMPTY, Data
from turnlog_events.errors import BadInput
from turnlog_events.shapes import read

AMENDS = "amends"
_OF_THE_RULES = ("conditions", "actions")


class _Ids(Collection[str]):
    """A pack's folder is listed only when those before it lack the id that is asked for."""

    def __init__(self, library: "Library", kind: str) -> None:
        self._library, self._kind = library, kind
        self._brewed = library.homebrew.get(kind, EMPTY)

    def __contains__(self, id_: Any) -> bool:
        return id_ in self._brewed or self._library.pack_of(self._kind, id_) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    @functools.cached_property
    def _all(self) -> list[str]:
        packed = sorted(id_ for pack in self._library.listed for id_ in pack.files(self._kind))
        return list(dict.fromkeys((*packed, *self._brewed)))


@functools.cache
def library_of(packs: tuple[Pack, ...]) -> "Library":
    """Fights with the same packs read each file once."""
    return Library(packs)


@functools.lru_cache(maxsize=256)
def _document(path: Path) -> Document:
    return Document(path.read_bytes(), str(path))


@functools.cache
def _of_the_rules(pack: Pack) -> frozenset[str]:
    folders = tuple(f"{pack.folder('features') / each}{os.sep}" for each in _OF_THE_RULES)
    files = pack.files("features").items()
    return frozenset(id_ for id_, path in files if path.startswith(folders))


class Library:
    def __init__(self, packs: tuple[Pack, ...], homebrew: Data = EMPTY) -> None:
        self.packs = packs
        self.edition = next(filter(None, (pack.edition for pack in packs)), "")
        self.listed = tuple(pack for pack in packs if pack.edition <= self.edition)
        """A later edition's entries are found by their ids, and are not listed among its own."""
        self.homebrew = homebrew
        self.text_folders = (KERNEL_TEXTS, TEXTS, *(pack.texts for pack in self.listed[::-1]))
        self.later_texts = tuple(pack.texts for pack in packs if pack not in self.listed)
        """For what only a later edition has."""
        self.names = ContentNames(self)
        self._ids: dict[str, Collection[str]] = {}
        self._homes: dict[tuple[str, str], Pack] = {}
        self._entries: dict[tuple[str, str], Any] = {}
        self._editions: dict[str, Library] = {"": self, self.edition: self}

    def having(self, homebrew: Data) -> "Library":
        """The same packs, with this homebrew and no other."""
        return Library(self.packs, homebrew) if homebrew else library_of(self.packs)

    @property
    def editions(self) -> list[str]:
        return sorted(pack.edition for pack in self.packs if pack.edition)

    def in_edition(self, edition: str) -> "Library":
        """The same content as that edition finds it: its own, then the earlier, the later last."""
        if edition not in self._editions:
            if edition not in self.editions:
                raise BadInput(f"{edition} is no edition: expected {' or '.join(self.editions)}")
            dated = sorted((p for p in self.packs if p.edition), key=lambda pack: pack.edition)
            packs = [pack for pack in self.packs if not pack.edition]
            first = min(map(self.packs.index, dated))
            packs[first:first] = [pack for pack in dated[::-1] if pack.edition <= edition]
            packs += [pack for pack in dated if pack.edition > edition]
            self._editions[edition] = library_of(tuple(packs)).having(self.homebrew)
        return self._editions[edition]

    def later_edition(self, kind: str, id_: str) -> str:
        """That of an entry which only a later edition has, and which is written in its terms."""
        pack = None if id_ in self.homebrew.get(kind, ()) else self.pack_of(kind, id_)
        return pack.edition if pack and pack.edition > self.edition else ""

    @property
    def packed(self) -> "Library":
        """Without its homebrew."""
        return library_of(self.packs)

    def ids(self, kind: str) -> Collection[str]:
        if kind not in self._ids:
            self._ids[kind] = _Ids(self, kind)
        return self._ids[kind]

    def pack_of(self, kind: str, id_: str) -> Pack | None:
        if found := self._homes.get((kind, id_)):
            return found
        for pack in self.packs:
            if id_ in pack.files(kind):
                return self._homes.setdefault((kind, id_), pack)
        return None

    def path_of(self, kind: str, id_: str) -> Path:
        return self._pack(kind, id_).path_of(kind, id_)

    def get(self, kind: str, id_: str) -> Any:
        """An entry in its format; or, for a module, its class."""
        entry = self._entries.get((kind, id_))
        if entry is None:
            entry = self._entries[kind, id_] = self._read(kind, id_)
        return entry

    def _pack(self, kind: str, id_: str) -> Pack:
        if pack := self.pack_of(kind, id_):
            return pack
        raise BadInput(f"{id_} is not among the {kind} that are installed")

    def _read(self, kind: str, id_: str) -> Any:
        if id_ in self.homebrew.get(kind, ()):
            return read(formats.FORMATS[kind], self.homebrew[kind][id_], self.names)
        if self.homebrew:
            return self.packed.get(kind, id_)
        if later := self.later_edition(kind, id_):
            return self.in_edition(later).get(kind, id_)
        path = self.path_of(kind, id_)
        if path.suffix == ".py":
            return self._pack(kind, id_).class_in(path)
        document = _document(path)
        try:
            return read(formats.FORMATS[kind], self._in_full(kind, id_, document.data), self.names)
        except BadInput as error:
            raise document.placed(error) from None

    def _in_full(self, kind: str, id_: str, data: Any) -> Any:
        """With `amends: 2014`, a file states only the keys that differ from that edition's entry.

        Each replaces the earlier key whole, and `null` takes it away.
        """
        if not isinstance(data, Mapping) or AMENDS not in data:
            return data
        edition = str(data[AMENDS])
        for pack in self.packs[self.packs.index(self._pack(kind, id_)) + 1 :]:
            if pack.edition == edition and pack.files(kind).get(id_, "").endswith(".yaml"):
                path = pack.path_of(kind, id_)
                both = {**_document(path).data, **data, AMENDS: None}
                return {key: value for key, value in both.items() if value is not None}
        raise BadInput(f"the edition {edition} has no data of {id_} to amend", AMENDS)

    def spell(self, id_: str) -> formats.Spell:
        spell: formats.Spell = self.get("spells", id_)
        return spell

    def of_spell(self, id_: str, key: str) -> Any:
        """One key of it. Reading a whole spell imports all that it does, and few are ever cast."""
        pack = None if id_ in self.homebrew.get("spells", ()) else self.pack_of("spells", id_)
        if ("spells", id_) in self._entries or not pack or pack.edition != self.edition:
            return getattr(self.spell(id_), key)
        data = self._in_full("spells", id_, _document(pack.path_of("spells", id_)).data)
        field = attrs.fields_dict(formats.Spell)[key]
        return read(cast(Any, field.type), data[key], self.names) if key in data else field.default

    def is_code(self, feature: str) -> bool:
        brewed = feature in self.homebrew.get("features", ())
        return not brewed and self._pack("features", feature).is_code(feature)

    def is_word(self, feature: str) -> bool:
        """Whether it is a trait of the vocabulary, which is credited to whatever lists it."""
        return feature in VOCABULARY.words

    def is_of_the_rules(self, feature: str) -> bool:
        """Whether it is a condition or comes of a common action, and so is nobody's own."""
        pack = self.pack_of("features", feature)
        return pack is not None and bool(pack.edition) and feature in _of_the_rules(pack)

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
