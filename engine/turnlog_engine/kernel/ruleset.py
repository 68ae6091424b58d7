"""What a game brings to the kernel, and how the kernel finds it."""

import abc
import functools
import pkgutil
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, NamedTuple, TypeVar

from attrs import frozen

from turnlog_engine import BUILT_IN
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.plans import Plan
from turnlog_engine.kernel.verbs import read_verb
from turnlog_engine.kernel.words import KERNEL_TEXTS, Words, ids_by_name
from turnlog_events.base import Event, Refusal
from turnlog_events.codec import Codec
from turnlog_events.core import Created
from turnlog_events.data import EMPTY, Data, FrozenDict
from turnlog_events.drafts import quickly_made
from turnlog_events.errors import BadInput
from turnlog_events.names import AS_WRITTEN, Names, slug
from turnlog_events.shapes import Between, Ref, read, write

if TYPE_CHECKING:
    from turnlog_engine.kernel.table import Table
    from turnlog_engine.kernel.tactics import Tactics

S = TypeVar("S")
Who = Annotated[str, Ref("combatant")]
NewId = Annotated[str, Between(1, 80), Ref("new-id")]
GM = "gm"
_RULESETS = "turnlog.rulesets"
RESERVED_IDS = (GM, "turn", "round", "phase")


def refuse(rule: str, reason: str = "", /, *, final: bool = False, **facts: Any) -> Refusal:
    """A refusal whose message is `refusal.RULE`, or `refusal.REASON` where the rule has several."""
    return Refusal(rule, reason or rule, FrozenDict(facts), final)


class Verb(Generic[S]):
    """A declaration: a frozen attrs class whose fields are the keys of a step."""

    __slots__ = ()
    gm_only: ClassVar[bool] = False
    gm_keys: ClassVar[tuple[str, ...]] = ()
    """Keys that are the GM's call, and not a player's to set."""
    aims: ClassVar[tuple[str, ...]] = ()
    """Keys that say where or how it is done, and have no part in its plan's `unable`."""

    def plan(self, state: S) -> "Plan[Table[S]]":
        """A verb whose judging and performing share some work makes a plan of its own."""
        return Plan(list(self.objections(state)), self.perform)

    def objections(self, state: S) -> Iterable[Refusal]:
        """Every rule in the way. The only place that refuses, so a refusal spends nothing."""
        return ()

    def inner(self, state: S) -> Iterable["Verb[S]"]:
        """The steps that it holds, such as a readied one, which a player must be allowed too."""
        return ()

    def perform(self, table: "Table[S]") -> None:
        raise NotImplementedError


class Candidate(NamedTuple):
    """A declaration that a combatant has, with the values to try for its other keys."""

    step: Mapping[str, Any]
    choices: Mapping[str, Sequence[Any]] = EMPTY
    alike: tuple[str, ...] = ()
    """Keys whose values are known to be all legal or all not, so that one try tells."""


class Entry(NamedTuple):
    """A piece of content."""

    kind: str
    id: str
    automated: str
    """`full`, `part`, `none`, or `no-part` for what does nothing in a fight."""
    reminders: tuple[str, ...]
    """What it leaves to the GM."""
    data: Data
    """As homebrew would write it."""


@quickly_made
@frozen
class Reason:
    """A node of an explanation: the message `key` with its `facts`, under a rule if it has one."""

    key: str
    facts: Data = EMPTY
    rule: str = ""
    children: tuple["Reason", ...] = ()


def reason(key: str, rule: str = "", /, *children: Reason, **facts: Any) -> Reason:
    return Reason(key, FrozenDict(facts), rule, children)


@frozen
class NoOptions:
    """For a game without house rules."""


