"""The state of a 5e fight. All of it is immutable, and versions of it share their parts."""

from collections.abc import Mapping
from typing import Any, ClassVar

import attrs
from attrs import frozen

from turnlog_engine.fifth.formats.glossary import INCAPACITATING, UNAWARE
from turnlog_engine.fifth.model.board import Board, Cell, Zone
from turnlog_engine.fifth.model.effect_state import EffectState
from turnlog_engine.fifth.model.rows import Rows
from turnlog_engine.fifth.model.sheet import GONE, Remembering, Sheet, memo
from turnlog_events.data import EMPTY, Data, FrozenDict
from turnlog_events.records import Record

UNDERGROUND = "underground"
"""The effect that one has who has burrowed."""
RIDING = "riding"
"""The effect that a rider has. Its maker is the mount."""
SQUEEZING = "squeezing"
HAZARD = "hazard"
"""The side of the stand-in that makes a hazard's zone. It is there as one who is gone is."""
_NONE = frozenset[str]()
_INCAPACITATED = frozenset(["incapacitated"])


@frozen(eq=False, repr=False)
class Expiry(Record):
    """The first `edge` of `who`'s turn at which the clock has reached `clock`; or a rest."""

    edge: str
    who: str = ""
    clock: int = 0


@frozen(eq=False, repr=False)
class Effect(Remembering):
    """Something that lasts on a creature. A bare condition is one, named for the condition."""

    name: str
    on: str
    by: str = ""
    id: int = 0
    """Unique among the effects on its bearer."""
    conditions: tuple[str, ...] = ()
    traits: tuple[str | Data, ...] = ()
    expires: Expiry | None = None
    held: bool = False
    """Whether it ends with the concentration of `by`."""
    level: int | None = None
    """For a spell's effect, the level that the spell was cast at."""
    values: FrozenDict[str, int] = EMPTY
    """What names such as `dc` and `mod` meant when it was made."""
    data: EffectState = EffectState()
    zone: Zone | None = None
    memo: dict[Any, Any] = memo()

    @property
    def magical(self) -> bool:
        return self.level is not None or self.data.magical

    def is_active(self, *, suppressed: bool) -> bool:
        """Whether it works now, on a bearer for whom magic fails or does not."""
        fails = suppressed and self.magical and not (self.zone or self.data.true_form)
        return not fails and not self.data.idle_form


def _derived() -> Any:
    return attrs.field(init=False, eq=False, repr=False)


@frozen(eq=False, repr=False)
class Kit(Remembering):
    """What gives a creature its features. It changes seldom, so they are indexed here."""

    sheet: Sheet
    effects: tuple[Effect, ...] = ()
    memo: dict[Any, Any] = memo()
    suppressed: bool = _derived()
    """Whether magic fails where it is."""
    active: tuple[Effect, ...] = _derived()
    """Its effects, less any spells on it that are suppressed."""
    conditions: frozenset[str] = _derived()
    """With those implied."""
    span: int = _derived()
    """A rider has its mount's space, and one who squeezes has less than its own."""
    fills_one_square: bool = _derived()
    mount: str = _derived()
    buried: bool = _derived()
    ruined: frozenset[str] = _derived()
    """The items of its sheet that are no more."""
    side: str = _derived()
    """That which it fights for: its own, or that of one whom it is made to serve."""

    def __attrs_post_init__(self) -> None:
        """The rules ask for these at every turn, and a field is the quickest to read."""
        sheet, effects, keep = self.sheet, self.effects, object.__setattr__
        suppressed, span, mount, buried, side, ruined = False, 0, "", False, "", _NONE
        for effect in effects:
            mount = mount or (effect.by if effect.name == RIDING else "")
            buried = buried or effect.name == UNDERGROUND
            if data := effect.data:
                suppressed = suppressed or data.suppresses
                span, side = data.span or span, side or data.serves
                ruined = ruined | {data.ruined} if data.ruined else ruined
        active = effects and tuple([e for e in effects if e.is_active(suppressed=suppressed)])
        imposed = _NONE.union(*[effect.conditions for effect in active]) if active else _NONE
        keep(self, "suppressed", suppressed)
        keep(self, "active", active)
        keep(self, "conditions", imposed | _INCAPACITATED if imposed & INCAPACITATING else imposed)
        keep(self, "span", span or sheet.span)
        keep(self, "fills_one_square", self.span == 1 and not sheet.thing)
        keep(self, "mount", mount)
        keep(self, "buried", buried)
        keep(self, "ruined", ruined)
        keep(self, "side", side or sheet.side)


