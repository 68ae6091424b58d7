"""Reading a step: its verb, and the dice, responses and overrule that any step may carry."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

import attrs
from attrs import frozen

from turnlog_engine.kernel.dice import Listed, read_listed
from turnlog_engine.kernel.offers import PLAYER
from turnlog_engine.kernel.ruleset import FightNames, Ruleset, Verb, Who
from turnlog_engine.kernel.verbs import exact_verb, find_verb, read_verb
from turnlog_events.data import EMPTY, MAPS, Data, FrozenDict
from turnlog_events.drafts import quickly_made
from turnlog_events.errors import BadInput
from turnlog_events.names import Names, slug, with_more_keys
from turnlog_events.records import Record
from turnlog_events.shapes import Between, Ref, as_key, read, reader, write

MOST_RESPONSES = 200
SETUP = "start"
_MOST_REMEMBERED = 256
_TEXT = frozenset([str])


@frozen(eq=False, repr=False)
class Overrule(Record):
    """The GM's word: the step is allowed whatever the rules say, and may have a set outcome."""

    shorthand: ClassVar[str] = "reason"
    reason: Annotated[str, Between(1, 500)]
    outcome: str | None = None


@frozen(eq=False, repr=False)
class Standing(Verb[Any], Record):
    """A standing order for one kind of offer, for `all` of them, or for being asked for `dice`."""

    by: Annotated[str, Ref("roller")]
    standing: Annotated[str, Ref("offer")]
    order: Literal["always", "never", "ask"]


@frozen(eq=False, repr=False)
class End(Verb[Any], Record):
    gm_only = True
    end: Literal["fight"]


@frozen(eq=False, repr=False)
class Undo(Verb[Any], Record):
    """Take back this many declarations. Refused ones don't count."""

    gm_only = True
    undo: Annotated[int, Between(1, 100_000)]


@frozen(eq=False, repr=False)
class Redo(Verb[Any], Record):
    """Take back this many undos."""

    gm_only = True
    redo: Annotated[int, Between(1, 100_000)]


KERNEL_VERBS: Mapping[str, type[Verb[Any]]] = {
    "standing": Standing,
    "end": End,
    "undo": Undo,
    "redo": Redo,
}
_EXTRAS = ("dice", "responses", "overrule", PLAYER)


@quickly_made
@frozen(eq=False, repr=False)
class Step:
    verb: Verb[Any]
    data: Data
    """The step in its canonical form, as the log keeps it."""
    dice: Listed = EMPTY
    responses: tuple[Data, ...] = ()
    overrule: Overrule | None = None
    player: tuple[str, ...] = ()


def as_map(value: object, what: str) -> dict[str, Any]:
    """A map with its keys in their canonical spelling."""
    if not isinstance(value, MAPS):
        raise BadInput(f"{what} is a map of keys and values")
    keyed: dict[str, Any] = {}
    for written, item in value.items():
        plain = isinstance(written, str) and written.isalpha() and written.islower()
        key = written if plain else as_key(written)
        if key in keyed:
            raise BadInput("this key is given twice", str(written))
        keyed[key] = item
    return keyed


def is_gms(ruleset: Ruleset[Any], keys: Mapping[str, Any]) -> bool:
    """Whether a step's verb is the GM's alone. Its values are not read."""
    own = {key: ruleset.verbs[key] for key in keys if key in ruleset.verbs}
    verbs = own | {key: KERNEL_VERBS[key] for key in keys if key in KERNEL_VERBS}
    return bool(verbs) and find_verb(verbs, keys).gm_only


def read_step(ruleset: Ruleset[Any], state: Any, written: object) -> Step:
    """A step of plain words is read once for as long as those words mean the same."""
    if type(written) is not dict:
        return written if type(written) is Step else _read_step(ruleset, state, written)
    known, words = ruleset.read_steps(state), (*written, *written.values())
    try:
        step: Step | None = known.get(words)
    except TypeError:  # It has a list or a map in it.
        return _read_step(ruleset, state, written)
    if step is None:
        step = _read_step(ruleset, state, written)
        if len(known) < _MOST_REMEMBERED and _TEXT.issuperset(map(type, words)):
            known[words] = step
    return step