class Ruleset(abc.ABC, Generic[S]):
    """One game, as set up for one encounter. `S` is its immutable state, an attrs class."""

    state_type: ClassVar[type]
    options_type: ClassVar[type] = NoOptions
    setup_verb: ClassVar[type[Verb[Any]]]
    """Its fields are the scenario's top-level keys that are the game's own."""
    verbs: ClassVar[Mapping[str, type[Verb[Any]]]]
    reducers: ClassVar[Mapping[type[Event], Callable[[Any, Any], Any] | None]]
    """Every event type of the game, with its reducer, or None if it changes nothing."""
    guards: ClassVar[Mapping[type[Event], Callable[[Any, Any], str | None]]] = {}
    """For an event type, what invariant such an event would break in a state, if any."""
    spoken_verbs: ClassVar[Mapping[str, str]] = {"shoot": "attack"}
    """Words of a short line that say more than their verb does, each with that verb."""
    refusal_order: ClassVar[Sequence[str]] = ()
    outcomes: ClassVar[tuple[str, ...]] = ()
    view_fields: ClassVar[Mapping[str, Any]]
    """The fields of a combatant's view, each with the shape of an expectation of it."""
    columns: ClassVar[tuple[str, ...]]
    """The fields that `show` puts in its table."""
    texts: ClassVar[Path]
    stage_type: ClassVar[type | None] = None
    """Its kind of `Drawing`, for a page to show more than names, hit points and turns."""
    desk_type: ClassVar[type | None] = None
    """Its kind of `Desk`, for the page to show stat blocks."""
    changed_by: ClassVar[Mapping[str, tuple[type[Event], ...]]] = {}
    """For some fields of the view, all events that can change them. Others are then passed over."""
    told_in_context: ClassVar[tuple[type[Event], ...]] = ()
    """Events whose line depends on what was so before them."""
    turn_ends: ClassVar[tuple[type[Event], ...]] = ()
    """Events after which a turn may be taken in secret, so that viewers are told no cause."""
    homebrew_formats: ClassVar[Mapping[str, type]] = {}
    """Each kind of content that users may write, with its shape."""
    editions: ClassVar[tuple[str, ...]] = ()
    """For a game that has several. The first is the default."""
    plug_in_group: ClassVar[str] = ""
    """The entry-point group of the packages that may add content to it."""

    def __init__(self, created: Created) -> None:
        self.created = created

    @property
    def edition(self) -> str:
        """Empty in a game that has no editions."""
        return self.created.edition or next(iter(self.editions), "")

    @property
    def tactics(self) -> "Tactics[S]":
        """How the autopilot plays it."""
        raise BadInput(
            f"the game {self.created.rules} has no autopilot, so its fights cannot be simulated"
            " and each step has to be declared"
        )

    def adapted(self, step: Data, was: str) -> tuple[Data, Sequence[Reason]]:
        """A step from a fight of the edition `was` as this one takes it, and what was changed."""
        return step, ()

    def entries_behind(self, state: S, events: Iterable[Event]) -> Iterable[tuple[str, Any]]:
        """The content that the events draw on, by id, for comparing with another edition's."""
        return ()

    def check_homebrew(self, homebrew: Mapping[str, Any]) -> Data:
        """Users' own content, in the form that the log keeps."""
        if homebrew:
            raise BadInput("this game takes no homebrew")
        return EMPTY

    def spell_out(self, keys: Mapping[str, Any], homebrew: Data) -> tuple[dict[str, Any], Data]:
        """A set-up's own keys and its homebrew, once content that is written in place is moved."""
        return dict(keys), homebrew

    def content(self, wanted: Callable[[str], bool] | None = None) -> Iterable[Entry]:
        """What a set-up may name, built in or in the fight's homebrew.

        With `wanted`, only the ids that it accepts are read, among them those that are never
        listed by themselves, such as a condition.
        """
        return ()

    def summary(self, entry: Entry, words: Words) -> str:
        """What the engine does with a piece of content, where no rule's statement says it."""
        return ""

    @classmethod
    def text_folders(cls) -> tuple[Path, ...]:
        return KERNEL_TEXTS, cls.texts

    @abc.abstractmethod
    def initial(self) -> S:
        """The state before the set-up."""

    @abc.abstractmethod
    def round(self, state: S) -> int: ...

    @abc.abstractmethod
    def combatants(self, state: S) -> Mapping[str, str]:
        """Each id with its shown name."""

    @abc.abstractmethod
    def view(self, state: S) -> dict[str, Any]:
        """As JSON: `round`, where in the round the fight is, and `combatants` by id."""

    @abc.abstractmethod
    def hit_points(self, state: S) -> Mapping[str, tuple[int, int, int]]:
        """Current, maximum and temporary, of each combatant whose hit points the state holds."""

    @abc.abstractmethod
    def budgets(self, state: S) -> Mapping[str, Mapping[str, int]]:
        """For each combatant whose turn it is, what it has left to spend."""

    @abc.abstractmethod
    def candidates(self, state: S, who: str) -> Iterator[Candidate]:
        """The declarations that a combatant has, whether or not it may use them now."""

    @abc.abstractmethod
    def outcome(self, events: Sequence[Event]) -> str | None:
        """Which of `outcomes` a declaration's events came to, if any."""

    @abc.abstractmethod
    def tell(self, event: Event, words: Words) -> str | None:
        """One of the game's events as a line of the story; None for bookkeeping."""

    def tell_briefly(self, event: Event, words: Words) -> str | None:
        """The same line without its arithmetic."""
        return self.tell(event, words)

    def sequel(self, earlier: Event, event: Event, words: Words) -> str | None:
        """In a brief story, what an event adds to an earlier one's line in place of its own."""
        return None

    def refined(self, state: S, word: str, step: dict[str, Any]) -> dict[str, Any]:
        """A step that a line began with one of `spoken_verbs`, with all that the word implies."""
        return step

    def approach(self, state: S, who: str, other: str) -> dict[str, Any] | None:
        """The step by which one goes to stand beside another, in a game that has places."""
        return None

    def candidates_of_kind(self, state: S, who: str, kind: str) -> Iterable[Candidate]:
        """Those with this verb. A game whose candidates are costly has a shorter way."""
        return (each for each in self.candidates(state, who) if kind in {*each.step, *each.choices})

    def candidate_verb(self, keys: Mapping[str, Any], names: Names) -> Verb[S]:
        """A candidate that has been filled in. A game that spells them exactly need not read it."""
        return read_verb(self.verbs, keys, names)

    def offerable(self, state: S, holder: str, choices: list[Choice]) -> list[Choice]:
        """Less those that no answer could name, and that are thus not even refused."""
        return choices

    def unoffered(self, state: S, response: Data) -> Refusal:
        """The `not-offered` of a response whose moment never came."""
        return refuse("not-offered", who=response["by"])

    def conclude(self, table: "Table[S]") -> None:
        """What follows once any of the game's verbs has been performed."""

    def reasons(self, event: Event) -> Iterable[Reason]:
        """The dice, modifiers and rules that one of the game's events records."""
        return ()

    def circumstances(self, state: S, event: Event, causes: Sequence[Event]) -> Iterable[Reason]:
        """What the state after an event, and the events that led to it, add to its reasons."""
        return ()

    def in_context(self, before: S, event: Event) -> Event:
        """One of `told_in_context`, as it is to be told after this state."""
        return event

    def why(self, state: S, who: str, field: str, other: str | None) -> Iterable[Reason]:
        """Today's reading of why a field of a view has its value. `other` keys into a map."""
        return ()

    def grounds(self, refusal: Refusal, who: str, earlier: Event) -> bool:
        """Whether an earlier event is one that brings this refusal on `who`. The latest is named.

        Where none is, a refused step is traced to the event at which its objection began.
        """
        return False

    def has_lapsed(self, state: S, earlier: Event) -> bool:
        """Whether what an earlier event began is over, so that it is the grounds of nothing."""
        return False

    def continues(self, earlier: Event, event: Event) -> bool:
        """Whether the line of an event takes the place of the line before it."""
        return False

    def repeats(self, earlier: Event, event: Event) -> bool:
        """Whether an event is a further part of what the story's last line has told."""
        return False

    def field(self, state: S, who: str, name: str) -> Any:
        """One field of a combatant's view. A game whose views are costly has a shorter way."""
        return self.view(state)["combatants"][who].get(name)

    def commanded(self, state: S, viewers: tuple[str, ...]) -> tuple[str, ...]:
        """The viewers, and whoever else their player plays for now. `mask` must not change it."""
        return viewers

    def mask(self, state: S, viewers: tuple[str, ...]) -> S:
        """The state as these combatants know it. By default a game has no secrets."""
        return state

    def unknown_to(self, state: S, viewers: tuple[str, ...]) -> Collection[str]:
        """Those whose place none of the viewers knows, and whom their player may not name."""
        return ()

    def unnamed(self, data: Data, state: S, viewers: tuple[str, ...]) -> Data:
        """A step, or facts, without the ids of combatants that `mask` leaves out altogether."""
        return data

    def known_choices(
        self, choices: Iterable[Data], state: S, viewers: tuple[str, ...]
    ) -> Iterable[Data]:
        """Those of an offer's choices that tell the viewers of nothing new."""
        return (each for each in choices if self.unnamed(each, state, viewers) == each)

    def players_objections(self, known: S, verb: Verb[S]) -> Iterable[Refusal]:
        """What bars a player's step in the state as it knows it, though the GM's might pass."""
        return ()

    def may_fail(self, verb: Verb[S], refusal: Refusal) -> bool:
        """Whether a player's step that only a secret bars is played out, to fail at its cost.

        Its verb then has to ask the table for its `attempt`. If not, the step is refused.
        """
        return False

    def censor(
        self, event: Event, before: S, after: S, viewers: tuple[str, ...]
    ) -> Iterable[Event]:
        """What viewers learn of a game's event: it folds `mask(before)` to `mask(after)`."""
        return (event,)

    def names(self, state: S) -> "FightNames":
        return FightNames(self.text_folders(), self.combatants(state))

    def read_steps(self, state: S) -> dict[Any, Any]:
        """Where to remember steps that were read. States with the same `names` may share it."""
        return {}

    def carry(self, state: S, described: Mapping[str, Data]) -> dict[str, Data]:
        """From how these combatants were described, how to describe them in the next fight."""
        raise BadInput("this game carries nobody from one fight into another")

    def words(self, state: S, lang: str = "en") -> Words:
        return Words(self.text_folders(), lang, self.combatants(state))

    def save(self, state: S) -> Data:
        saved: Data = write(state)
        return saved

    def restore(self, saved: Data) -> S:
        state: S = read(self.state_type, saved)
        return state