@frozen(eq=False, repr=False)
class Lurking(Record):
    """Of one who came into the fight hidden, until all of the other sides have noticed it."""

    stealth: int = 0
    """The total that it came with."""
    noticed_by: tuple[str, ...] = ()
    """Those who have found it at any time, and so know that it exists."""


@frozen(eq=False, repr=False)
class Creature(Record):
    secret_fields: ClassVar = (
        "hp", "max_hp", "temp_hp", "successes", "failures", "ac", "reaction", "status_since",
    )  # fmt: skip
    id: str
    kit: Kit
    hp: int = 0
    max_hp: int = 0
    temp_hp: int = 0
    status: str = "up"
    successes: int = 0
    failures: int = 0
    ac: int = 0
    ac_bases: tuple[int, ...] = ()
    speeds: FrozenDict[str, int] = EMPTY
    at: Cell | None = None
    height: int = 0
    facing: str | None = None
    initiative: int | None = None
    reaction: bool = True
    concentration: str | None = None
    used: FrozenDict[str, int] = EMPTY
    """How much is spent of each slot level, hit die and other resource."""
    unseen: FrozenDict[str, int | None] = EMPTY
    """Those that it does not see: with their Stealth if hidden from it, with None if located."""
    marks: tuple[str, ...] = ()
    """What it has done or suffered since its last turn ended."""
    status_since: int = 0
    """The clock when its status was last set."""
    temp_hp_from: str = ""
    lurking: Lurking | None = None
    """Set while someone has yet to notice that it came. Never set in a viewer's stream."""

    @property
    def sheet(self) -> Sheet:
        return self.kit.sheet

    @property
    def secret(self) -> bool:
        """Whether this is a viewer's picture of it, in which its numbers are not known."""
        return self.kit.sheet.secret

    @property
    def effects(self) -> tuple[Effect, ...]:
        return self.kit.effects

    @property
    def conditions(self) -> frozenset[str]:
        return self.kit.conditions

    @property
    def dead(self) -> bool:
        return self.status == "dead"

    @property
    def bloodied(self) -> bool:
        return 2 * self.hp <= self.max_hp

    @property
    def gone(self) -> bool:
        """Whether it has left the fight, in which areas that it made remain."""
        return self.kit.sheet.thing == GONE

    @property
    def is_hazard(self) -> bool:
        return self.kit.sheet.side == HAZARD and self.gone

    @property
    def incapacitated(self) -> bool:
        return self.status != "up" or "incapacitated" in self.kit.conditions

    @property
    def aware(self) -> bool:
        return self.status == "up" and not self.kit.conditions & UNAWARE

    @property
    def exhaustion(self) -> int:
        return sum(effect.conditions.count("exhaustion") for effect in self.kit.effects)

    def effect(self, name: str) -> Effect | None:
        for effect in self.kit.effects:
            if effect.name == name:
                return effect
        return None

    def sees(self, other: "Creature") -> bool:
        return other.id not in self.unseen

    def knows(self, other: str) -> str:
        if other not in self.unseen:
            return "seen"
        return "located" if self.unseen[other] is None else "unknown"

    def hostile(self, other: "Creature") -> bool:
        return self.kit.side != other.kit.side


@frozen(eq=False, repr=False)
class Spending(Record):
    """Part of a turn: an `action`, a `bonus`, a `reaction`, a further `attack`, a `once`-a-turn.

    `lost` marks the point at which it dropped to 0, and lost what was left of a begun action.
    """

    who: str
    what: str
    on: str
    with_: str = ""
    source: str = ""
    """What granted it, for an action beyond the first or a bonus action."""


@frozen(eq=False, repr=False)
class Cast(Record):
    who: str
    spell: str
    level: int
    """The spell's own level, so 0 for a cantrip."""
    time: str


@frozen(eq=False, repr=False)
class Turn(Record):
    who: str | None = None
    spent: tuple[Spending, ...] = ()
    casts: tuple[Cast, ...] = ()
    moved: int = 0
    diagonals: int = 0
    trail: tuple[tuple[Cell | None, int], ...] = ()
    """Each move of its own: the square that it left, and the feet that it spent."""
    over: bool = False
    """Whether it has ended, and no other has begun."""
    ridden: int = 0
    """The feet of movement that the mount has spent, of one who controls a mount."""
    run: int = 0
    """The feet just covered on foot, which are the run-up to a jump."""

    def count(self, who: str, what: str, on: str | None = None) -> int:
        return sum([e.who == who and e.what == what and on in (None, e.on) for e in self.spent])


