"""One attack for one reaction, as an opportunity attack and a feature's counterblow both are."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from turnlog_engine.fifth.hooks.situation import Table
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.kernel.offers import Choice
from turnlog_events.base import Refusal


def choice(
    t: Table,
    who: str,
    target: str,
    weapon: str,
    *,
    source: str,
    tag: str,
    limits: Callable[[Any], Iterable[Refusal]],
    unlikely: bool,
) -> Choice:
    """The attack has the `tag`, and `limits` gives what its source has against an answer."""

    def objections(verb: Any) -> Iterator[Refusal]:
        yield from economy.objections(t.state, t.state[who], "reaction", source)
        yield from verb.hindrances(t.state, tag)
        yield from limits(verb)

    def take(verb: Any) -> None:
        economy.pay(t, who, "reaction", source, weapon)
        verb.act(t, tag)

    return Choice(source, {"attack": target, "with": weapon}, take, objections, unlikely=unlikely)