def first_refusal(ruleset: Ruleset[Any], refusals: Iterable[Refusal]) -> Refusal | None:
    order = ruleset.refusal_order
    first, least = None, len(order) + 1
    for refusal in refusals:
        rank = order.index(refusal.rule) if refusal.rule in order else len(order)
        if rank < least:
            first, least = refusal, rank
    return first


def overt(ruleset: Ruleset[Any], verb: Verb[Any], found: Sequence[Refusal]) -> list[Refusal]:
    """Those that refuse a player even so, because the step could not be played out."""
    return [each for each in found if each.final or not ruleset.may_fail(verb, each)]


class FightNames(Names):
    """The combatants of a fight, and the names in its game's catalogues."""

    def __init__(self, folders: tuple[Path, ...], combatants: Mapping[str, str]) -> None:
        self.folders = folders
        self.combatants = combatants

    def newcomers(self, id_: str, description: object) -> Iterable[str]:
        """The ids of those whom one entry of a set-up or a join brings in, before it is read."""
        return (id_,)

    def translations(self, word: str) -> Iterable[str]:
        shown = [id_ for id_, name in self.combatants.items() if slug(name) == word]
        return dict.fromkeys([*shown, *ids_by_name(self.folders).get(word, ())])

    def resolve(self, kind: str, value: Any) -> Any:
        if kind == "combatant":
            return self.choose(value, self.combatants, kind)
        if kind == "roller":
            return self.choose(value, (*self.combatants, GM), kind)
        if kind == "new-id":
            if slug(value) in RESERVED_IDS:
                raise BadInput(f"{value} is a reserved id: call the combatant something else")
            if not value.isprintable():
                raise BadInput("an id cannot have control characters")
        return value


@functools.cache
def _installed() -> Any:
    from importlib.metadata import entry_points  # slow to import

    return entry_points()


def plug_ins(group: str) -> Mapping[str, Any]:
    """The entry points of a group that installed packages give, by name."""
    return {point.name: point for point in sorted(_installed().select(group=group))}


def ruleset_name(written: str) -> str:
    if written in BUILT_IN:
        return written
    return AS_WRITTEN.choose(written, installed_rulesets(), "ruleset")


@functools.cache
def installed_rulesets() -> tuple[str, ...]:
    return tuple(sorted(plug_ins(_RULESETS)))


@functools.cache
def find_ruleset(name: str) -> type[Ruleset[Any]]:
    ruleset: type[Ruleset[Any]] = (
        pkgutil.resolve_name(BUILT_IN[name])
        if name in BUILT_IN
        else plug_ins(_RULESETS)[ruleset_name(name)].load()
    )
    return ruleset


@functools.cache
def codec_for(name: str) -> Codec:
    return Codec(find_ruleset(name).reducers)
