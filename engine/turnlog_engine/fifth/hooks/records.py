"""What is being worked out: the records that the rules hand to hooks, which change them."""

import functools
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import attrs

from turnlog_engine.fifth.formats import Power, Weapon
from turnlog_engine.fifth.formats.formula import Amount
from turnlog_engine.fifth.hooks.listening import Moment
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.state import Effect
from turnlog_engine.kernel.ruleset import Reason, reason
from turnlog_events.base import Refusal, Term, flat_term, total


def selects(selectors: Iterable[str], tags: set[str]) -> bool:
    """Whether any selector fits: all of its tags are there, and none of its `not-` tags."""
    for selector in selectors:
        wanted, unwanted = _tags_of(selector)
        if wanted <= tags and unwanted.isdisjoint(tags):
            return True
    return False


@functools.lru_cache(maxsize=4096)
def _tags_of(selector: str) -> tuple[frozenset[str], frozenset[str]]:
    words = set(selector.split()) - {"any"}
    denied = {word for word in words if word.startswith("not-")}
    return frozenset(words - denied), frozenset(word.removeprefix("not-") for word in denied)


@attrs.define(eq=False, repr=False)
class Traced:
    skipped: list[Reason] = attrs.field(factory=list, kw_only=True)

    def skip(self, source: str, why: str, **facts: Any) -> None:
        """Note, for explanations, that `source` did not apply. The text is `why.WHY`."""
        self.skipped.append(reason(f"why.{why}", source, source=source, **facts))


@attrs.define(eq=False, repr=False)
class Sum(Traced):
    """Bonuses. The same spell or feature counts once, at its strongest."""

    terms: list[Term] = attrs.field(factory=list, kw_only=True)

    def add(self, source: str, value: int) -> None:
        for term in self.terms:
            if term.source == source:
                if abs(value) > abs(term.value):
                    self.terms[self.terms.index(term)] = Term(source, value)
                self.skip(source, "no-stacking")
                return
        if value:
            self.terms.append(flat_term(source, value))


@attrs.define(eq=False, repr=False)
class ArmorClass(Sum):
    bases: list[list[Term]] = attrs.Factory(list)
    """Each formula as its terms, the first of which names it."""
    least: Term | None = None


@attrs.define(eq=False, repr=False)
class Speeds(Sum):
    """Bonuses are added to every mode, then the factors applied."""

    modes: dict[str, int] = attrs.Factory(dict)
    factors: dict[str, tuple[int, int]] = attrs.Factory(dict)
    sources: list[str] = attrs.Factory(list)
    only: dict[str, str] = attrs.Factory(dict)
    """For a source that changes just one mode, that mode."""
    flies_by_magic: bool = False


@attrs.define(eq=False, repr=False)
class MaxHp(Sum):
    halved_by: str = ""


@attrs.define(eq=False, repr=False)
class Roll(Sum):
    """An attack roll, an ability check or a saving throw."""

    who: str
    kind: str
    what: str
    source: str
    tags: set[str]
    against: str = ""
    dc: int | None = None
    dice: dict[str, Amount] = attrs.Factory(dict)
    advantage: list[str] = attrs.Factory(list)
    disadvantage: list[str] = attrs.Factory(list)
    no_advantage: str = ""
    auto: tuple[bool, str] | None = None
    """Success or failure whatever the die shows, and its source."""
    uses_up: list[Effect] = attrs.Factory(list)
    attack: "Attack | None" = None
    use: "PowerUse | None" = None
    faces: tuple[int, ...] = ()
    replaced: tuple[int, ...] = ()
    """The faces that were rolled again."""
    natural: int = 0
    cover_from: str = ""
    foretold: int = 0
    """What its d20s show without being rolled."""

    @property
    def edge(self) -> int:
        """1 with advantage, -1 with disadvantage. Any number of each cancel."""
        return bool(self.advantage and not self.no_advantage) - bool(self.disadvantage)

    @property
    def total(self) -> int:
        return self.natural + total(self.terms)

    @property
    def succeeded(self) -> bool:
        return self.auto[0] if self.auto else self.dc is None or self.total >= self.dc


