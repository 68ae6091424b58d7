"""An attack that a feature allows as a reaction."""

from collections.abc import Iterator
from typing import Any

from turnlog_engine.fifth.formats.glossary import UNARMED
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.situation import Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.economy import reaction_attack
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal


class StrikesBack(Feature):
    """Its offer is answered with an attack, and not with `use`."""


def reaction_attacks(
    t: Table, me: Creature, target: str, source: str, *, ranged: bool = False
) -> Iterator[Choice]:
    """One choice for each of its melee weapons, answered with `{by, attack, with}`.

    With `ranged`, any weapon will do.
    """

    def limits(verb: Any) -> Iterator[Refusal]:
        if (verb.thrown and not ranged) or verb.as_:
            yield refuse("not-available", "one-melee-attack", who=me.id, what=source)

    carried = t.state.book.weapons(t.state, me)
    fitting = [id_ for id_, each in carried.items() if ranged or not each.ranged]
    tag, friendly = f"source:{source}", not t.state[target].hostile(me)
    for weapon in sorted(fitting, key=lambda id_: id_ == UNARMED):
        yield reaction_attack.choice(
            t, me.id, target, weapon, source=source, tag=tag, limits=limits, unlikely=friendly
        )
