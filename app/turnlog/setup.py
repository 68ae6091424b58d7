"""The top of a scenario: which game, under what house rules, with whom."""

from collections.abc import Mapping
from typing import Annotated, Any

from turnlog.version import __version__
from turnlog_engine.kernel.ruleset import find_ruleset, ruleset_name
from turnlog_engine.kernel.steps import SETUP, as_map
from turnlog_events.base import stamp
from turnlog_events.core import Created
from turnlog_events.data import EMPTY, Data
from turnlog_events.errors import BadInput
from turnlog_events.names import unknown
from turnlog_events.records import frozen
from turnlog_events.shapes import Between, fields_of, read, write

DEFAULT_RULES = "5e"


@frozen
class Head:
    title: str = ""
    rules: str = DEFAULT_RULES
    seed: Annotated[str, Between(1, 200)] | None = None
    options: Data = EMPTY
    homebrew: Data = EMPTY


_HEAD_KEYS = [field.key for field in fields_of(Head)]


def read_setup(
    written: Mapping[str, Any], default_seed: str | None = None, other_keys: tuple[str, ...] = ()
) -> tuple[Created, dict[str, Any]]:
    """The first event of a log, and the step that sets the fight up."""
    keys = as_map(written, "a set-up")
    head = read(Head, {key: keys.pop(key) for key in _HEAD_KEYS if key in keys})
    rules = _within("rules", ruleset_name, head.rules)
    ruleset = find_ruleset(rules)
    options = write(_within("options", read, ruleset.options_type, head.options))
    homebrew = _within("homebrew", ruleset.check_homebrew, head.homebrew)
    step = {"dice": keys.pop("dice", None), SETUP: keys}
    known = [field.key for field in fields_of(ruleset.setup_verb)]  # type: ignore[arg-type]
    for key in keys:
        if key not in known:
            raise unknown(key, [*_HEAD_KEYS, *known, "dice", *other_keys], "key").inside(key)
    seed = head.seed or default_seed
    return stamp(Created(rules, __version__, head.title, seed, options, homebrew), 1, 0), step


def _within(key: str, function: Any, *arguments: Any) -> Any:
    try:
        return function(*arguments)
    except BadInput as error:
        raise error.inside(key) from None
