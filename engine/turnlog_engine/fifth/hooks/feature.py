"""The hooks. A feature overrides the few that it needs, and is indexed under just those.

Hooks that take the state, `s`, only answer or adjust a record. Those that take the table, `t`,
may also roll and record events. `me` is the creature that has the feature.

To act at a moment, such as a hit, it marks a method with `notices` or `offers`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar, cast, dataclass_transform

import attrs

from turnlog_engine.fifth.formats import Power, Weapon
from turnlog_engine.fifth.formats.library import Library
from turnlog_engine.fifth.hooks.listening import marks
from turnlog_engine.fifth.hooks.records import (
    ArmorClass,
    Attack,
    BonusUse,
    Damage,
    ExtraAction,
    Hindrance,
    Injury,
    Intent,
    Leap,
    MaxHp,
    PowerUse,
    Resource,
    Roll,
    Speeds,
)
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.sheet import Known, Sheet
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import Verb
from turnlog_events.base import Refusal

C = TypeVar("C", bound=type)


@dataclass_transform(kw_only_default=True)
def settings(cls: C) -> C:
    """Makes a feature's annotated fields the keys that content may give it."""
    return attrs.define(
        cls, slots=False, eq=False, repr=False, kw_only=True, on_setattr=attrs.setters.NO_OP
    )