@attrs.define(eq=False, repr=False)
class Part:
    """Some dice and modifiers of one type and source. Rolling it fills `terms`."""

    type: str
    source: str
    amount: Amount
    of_weapon: bool = False
    best_of: int = 1
    critical_dice: int = 0
    """How many of its dice a critical hit adds, beyond doubling."""
    terms: list[Term] = attrs.Factory(list)


@attrs.define(eq=False, repr=False)
class Damage(Traced):
    """One portion, before it meets anyone's defences. Healing is rolled as one too."""

    by: str
    source: str
    tags: set[str]
    parts: list[Part]
    target: str = ""
    critical: bool = False
    maximized: bool = False
    knocks_out: bool = False
    irresistible: bool = False
    """Whether it passes resistance and immunity."""
    lethal: bool = True
    """Whether it can take the last hit point."""
    pierces: dict[str, str] = attrs.Factory(dict)
    """For a type of damage, what lets it pass resistance."""
    uses_up: list[Effect] = attrs.Factory(list)
    attack: "Attack | None" = None
    use: "PowerUse | None" = None

    def add(self, source: str, amount: Amount, type_: str | None = None) -> None:
        """Extra damage, by default of the type of the first part."""
        self.add_all(source, [(amount, type_)])

    def add_all(self, source: str, extras: Iterable[tuple[Amount, str | None]]) -> None:
        """A source adds to each type just once, so two castings of a spell do not stack."""
        if self.parts:
            had = {part.type for part in self.parts[1:] if part.source == source}
            typed = (Part(type_ or self.parts[0].type, source, amount) for amount, type_ in extras)
            self.parts.extend([part for part in typed if part.type not in had])


@attrs.define(eq=False, repr=False)
class Injury(Traced):
    """One creature taking one portion."""

    who: str
    damage: Damage
    halved_by: str = ""
    """The save that halves it, type by type."""
    reductions: list[tuple[str, int | None]] = attrs.Factory(list)
    """Taken off the whole before resistance: a source with a number, or with None for half."""
    resistances: dict[str, str] = attrs.Factory(dict)
    """For a type of damage, what resists it. So too the next two."""
    immunities: dict[str, str] = attrs.Factory(dict)
    vulnerabilities: dict[str, str] = attrs.Factory(dict)
    total: int = 0
    by_type: dict[str, int] = attrs.Factory(dict)
    excess: int = 0
    """What was left over when its hit points reached 0."""
    outright: bool = False
    """Whether that is enough to kill it."""

    @property
    def tags(self) -> set[str]:
        types = {part.type for part in self.damage.parts}
        return self.damage.tags | types | ({"outright"} if self.outright else set())


@attrs.define(eq=False, repr=False)
class Attack(Traced):
    who: str
    target: str
    with_: str
    weapon: Weapon
    tags: set[str]
    """`melee` or `ranged`, `weapon` or `spell`, and whatever else is so of it."""
    ability: str = ""
    damage: list[Part] = attrs.Factory(list)
    apart: list[Part] = attrs.Factory(list)
    """Damage that a hit deals as portions of their own."""
    using: tuple[str, ...] = ()
    spends: dict[str, int] = attrs.Factory(dict)
    called: str | None = None
    """Advantage or disadvantage from the GM."""
    bonus: int | None = None
    """A printed attack bonus, in place of ability and proficiency."""
    cover: str | None = None
    square: Cell | None = None
    from_space: str = ""
    """Another, from whose space its reach, its range and the target's cover are judged."""
    ignores: dict[str, str] = attrs.Factory(dict)
    """What lifts a hindrance, such as `cover`, `long-range`, `unseen-target` or `off-hand`."""
    critical_on: Term = Term("natural-20", 20)
    critical_by: str = ""
    """What makes any hit a critical one."""
    blunted_by: str = ""
    """What makes a critical hit an ordinary one."""
    foiled_by: str = ""
    """What makes it miss whatever was rolled."""
    lost: bool = False
    """Whether it is given up before the die is rolled."""
    landed_by: str = ""
    """What turns its miss into a hit."""
    afterwards: list[Callable[[], None]] = attrs.Factory(list)
    """What is done once a hit's damage has been dealt."""
    defence: list[Term] = attrs.Factory(list)
    knocks_out: bool = False
    use: "PowerUse | None" = None
    cover_from: str = ""
    outcome: str = ""
    dealt: int = 0


