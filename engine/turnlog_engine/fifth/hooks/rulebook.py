"""The rules in force in one fight: its edition, its house rules, its content and its features."""

import functools
from collections.abc import Iterable, Iterator
from typing import Any, cast

import attrs

from turnlog_engine.fifth.formats import FeatureData, HouseRules, Item, Power, Weapon
from turnlog_engine.fifth.formats.library import Library
from turnlog_engine.fifth.formats.names import CheckedNames
from turnlog_engine.fifth.hooks.edition import Edition, Rule
from turnlog_engine.fifth.hooks.feature import HOOKS, Feature
from turnlog_engine.fifth.hooks.records import Attack
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.sheet import GONE, Known, Sheet
from turnlog_engine.fifth.model.state import Creature, Effect, Kit
from turnlog_events.data import Data
from turnlog_events.errors import BadInput
from turnlog_events.shapes import read

_DEEPEST = 12
_MOST_REMEMBERED = 1_000


@functools.cache
def _overridden(cls: type) -> list[tuple[str, Any]]:
    return [(name, hook) for name, hook in HOOKS.items() if getattr(cls, name) is not hook]


def _entries(feature: Feature) -> list[tuple[Any, Any]]:
    hooks = _overridden(cast(type, type(feature)))
    return [
        ("features", feature),
        *[(hook, getattr(feature, name)) for name, hook in hooks],
        *[(listener.moment, listener) for listener in feature.listeners()],
    ]


class SheetFeatures(Rule):
    """Makes features of what is data: a sheet's equipment and spells, its actions, its items."""

    def innate(self, sheet: Sheet, library: Library) -> Iterator[Feature]:
        raise NotImplementedError

    def of_data(self, source: str, data: FeatureData) -> Feature:
        raise NotImplementedError

    def of_item(self, id_: str, item: Item) -> Feature:
        raise NotImplementedError

    def of_spell(self, id_: str, library: Library) -> Feature:
        """What one would have by knowing just this spell."""
        raise NotImplementedError


