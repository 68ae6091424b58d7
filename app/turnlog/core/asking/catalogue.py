"""What a question needs to know of the content: the kind of each id, and who has a feature."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from turnlog.core.playing.setup import ruleset_for
from turnlog_engine.fifth.formats import Power, glossary
from turnlog_engine.fifth.formats.library import Library
from turnlog_engine.fifth.formats.packs import VOCABULARY
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.listening import marks
from turnlog_engine.fifth.rules.attacks.striking_back import StrikesBack

_KINDS = {
    "classes": "class", "races": "race", "weapons": "weapon", "armor": "armor", "spells": "spell",
    "features": "feature", "monsters": "monster", "items": "item",
}  # fmt: skip
_LISTS = {
    "condition": (*glossary.CONDITIONS, "surprised"),
    "ability": glossary.ABILITIES,
    "skill": (*glossary.SKILLS, *glossary.TOOLS),
    "damage-type": glossary.DAMAGE_TYPES,
    "size": glossary.SIZES,
    "creature-type": ("undead", "fiend", "beast", "construct", "humanoid", "fey", "celestial"),
    "weapon": (glossary.UNARMED,),
}
_OF_CHARACTERS = ("classes", "feats", "styles", "races", "backgrounds")
_STRIKES = {"attack", "weapon_attack", "damage", "save", "darts"}
_SUBCLASS_LEVEL = 3


class Owner(NamedTuple):
    """How a character comes by a class's feature."""

    class_: str
    level: int
    listed: str = ""
    """What its sheet has to list for that: the feature itself, a subclass, or nothing."""