@attrs.define(eq=False, repr=False)
class PowerUse:
    """One use of a spell, an action or a rider, as its operations see it."""

    who: str
    source: str
    power: Power
    tags: set[str] = attrs.Factory(set)
    values: dict[str, int] = attrs.Factory(dict)
    """What `slot`, `above`, `dc`, `attack`, `dealt` and `amount` are."""
    ability: str = ""
    time: str = ""
    spends: dict[str, int] = attrs.Factory(dict)
    level: int | None = None
    """For a spell, the level that it is cast at."""
    targets: tuple[str, ...] | None = None
    more_targets: int = 0
    point: Cell | None = None
    squares: tuple[Cell, ...] = ()
    weapon: str | None = None
    two_handed: bool = False
    knocks_out: bool = False
    attack_using: tuple[str, ...] = ()
    """What was declared with `using` for its weapon attacks, and not for itself."""
    choice: str | None = None
    amount: int | None = None
    """As declared, if it was."""
    refusals: list[Refusal] = attrs.Factory(list)
    """What its user's features have against it."""
    prying: Refusal | None = None
    """Why a player may not declare it so: what it came to would tell a secret."""
    notes: list[str] = attrs.Factory(list)
    """What features have done in it so far, for those that apply only so often."""
    using: tuple[str, ...] = ()
    item: str = ""
    called: str | None = None
    cover: str | None = None
    noticeable: bool = True
    """Whether others can tell that it is being cast."""
    chose: bool = False
    """Whether its `choice` was declared, and is not the default."""
    written_choice: str | None = None
    """The step's `choice`, for a feature that gives one to a power that has none."""
    countered: bool = False
    delayed: bool = False
    """Whether the spell takes effect only with its caster's next action."""
    diverted: dict[str, str | None] = attrs.Factory(dict)
    """Targets that have turned it aside: to another, or to nobody."""
    foiled: dict[str, str] = attrs.Factory(dict)
    """Targets that a player could not know to be unfit, each with the rule that makes it so."""
    moment: Moment | None = None
    attack: Attack | None = None
    """The attack whose hit this follows."""
    effect: Effect | None = None
    """The effect whose trait this comes from."""
    path: tuple[Cell, ...] = ()
    """The ends and bends of a wall, as declared."""
    walls: tuple[tuple[Cell, Cell], ...] = ()
    sparing: tuple[str, ...] | None = None


@attrs.define(eq=False, repr=False)
class Leap(Sum):
    """How many feet a long jump clears. Bonuses are for one with a run-up."""

    running: int
    standing: int
    factors: dict[str, int] = attrs.Factory(dict)


class Stride(NamedTuple):
    """One square of movement, or one jump."""

    tags: set[str]
    feet: int = 0
    """How far it has come over the ground: nothing, for a jump."""
    start: Cell | None = None


class Hindrance(NamedTuple):
    """What a zone does to one creature's movement."""

    zone: Effect
    extra: int = 0
    """Further feet that each foot in it costs."""
    toward: bool = False
    """Whether that is only on the way toward its maker."""
    bars: tuple[str, ...] = ()
    teleport: str | None = None

    def stops(self, was_in: bool, is_in: bool) -> bool:
        return was_in != is_in and ("entering" if is_in else "leaving") in self.bars


class Intent(NamedTuple):
    """What a creature means to do, for features that forbid things.

    `what` is `action`, `bonus`, `reaction`, `free`, `move`, `cast`, `attack`, `harm` or `aid`.
    """

    what: str
    on: str = ""
    target: str = ""
    use: PowerUse | None = None
    attack: "Attack | None" = None


class BonusUse(NamedTuple):
    """Leave to take `action` as a bonus action. For `attack`, with one of `weapons`."""

    name: str
    action: str
    weapons: tuple[str, ...] = ()
    paid: bool = False
    """Whether it is part of a bonus action that has been spent already."""
    thrown: bool = False
    """Whether the weapon may be thrown."""


class ExtraAction(NamedTuple):
    """A further action, perhaps only for some things, and with fewer attacks."""

    source: str
    only: tuple[str, ...] = ()
    attacks: int | None = None
    but: tuple[str, ...] = ()


class Resource(NamedTuple):
    id: str
    most: int
    per: str
    recharge: int = 0
