"""The Polearm Master feat."""

from collections.abc import Iterator

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.formats import Weapon
from turnlog_engine.fifth.formats.formula import Amount
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.listening import offers
from turnlog_engine.fifth.hooks.moments import Moved
from turnlog_engine.fifth.hooks.records import Attack, BonusUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.movement import opportunity
from turnlog_engine.kernel.offers import Choice
from turnlog_events.drafts import changed

_TWO_ENDED = ("glaive", "halberd", "quarterstaff", "spear")
_POLEARMS = (*_TWO_ENDED, "pike")


class PolearmMaster(Feature):
    def bonus_uses(self, s: Situation, me: Creature) -> Iterator[BonusUse]:
        used, staves = economy.attacked_with(s, me), _carried(s, me, _TWO_ENDED)
        # That feat's bonus attack, with the blade, is the better one.
        if used and {*used} <= staves.keys() and "great-weapon-master" not in me.marks:
            yield BonusUse(self.source, "attack", tuple(dict.fromkeys(used)))

    def prepare_attack(self, s: Situation, me: Creature, attack: Attack) -> None:
        if f"source:{self.source}" in attack.tags and attack.damage:
            attack.damage[0].amount, attack.damage[0].type = Amount(((1, 4),)), "bludgeoning"

    @offers
    def keep_at_bay(self, t: Table, me: Creature, moment: Moved) -> Iterator[Choice]:
        s, mover = t.state, t.state[moment.creature]
        now = grid.distance(s, me, mover)
        if now is None or "willing" not in moment.tags or not mover.hostile(me):
            return
        before = grid.distance(s, me, changed(mover, at=moment.stride.start)) or 0
        for id_, weapon in _carried(s, me, _POLEARMS).items():
            if now <= weapon.reach < before:
                # Flyby spares only one who leaves a reach, so the way of moving does not matter.
                yield opportunity.attack_choice(t, me, mover, id_, "walk", unlikely=False)


def _carried(s: Situation, me: Creature, kinds: tuple[str, ...]) -> dict[str, Weapon]:
    return {id_: each for id_, each in s.book.weapons(s, me).items() if each.item in kinds}
