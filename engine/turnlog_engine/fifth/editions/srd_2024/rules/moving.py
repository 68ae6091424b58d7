"""Moving among others, and staying in the air."""

from collections.abc import Sequence

from turnlog_engine.fifth.battlefield.crowding import Crowding
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.body.settling import Settling
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.movement import holds, movement
from turnlog_engine.fifth.rules.rolls import d20
from turnlog_engine.kernel.offers import Choice
from turnlog_events.base import Refusal

_DIVE, _DIVE_DC = "dive", 15


class AlliesMakeWay(Crowding):
    narrows_are_difficult = True

    def lets_by(self, me: Creature, other: Creature) -> bool:
        return not self.slows(me, other) or other.incapacitated

    def slows(self, me: Creature, other: Creature) -> bool:
        return other.hostile(me) and other.sheet.size != "tiny"

    def hauling(self, me: Creature, dragged: Sequence[Creature], cost: int) -> int:
        sheets = (each.sheet for each in dragged)
        return cost + any(e.size != "tiny" and e.bulk > me.sheet.bulk - 2 for e in sheets)


class WhileAble(holds.Flight):
    """It falls if it is incapacitated or prone, or cannot move."""

    def holds_up(self, s: Situation, me: Creature) -> bool:
        return bool(me.speeds["fly"]) and not me.incapacitated and "prone" not in me.conditions

    def splash(self, t: Table, who: str) -> str:
        """For its reaction, it may try to hit the surface head or feet first."""
        rolls = []

        def take(verb: object) -> None:
            economy.pay(t, who, "reaction", _DIVE)
            skill = d20.better(t.state[who], "athletics", "acrobatics")
            rolls.append(d20.make(t, d20.check(t.state, who, skill, _DIVE), _DIVE_DC))

        def objections(verb: object) -> list[Refusal]:
            return economy.objections(t.state, t.state[who], "reaction", _DIVE)

        t.offer(who, "hitting-water", [Choice(_DIVE, {"use": _DIVE}, take, objections)], who=who)
        return _DIVE if any(each.succeeded for each in rolls) else ""


class SettlingAloft(Settling):
    """A flier can fall with its speed unchanged."""

    def take_stock(self, t: Table, who: str, *, everyone: bool = False) -> None:
        super().take_stock(t, who, everyone=everyone)
        me = t.state.creatures.get(who)
        if me and me.incapacitated and "fly" in me.speeds:
            movement.fall_if_unheld(t, who)
