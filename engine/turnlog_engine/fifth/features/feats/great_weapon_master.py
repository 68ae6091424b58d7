"""The Great Weapon Master feat."""

from collections.abc import Iterator
from typing import ClassVar

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.features.feats._power_attack import PowerAttack
from turnlog_engine.fifth.records import (
    BonusUse,
    Moment,
)
from turnlog_engine.fifth.state import Creature, State


class GreatWeaponMaster(PowerAttack):
    """A critical hit or a kill with a melee weapon, on its turn, opens a bonus-action attack."""

    needs: ClassVar = {"melee", "melee-weapon", "heavy"}
    refusal = "needs-heavy-weapon"
    moments = ("hitting", "dropped")

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        critical = moment.name == "hitting" and moment.who == me.id and "critical" in moment.tags
        felled = moment.name == "dropped" and moment.other == me.id
        earned = (critical or felled) and {"melee-weapon", "own-turn"} <= moment.tags
        if earned and self.source not in me.marks:
            t.emit(ev.Marked(me.id, self.source))

    def bonus_uses(self, s: State, me: Creature) -> Iterator[BonusUse]:
        if self.source in me.marks:
            melee = (id_ for id_, weapon in s.book.weapons(s, me).items() if not weapon.ranged)
            yield BonusUse(self.source, "attack", tuple(melee))