def _read_step(ruleset: Ruleset[Any], state: Any, written: object) -> Step:
    keys = as_map(written, "a step")
    extras = {key: value for key in _EXTRAS if (value := keys.pop(key, None)) is not None}
    names = ruleset.names(state)
    verb: Verb[Any]
    if SETUP in keys and not names.combatants:
        setup = as_map(keys[SETUP], "the set-up")
        names = _with_newcomers(names, setup.get("combatants"))
        verb = read(ruleset.setup_verb, setup, names)
        data = FrozenDict({SETUP: write(verb)})
    else:
        if "join" in keys:
            names = _with_newcomers(names, keys["join"])
        kernel = not keys.keys().isdisjoint(KERNEL_VERBS)
        try:
            verb = read_verb(KERNEL_VERBS if kernel else ruleset.verbs, keys, names)
        except BadInput as error:
            verbless = not kernel and keys.keys().isdisjoint(ruleset.verbs)
            raise with_more_keys(error, [*_EXTRAS, *(KERNEL_VERBS if verbless else ())]) from None
        data = write(verb)
    if not extras:
        return Step(verb, data)
    parts = {key: _read_extra(key, value, ruleset, names) for key, value in extras.items()}
    return Step(verb, FrozenDict(data | write(parts)), **parts)


def exact_step(ruleset: Ruleset[Any], keys: Mapping[str, Any], player: tuple[str, ...]) -> Step:
    """For the game's own tactics, whose steps need no checking or looking up."""
    verb = exact_verb(ruleset.verbs, keys)
    return Step(verb, FrozenDict(write(verb) | {PLAYER: player}), player=player)


def read_answer(ruleset: Ruleset[Any], written: object, names: Names) -> Data:
    """An answer to an offer: a step, perhaps with `decline` or `dice`, or one of those alone."""
    keys = as_map(written, "an answer")
    extras: dict[str, Any] = {}
    if read(bool, keys.pop("decline", None) or False):
        extras["decline"] = True
    if (dice := keys.pop("dice", None)) is not None:
        extras["dice"] = _read_extra("dice", dice, ruleset, names)
    if extras and keys.keys() <= {"by"}:
        by = reader(Annotated[str, Ref("roller")])(keys.get("by"), names)
        return FrozenDict({"by": by} | extras)
    if "by" not in keys:
        raise BadInput("an answer needs the key by")
    if (player := keys.pop(PLAYER, None)) is not None:
        extras[PLAYER] = _read_extra(PLAYER, player, ruleset, names)
    try:
        return FrozenDict(write(read_verb(ruleset.verbs, keys, names)) | extras)
    except BadInput as error:
        raise with_more_keys(error, ("decline", "dice")) from None


def _with_newcomers(names: FightNames, described: object) -> FightNames:
    """A step that brings combatants in may also name them, as rollers or in an order."""
    if isinstance(described, Mapping):
        ids = (who for id_, each in described.items() for who in names.newcomers(str(id_), each))
        names.combatants = {who: who for who in ids} | dict(names.combatants)
    return names


def _read_extra(key: str, value: Any, ruleset: Ruleset[Any], names: Names) -> Any:
    try:
        if key == "dice":
            return read_listed(value, names)
        if key == PLAYER:
            return read(tuple[Who, ...], value, names)
        if key == "overrule":
            overrule = read(Overrule, value, names)
            if overrule.outcome is None:
                return overrule
            outcome = names.choose(slug(overrule.outcome), ruleset.outcomes, "outcome")
            return attrs.evolve(overrule, outcome=outcome)
        return _read_responses(value, ruleset, names)
    except BadInput as error:
        raise error.inside(key) from None


def _read_responses(value: Any, ruleset: Ruleset[Any], names: Names) -> tuple[Data, ...]:
    listed = value if isinstance(value, list | tuple) else [value]
    if len(listed) > MOST_RESPONSES:
        raise BadInput(f"a step is limited to {MOST_RESPONSES} responses")
    responses = []
    for index, response in enumerate(listed):
        try:
            responses.append(read_answer(ruleset, response, names))
        except BadInput as error:
            raise error.inside(index) from None
    return tuple(responses)