class Rulebook:
    def __init__(self, edition: Edition, options: HouseRules, library: Library) -> None:
        self.edition = edition
        self.options = options
        self.library = library
        self._from_data = edition.rule(SheetFeatures)
        self._others: dict[Data, Rulebook] = {}
        self._lists: dict[int, tuple[object, tuple[Any, ...]]] = {}
        self._host = self
        self._editions = {"": self, library.edition: self}

    def __getstate__(self) -> dict[str, Any]:
        """In a copy, the identities that `_lists` goes by would be those of other lists."""
        return vars(self) | {"_lists": {}}

    def having(self, homebrew: Data) -> "Rulebook":
        """The same rules, with this homebrew and no other."""
        if homebrew == self.library.homebrew:
            return self
        if homebrew not in self._others:
            self._others[homebrew] = self.reading(self.library.having(homebrew))
        return self._others[homebrew]

    def reading(self, library: Library) -> "Rulebook":
        """The same rules, with another library."""
        return Rulebook(self.edition, self.options, library)

    def of_edition(self, edition: str) -> "Rulebook":
        """The fight's rules, with the content of one who comes from that edition."""
        if edition not in self._editions:
            book = self._editions[edition] = self.reading(self._host.library.in_edition(edition))
            book._host, book._editions = self._host, self._editions
        return self._editions[edition]

    def index(self, kit: Kit) -> dict[Any, Any]:
        """A kit's methods by hook, and its listeners by the id of their moment."""
        if kit.memo:
            return kit.memo
        idle = kit.ruined | {*kit.sheet.items, "armor"} if kit.suppressed else kit.ruined
        index = {"features": (), **self._part_of_index(kit.sheet, idle)}
        for effect in kit.active:
            for key, found in self._part_of_index(effect, idle).items():
                index[key] = index.get(key, ()) + found
        kit.memo.update(index, qualities=index.get(Feature.qualities, ()))
        return kit.memo

    def _part_of_index(self, owner: Sheet | Effect, idle: frozenset[str]) -> dict[Any, Any]:
        """It is kept with its owner, which mostly outlasts the kit."""
        part: dict[Any, Any] | None = owner.memo.get(idle)
        if part is None:
            part = {}
            for feature in self.features(owner):
                for key, entry in _entries(feature) if feature.source not in idle else ():
                    part[key] = (*part.get(key, ()), entry)
            owner.memo[idle] = part
        return part

    def features(self, owner: Sheet | Effect) -> list[Feature]:
        if "features" not in owner.memo:
            if isinstance(owner, Sheet):
                found = list(self.of_edition(owner.edition)._of_sheet(owner))
            else:
                traits = self.of_edition(owner.data.edition).expand(owner.traits, owner.name)
                found = [*self.expand(owner.conditions), *traits]
                for feature in found:
                    feature.effect = owner
            owner.memo["features"] = found
        features: list[Feature] = owner.memo["features"]
        return features

    def sources(self, kit: Kit) -> set[str]:
        """The ids of its features, and the names of its effects and conditions."""
        own = {feature.source for feature in self.index(kit)["features"]}
        return own | kit.conditions | {effect.name for effect in kit.effects}

    def actions(self, s: Situation, me: Creature) -> dict[str, tuple[Power, Effect | None]]:
        """What it can `use`, each with the effect that grants it, if one does."""
        lent = {
            id_: (power, hook.__self__.effect if hook.__self__.tied else None)
            for who, hook in s.listeners(Feature.lends)
            for id_, power in hook(s, s[who])
        }
        return lent | {
            id_: (power, hook.__self__.effect)  # type: ignore[attr-defined]
            for hook in s.hooks(me, Feature.actions)
            for id_, power in hook(s, me)
        }

    def spells(self, s: Situation, me: Creature) -> dict[str, Known]:
        granted = {k: v for hook in s.hooks(me, Feature.spells) for k, v in hook(s, me)}
        return granted | me.sheet.spells if granted else me.sheet.spells

    def weapons(self, s: Situation, me: Creature) -> dict[str, Weapon]:
        own: dict[str, Weapon] = me.kit.sheet.weapons
        for hook in s.hooks(me, Feature.weapons):
            own = own | dict(hook(s, me))
        return own

    def traits(self, traits: tuple[str | Data, ...], source: str) -> list[Feature]:
        """`expand`, remembered."""
        compiled = self.library.compiled
        if (traits, source) not in compiled:
            compiled[traits, source] = list(self.expand(traits, source))
        found: list[Feature] = compiled[traits, source]
        return found

    def weapon_traits(self, s: Situation, attack: Attack) -> list[Feature]:
        """The features of the weapon itself."""
        if not attack.weapon.traits:
            return []
        return self.of_edition(s.edition_of(attack.who)).traits(attack.weapon.traits, attack.with_)

    def operation(self, data: Data) -> Any:
        found = self.library.compiled.get(data)
        if found is None:
            found = self.library.compiled[data] = CheckedNames(self.library).operation(data)
        return found

    def operations(self, do: tuple[Data, ...]) -> tuple[Any, ...]:
        """`operation`, for a whole list. That is known by its identity, as it is slow to hash."""
        found = self._lists.get(id(do))
        if found is None:
            if len(self._lists) > _MOST_REMEMBERED:
                self._lists = {}
            found = self._lists[id(do)] = do, tuple(map(self.operation, do))
        return found[1]

    def expand(
        self, traits: Iterable[str | Data], source: str = "", depth: int = 0
    ) -> Iterator[Feature]:
        """The features that these traits stand for. Words of the vocabulary credit `source`."""
        if depth > _DEEPEST:
            raise BadInput(f"the feature {source} contains itself")
        for trait in traits:
            if not trait:
                raise BadInput("a feature has no id")
            id_, given = (trait, None) if isinstance(trait, str) else next(iter(trait.items()))
            if (book := self._book_of(id_)) is not self:
                yield from book.expand((trait,), source, depth)
                continue
            entry = self.library.get("features", id_)
            if isinstance(entry, FeatureData):
                yield self._from_data.of_data(id_, entry)
                yield from self.expand(entry.traits, id_, depth + 1)
                continue
            cls: type[Feature] = entry
            feature = read(cls, given, self.library.names) if attrs.has(entry) else cls()
            feature.source = source if source and self.library.is_word(id_) else id_
            yield feature

    def _book_of(self, feature: str) -> "Rulebook":
        """Conditions and common actions are the fight's, whoever brings them about."""
        host = self._host
        if self is not host and host.library.is_of_the_rules(feature):
            return host.of_edition(host.library.later_edition("features", feature))
        later = self.library.later_edition("features", feature)
        return self.of_edition(later) if later else self

    def _of_sheet(self, sheet: Sheet) -> Iterator[Feature]:
        if sheet.secret or sheet.thing == GONE:
            return
        yield from self._from_data.innate(sheet, self.library)
        if sheet.actions:
            yield self._from_data.of_data("", FeatureData(actions=sheet.actions))
        yield from self.expand(sheet.features)
        for id_, data in sheet.traits.items():
            yield self._from_data.of_data(id_, data)
            yield from self.expand(data.traits, id_)
        yield from self.expand(sheet.armor.traits if sheet.armor else (), "armor")
        for id_, item in sheet.items.items():
            yield self._from_data.of_item(id_, item)
            for feature in self.expand(item.traits, id_):
                # So it fails with the item in antimagic, and is as much of a secret.
                feature.source = id_
                yield feature