class Feature:
    source: str = ""
    """The id that rolls and explanations credit: its own, or that of what it is a trait of."""
    effect: Effect | None = None
    """The effect that it comes from, if it is not the creature's own."""
    tied: bool = False
    """Whether the actions that it lends work on its effect, and with that effect's DC."""
    pins: ClassVar[bool] = False
    """Whether its effect holds its bearer to another's body, so that a teleport ends it."""
    shorthand: ClassVar[str | None] = None
    """The setting that may be written alone."""
    leaves_to_gm: ClassVar[str | None] = None
    """The reminder that it gives, if there is some part of it that it does not automate."""
    comes_to: ClassVar[dict[str, Any] | None] = None
    """For an action that is done in code, keys of a power that does about the same. The autopilot
    judges it by these. For the trait of an effect, the key `effect` with traits that do."""
    listed_means: ClassVar[str | None] = None
    """Another feature of the same name, which is the one meant where a sheet lists this id."""
    optional_for: ClassVar[str | None] = None
    """`attack` or `cast`, for a feature that is declared with `using`."""
    told_by_map: ClassVar[bool] = False
    """Whether a map shows when it applies, so that it needs `using` only where there is none."""
    changes_reach: ClassVar[bool] = False
    """Whether declaring it changes whom an attack can reach."""

    @property
    def moments(self) -> Iterable[str]:
        """Where content says when it acts: the ids of the moments for its methods that take any."""
        return ()

    @property
    def needs_maker(self) -> bool:
        """Whether its zone ends when its maker goes away, and so when it leaves the fight."""
        return False

    def listeners(self) -> Iterator["Listener"]:
        for mark in marks(cast(type, type(self))):
            for moment in dict.fromkeys(mark.moments or self.moments):
                yield Listener(self, moment, getattr(self, mark.method), mark.offers)

    # What it is

    def outfit(self, sheet: Sheet, library: Library) -> Sheet:
        """Once, as its sheet is made: proficiencies, spells, and hit points that were not given."""
        return sheet

    def alter(self, sheet: Sheet) -> Sheet:
        """Its size and its ability scores, for now."""
        return sheet

    def armor_class(self, s: Situation, me: Creature, ac: ArmorClass) -> None: ...

    def speed(self, s: Situation, me: Creature, speeds: Speeds) -> None: ...

    def leap(self, s: Situation, me: Creature, leap: Leap) -> None: ...

    def minutes_of_breath(self, s: Situation, me: Creature) -> int:
        """How long it can hold its breath, whatever its Constitution."""
        return 0

    def max_hp(self, s: Situation, me: Creature, hp: MaxHp) -> None: ...

    def senses(self, s: Situation, me: Creature, senses: dict[str, int]) -> None: ...

    def eyes(self, s: Situation, me: Creature) -> Iterable[Creature]:
        """Others, or stand-ins, through whom it sees."""
        return ()

    def qualities(self, s: Situation, me: Creature) -> Iterable[str]:
        """Plain facts that the rules ask about. The trait `quality` lists them."""
        return ()

    def immune_to(self, s: Situation, me: Creature, effect: Effect) -> Iterable[str]:
        """Conditions that it cannot get from this effect; or the effect's name, for all of it."""
        return ()

    def confines(self, s: Situation, me: Creature, other: Creature) -> bool:
        """Whether nothing that goes out from it gets to the other."""
        return False

    def aura(self, s: Situation, me: Creature) -> Iterable[Effect]:
        """What creatures have for now, by being where they are."""
        return ()

    def hinders(self, s: Situation, me: Creature, mover: Creature) -> Iterable[Hindrance]:
        """What its zone does to anyone's movement."""
        return ()

    # What it can do

    def actions(self, s: Situation, me: Creature) -> Iterable[tuple[str, Power]]:
        return ()

    def lends(self, s: Situation, me: Creature) -> Iterable[tuple[str, Power]]:
        """Actions that anyone may take, such as waking its bearer."""
        return ()

    def spells(self, s: Situation, me: Creature) -> Iterable[tuple[str, Known]]:
        return ()

    def weapons(self, s: Situation, me: Creature) -> Iterable[tuple[str, Weapon]]:
        return ()

    def resources(self, s: Situation, me: Creature) -> Iterable[Resource]:
        return ()

    def bonus_uses(self, s: Situation, me: Creature) -> Iterable[BonusUse]:
        return ()

    def extra_actions(self, s: Situation, me: Creature) -> Iterable[ExtraAction]:
        return ()

    def attacks_per_action(self, s: Situation, me: Creature) -> int:
        return 1

    def attacks_with(self, s: Situation, me: Creature, weapons: Sequence[str]) -> int:
        """As `attacks_per_action`, for an action whose attacks are made with these."""
        return 1

    def routines(self, s: Situation, me: Creature, routines: list[Mapping[str, int]]) -> None:
        """What its Multiattack may hold."""

    def extra_reactions(self, s: Situation, me: Creature, on: str) -> Iterable[str]:
        """What would let it react so with its reaction spent. A resource of that name pays."""
        return ()

    def bars(self, s: Situation, me: Creature, intent: Intent) -> Iterable[Refusal]:
        return ()

    def bars_path(self, s: Situation, me: Creature, path: Sequence[Cell]) -> Iterable[Refusal]:
        """`path` is one square or more, without the one that it stands on."""
        return ()

    def minds_path(self, s: Situation, me: Creature) -> bool:
        """False while `bars_path` forbids nothing, which spares asking it of every square."""
        return True

    def bars_others(
        self, s: Situation, me: Creature, actor: Creature, intent: Intent
    ) -> Iterable[Refusal]:
        return ()

    def gives_spell(self, spell: str) -> bool:
        """Whether the spell comes from this, so that a step may cast it `from` this."""
        return False

    def out_of_turn(self, s: Situation, me: Creature, verb: Any) -> Verb[Situation] | None:
        """What takes the place of a step of its own that is paid for outside its turn."""
        return None

    def opt_in(self, s: Situation, me: Creature, subject: Any) -> Iterable[Refusal]:
        """Declared with `using`: adjust the `Attack` or the `PowerUse`, or say why it cannot be."""
        return ()

    # Rolls

    def prepare_attack(self, s: Situation, me: Creature, attack: Attack) -> None:
        """Before anything is rolled: its ability, its damage dice, what it ignores."""

    def prepare_use(self, s: Situation, me: Creature, use: PowerUse) -> None:
        """Before a spell or an action of its own is judged."""

    def d20(self, s: Situation, me: Creature, roll: Roll) -> None:
        """Its own attack roll, check or save, before the die."""

    def attacked(self, s: Situation, me: Creature, roll: Roll) -> None:
        """Another's attack roll against it, before the die."""

    def any_d20(self, s: Situation, me: Creature, roll: Roll) -> None:
        """Anyone's roll, before the die. For auras."""

    def damage_roll(self, s: Situation, me: Creature, damage: Damage) -> None:
        """Damage or healing that it deals, before the dice."""

    def defences(self, s: Situation, me: Creature, injury: Injury) -> None: ...

    # What happens

    def next_turns(self, t: Table, me: Creature, coming: list[str]) -> None:
        """Someone's turn has ended, and these are still to act this round."""

    def opportunities(self, t: Table, me: Creature, mover: Creature, mode: str) -> Iterable[Choice]:
        """What it may do in place of an opportunity attack on one who is leaving its reach."""
        return ()

    def joined(self, t: Table, me: Creature) -> None: ...

    def aftermath(self, t: Table, me: Creature) -> None:
        """Nothing is under way: a declaration is done, or a turn is about to end."""

    def rested(self, t: Table, me: Creature, rest: str) -> None: ...

    def emptied(self, t: Table, me: Creature, resource: str) -> None:
        """It has spent the last of something."""

    def began(self, t: Table, me: Creature) -> None:
        """The effect that it comes from has begun."""

    def ended(self, t: Table, me: Creature, why: str) -> None:
        """The effect that it comes from has ended."""


class Listener(NamedTuple):
    """One marked method of a feature, at one of its moments."""

    feature: Feature
    moment: str
    method: Callable[[Table, Creature, Any], Any]
    offers: bool


HOOKS = {
    name: hook
    for name, hook in vars(Feature).items()
    if callable(hook) and name[0] != "_" and hook is not Feature.listeners
}