@frozen(eq=False, repr=False)
class Memory(Record):
    """What a creature has come to know of a map with fog."""

    squares: Rows = EMPTY
    met: tuple[str, ...] = ()
    """Those of other sides that it knows to be there."""


@frozen(eq=False, repr=False)
class State(Remembering):
    creatures: FrozenDict[str, Creature] = EMPTY
    order: tuple[str, ...] = ()
    round: int = 0
    clock: int = 0
    """Rounds since the fight began, those of rests included."""
    turn: Turn = Turn()
    board: Board = Board()
    departed: FrozenDict[str, str] = attrs.field(default=EMPTY, eq=False)
    """The side of each that has left. It only keeps ids apart, and a viewer's state lacks it."""
    learned: Data = EMPTY
    """In a viewer's state, all the homebrew that its book has."""
    preparing: bool = False
    """Whether the GM is still setting the fight up, so that no turn has been played."""
    lair_round: int = 0
    """The last round in which lair actions had their chance."""
    explored: FrozenDict[str, Memory] = EMPTY
    """Each creature's. A viewer's state has none: its map is what it has explored."""
    memo: dict[Any, Any] = memo()
    """Shared by the states that have the same kits, order and board."""

    def __getitem__(self, who: str) -> Creature:
        return self.creatures[who]

    def living(self) -> list[Creature]:
        return [e for e in self.creatures.values() if e.status != "dead" and not e.kit.sheet.thing]

    def things(self) -> list[Creature]:
        return [e for e in self.creatures.values() if e.kit.sheet.thing and not e.gone]

    @property
    def present(self) -> dict[str, Creature]:
        """All but those who are gone."""
        return {who: each for who, each in self.creatures.items() if not each.gone}

    @property
    def gone(self) -> frozenset[str]:
        found: frozenset[str] | None = self.memo.get("gone")
        if found is None:
            found = frozenset([who for who, each in self.creatures.items() if each.gone])
            self.memo["gone"] = found
        return found

    def held_by(self, who: str) -> list[Effect]:
        """The effects that end with its concentration."""
        return [effect for effect in self.effects if effect.held and effect.by == who]

    @property
    def effects(self) -> tuple[Effect, ...]:
        """Everyone's."""
        found: tuple[Effect, ...] | None = self.memo.get("effects")
        if found is None:
            found = tuple([e for each in self.creatures.values() for e in each.kit.effects])
            self.memo["effects"] = found
        return found

    @property
    def zones(self) -> tuple[Effect, ...]:
        """The effects that cover ground."""
        found: tuple[Effect, ...] | None = self.memo.get("zones")
        if found is None:
            found = self.memo["zones"] = tuple([effect for effect in self.effects if effect.zone])
        return found

    @property
    def hazards(self) -> dict[str, Effect]:
        """The zone of each hazard and trap that the GM has placed."""
        return {each.on: each for each in self.zones if self[each.on].is_hazard}

    @property
    def saddles(self) -> Mapping[str, Effect]:
        """Each mount that is ridden, with its rider's effect."""
        found: Mapping[str, Effect] | None = self.memo.get(RIDING)
        if found is None:
            found = self.memo[RIDING] = {
                e.by: e for e in self.effects if e.name == RIDING and e.by in self.creatures
            }
        return found

    def controller(self, who: str) -> str:
        """On whose turn it acts: a controlled mount on its rider's, anyone else on its own."""
        saddle = self.saddles.get(who)
        return saddle.on if saddle and not saddle.data.independent else who

    def steed(self, who: str | None) -> str | None:
        """The mount that it controls."""
        mount = self.creatures[who].kit.mount if who and who in self.creatures else ""
        return mount if mount and self.controller(mount) == who else None

    def with_steed(self, who: str) -> tuple[Creature, ...]:
        """Those who act on its turn."""
        me = self.creatures[who]
        steed = me.kit.mount and self.steed(who)
        return (me, self.creatures[steed]) if steed else (me,)

    def has_turn(self, who: str) -> bool:
        return self.turn.who == who or self.turn.who == self.controller(who)

    @property
    def shown_names(self) -> Mapping[str, str]:
        if "names" not in self.memo:
            self.memo["names"] = {who: each.sheet.name for who, each in self.present.items()}
        found: Mapping[str, str] = self.memo["names"]
        return found