class Catalogue:
    def __init__(self, edition: str | None) -> None:
        self.ruleset = ruleset_for({"edition": edition})
        self.edition = self.ruleset.edition
        self.library: Library = self.ruleset.initial().book.library
        self.owners = functools.cache(self._owners)

    def kinds(self, id_: str) -> list[str]:
        """Of two entries with one id, that of the nearer edition comes first."""
        library = self.library
        packs = {kind: library.pack_of(folder, id_) for folder, kind in _KINDS.items()}
        found = {kind: library.packs.index(pack) for kind, pack in packs.items() if pack}
        if "feature" in found and (packs["feature"] is VOCABULARY or library.is_of_the_rules(id_)):
            del found["feature"]
        if "feature" in found and self._folders(id_)[0] == "spells":
            del found["feature"]
        listed = [kind for kind, ids in _LISTS.items() if id_ in ids]
        return [*listed, *sorted(found, key=found.__getitem__)]

    def is_obscure(self, id_: str) -> bool:
        """Whether anything else that has its name is more likely to be meant."""
        kinds = self.kinds(id_)
        return kinds[:1] == ["item"] or (kinds == ["feature"] and self.nature(id_) == "trait")

    def is_spell(self, id_: str) -> bool:
        return next((e for e in self.kinds(id_) if e in ("spell", "feature")), "") == "spell"

    def nature(self, id_: str) -> str:
        """How a spell or a feature is declared.

        A `step` of its own; an `option` of an attack or a spell; an `answer` to an offer; a
        `bonus` attack or action that it opens; or not at all, as a `trait`.
        """
        if self.is_spell(id_):
            return "answer" if self.library.spell(id_).trigger else "step"
        if "feature" not in self.kinds(id_):
            return "step"
        feature = self.library.get("features", id_)
        if not self.library.is_code(id_):
            if feature.levels:
                return "trait"
            if not feature.actions:
                parts = (each for each in _ids(feature.traits) if "feature" in self.kinds(each))
                natures = {self.nature(each) for each in parts if each != id_} - {"trait"}
                natures |= {"bonus" for each in _ids(feature.traits) if self._opens_bonus(each)}
                return natures.pop() if len(natures) == 1 else "trait"
            return "answer" if all(each.trigger for each in feature.actions.values()) else "step"
        if self.strikes_back(id_):
            return "answer"
        if feature.optional_for:
            return "option"
        if feature.actions is not Feature.actions:
            return "answer" if getattr(self.power(id_), "trigger", None) else "step"
        if self._opens_bonus(id_):
            return "bonus"
        return "answer" if any(mark.offers for mark in marks(feature)) else "trait"

    def strikes_back(self, id_: str) -> bool:
        """Whether it is an attack that is made as a reaction, as a Riposte is."""
        is_code = "feature" in self.kinds(id_) and self.library.is_code(id_)
        return is_code and issubclass(self.library.get("features", id_), StrikesBack)

    def is_held(self, id_: str) -> bool:
        """Whether it is a spell that takes concentration."""
        return self.is_spell(id_) and self.library.spell(id_).concentration

    def _opens_bonus(self, id_: str) -> bool:
        hook = getattr(self.library.get("features", id_), "bonus_uses", Feature.bonus_uses)
        return hook is not Feature.bonus_uses

    def power(self, id_: str) -> Power | None:
        if self.is_spell(id_):
            return self.library.spell(id_)
        if "feature" not in self.kinds(id_):
            return None
        feature = self.library.get("features", id_)
        found = getattr(feature, "power", None) if self.library.is_code(id_) else None
        found = found if self.library.is_code(id_) else feature.actions.get(id_)
        return found if isinstance(found, Power) else None

    def option_of(self, id_: str) -> str:
        """`attack` or `cast`."""
        return str(getattr(self.library.get("features", id_), "optional_for", None) or "attack")

    def strikes(self, spell: str) -> bool:
        """Whether it attacks, deals damage or forces a save as it is cast."""
        found = self.library.spell(spell)
        nested = [] if found.duration else [e for step in found.do for e in _steps_in(step)]
        return found.remote or any(_STRIKES & step.keys() for step in (*found.do, *nested))

    def harms(self, spell: str) -> bool:
        """Whether it is one to cast on a foe."""
        book, steps = self.ruleset.initial().book, self.library.spell(spell).do
        return self.strikes(spell) or any(book.operation(each).harmful for each in steps)

    def lasts(self, spell: str) -> bool:
        return self.library.spell(spell).duration is not None

    def class_(self, id_: str) -> Any:
        return self.library.get("classes", id_)

    def is_subclass(self, feature: str) -> bool:
        is_data = not self.library.is_code(feature)
        return is_data and bool(self.library.get("features", feature).levels)

    def is_of_characters(self, feature: str) -> bool:
        return self._folders(feature)[0] in _OF_CHARACTERS

    def races_with(self, feature: str) -> Iterator[str]:
        if self._folders(feature)[0] == "races":
            for race in self.library.ids("races"):
                if feature.encode() in self.library.path_of("races", race).read_bytes():
                    yield race

    def _folders(self, feature: str) -> tuple[str, ...]:
        pack = self.library.pack_of("features", feature)
        assert pack
        return pack.path_of("features", feature).relative_to(pack.folder("features")).parts

    def _owners(self, feature: str) -> list[Owner]:
        """Empty for what belongs to no class, as a feat."""
        if "feature" not in self.kinds(feature):
            return []
        top, *rest = self._folders(feature)
        if top != "classes":
            return []
        every = self.library.ids("classes")
        classes = [rest[0]] if rest[0] in every else sorted(every, key=lambda e: e != "fighter")
        found = [
            Owner(class_, level)
            for class_ in classes
            if (level := _level_in(self.class_(class_).features, feature))
        ]
        if found or len(classes) > 1:
            return found
        if self.is_subclass(feature):
            return [Owner(classes[0], min(self.library.get("features", feature).levels), feature)]
        chosen = Owner(classes[0], _SUBCLASS_LEVEL, feature)
        return [next(self._in_subclasses(classes[0], feature), chosen)]

    def _in_subclasses(self, class_: str, feature: str) -> Iterator[Owner]:
        for id_ in self.library.ids("features"):
            path = self.library.path_of("features", id_)
            near = path.parent.name == class_ and path.suffix == ".yaml"
            # Few files name the feature, and searching their text is far quicker than parsing it.
            if near and feature.encode() in path.read_bytes():
                data = self.library.get("features", id_)
                if level := _level_in(data.levels, feature):
                    yield Owner(class_, level, id_)
                elif id_ != feature and feature in _ids(data.traits):
                    yield from self._in_subclasses(class_, id_)


def _steps_in(step: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    lists = (each for each in step.values() if isinstance(each, tuple))
    return (inner for each in lists for inner in each if isinstance(inner, Mapping))


def _ids(traits: tuple[Any, ...]) -> Iterator[str]:
    return (each if isinstance(each, str) else next(iter(each)) for each in traits)


def _level_in(table: Mapping[int, tuple[Any, ...]], feature: str) -> int:
    return min((level for level, traits in table.items() if feature in _ids(traits)), default=0)


@functools.cache
def catalogue_of(edition: str | None) -> Catalogue:
    return Catalogue(edition)
