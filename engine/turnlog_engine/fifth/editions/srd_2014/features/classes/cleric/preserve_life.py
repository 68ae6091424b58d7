"""Preserve Life, of the Life domain."""

from collections.abc import Iterator
from typing import ClassVar

from turnlog_engine.fifth.editions.srd_2014.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Filter, Power
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.records import PowerUse, Resource
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.harm import health
from turnlog_events.base import Term
from turnlog_events.data import FrozenDict, freeze


class PreserveLife(Usable):
    """5 hit points a level, in the order named: to each `amount`, or all that it can take."""

    power = Power(
        range=30,
        targets="100",
        spends=FrozenDict({"channel-divinity": "1"}),
        only=Filter(not_types=("undead", "construct"), status=("up", "dying", "stable")),
    )
    comes_to: ClassVar = {"do": freeze([{"heal": "3 * cleric"}])}

    def resources(self, s: Situation, me: Creature) -> Iterator[Resource]:
        yield Resource("channel-divinity", 1, "short-rest")

    def act(self, t: Table, me: Creature, use: PowerUse) -> None:
        left = 5 * me.sheet.classes.get("cleric", 0)
        for who in use.targets or (me.id,):
            room = t.state[who].max_hp // 2 - t.state[who].hp
            given = min(room, left, left if use.amount is None else use.amount)
            if given > 0:
                health.heal(t, who, self.source, [Term(self.source, given)])
                announce(t, moments.Healed, me.id, who, use)
                left -= given
            else:
                t.emit(ev.Unaffected(who, self.source, "no-share"))
