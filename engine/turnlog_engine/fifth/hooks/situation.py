"""The state of a fight together with the rules in force, which is what a rule is handed."""

import functools
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeAlias, TypeVar

import attrs
from attrs import frozen

from turnlog_engine.fifth.hooks.edition import Rule
from turnlog_engine.fifth.model.state import Creature, Effect, State
from turnlog_engine.kernel import table

if TYPE_CHECKING:
    from turnlog_engine.fifth.formats.library import Library
    from turnlog_engine.fifth.hooks.feature import Feature
    from turnlog_engine.fifth.hooks.rulebook import Rulebook

P = ParamSpec("P")
R = TypeVar("R")
K = TypeVar("K", bound=Rule)


@frozen
class Situation(State):
    """The rulebook travels with the state, and is no part of it: it is not saved or compared."""

    book: "Rulebook" = attrs.field(init=False, default=None, eq=False, repr=False)

    def rule(self, kind: type[K]) -> K:
        """`s.rule(Surprise)`: that rule, as the fight's edition has it."""
        return self.book.edition.rule(kind)

    def library(self, me: Creature) -> "Library":
        """`s.library(me).spell(id_)`: content as its own edition has it."""
        return self.book.of_edition(me.kit.sheet.edition).library

    def edition_of(self, who: str, through: Effect | None = None) -> str:
        """That of what it does, itself or through an effect. Empty if it is the fight's."""
        if through is not None:
            return through.data.edition
        return self.creatures[who].kit.sheet.edition if who in self.creatures else ""

    def hooks(
        self, me: Creature, hook: Callable[Concatenate["Feature", P], R]
    ) -> tuple[Callable[P, R], ...]:
        """`s.hooks(me, Feature.speed)`: that method of each of its features that has one."""
        found: tuple[Callable[P, R], ...] = (me.kit.memo or self.book.index(me.kit)).get(hook, ())
        return found

    def listeners(self, key: Any) -> tuple[tuple[str, Any], ...]:
        """Everyone's methods for a hook, or listeners for a moment's id, in initiative order."""
        found: tuple[tuple[str, Any], ...] | None = self.memo.get(key)
        if found is None:
            indexes = self.memo.get("indexes") or self._indexes()
            found = self.memo[key] = tuple(
                [(who, each) for who, index in indexes if key in index for each in index[key]]
            )
        return found

    def _indexes(self) -> list[tuple[str, dict[Any, Any]]]:
        kits = {who: self.creatures[who].kit for who in (*self.order, *self.creatures)}
        indexes = [(who, kit.memo or self.book.index(kit)) for who, kit in kits.items()]
        self.memo["indexes"] = indexes
        return indexes

    def qualities(self, me: Creature) -> set[str]:
        """All that `is_` holds for."""
        hooks = (me.kit.memo or self.book.index(me.kit))["qualities"]
        return {quality for each in hooks for quality in each(self, me)}

    def is_(self, me: Creature, quality: str) -> bool:
        for each in (me.kit.memo or self.book.index(me.kit))["qualities"]:
            if quality in each(self, me):
                return True
        return False

    @property
    def own_item_names(self) -> Mapping[str, str]:
        """An item of the user's own goes by its name or id, though the game has a word like it."""
        if "own-items" not in self.memo:
            known = self.book.library.ids("items")
            items = (pair for each in self.creatures.values() for pair in each.sheet.items.items())
            own = {id_: item.name or id_ for id_, item in items if item.name or id_ not in known}
            self.memo["own-items"] = own
        found: Mapping[str, str] = self.memo["own-items"]
        return found

    @property
    def lair_names(self) -> Mapping[str, str]:
        """Those that were given to lair actions, by id."""
        if "lair-names" not in self.memo:
            self.memo["lair-names"] = {
                id_: power.name
                for each in self.creatures.values()
                for id_, power in each.sheet.actions.items()
                if power.name and any(when.moment == "lair" for when in power.trigger)
            }
        found: Mapping[str, str] = self.memo["lair-names"]
        return found

    @property
    def carried(self) -> set[str]:
        """The ids of everyone's weapons and items."""
        if "carried" not in self.memo:
            self.memo["carried"] = {
                id_
                for each in self.creatures.values()
                for id_ in (*self.book.weapons(self, each), *each.sheet.items)
            }
        found: set[str] = self.memo["carried"]
        return found

    @property
    def abilities(self) -> set[str]:
        """The ids of everyone's features, actions and effects."""
        if "abilities" not in self.memo:
            self.memo["abilities"] = {
                id_
                for each in self.creatures.values()
                for id_ in (*self.book.actions(self, each), *self.book.sources(each.kit))
            }
        found: set[str] = self.memo["abilities"]
        return found


Table: TypeAlias = table.Table[Situation]


def once_a_state(rule: Callable[[Situation, Creature], R]) -> Callable[[Situation, Creature], R]:
    """Keeps what a rule says of a creature until anything changes. Nobody may alter the answer."""

    @functools.wraps(rule)
    def remembered(s: Situation, me: Creature) -> R:
        last: tuple[Creature, object, object, int, R] | None = s.memo.get((rule, me.id))
        if last:
            of, creatures, turn, clock, found = last
            if of is me and creatures is s.creatures and turn is s.turn and clock == s.clock:
                return found
        found = rule(s, me)
        s.memo[rule, me.id] = me, s.creatures, s.turn, s.clock, found
        return found

    return remembered
