"""Invoke Duplicity."""

from collections.abc import Iterable, Iterator

import attrs

from turnlog_engine.fifth.battlefield import cover, grid
from turnlog_engine.fifth.editions.srd_2014.features.classes._spell_parts import has_key
from turnlog_engine.fifth.editions.srd_2014.features.classes._usable import Usable, own_use
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.hooks.listening import notices
from turnlog_engine.fifth.hooks.moments import Acted
from turnlog_engine.fifth.hooks.records import PowerUse, Roll
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.magic import aiming, powers
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import FrozenDict, freeze
from turnlog_events.drafts import changed

_MOVE = "move-double"


class InvokeDuplicity(Usable):
    """With Improved Duplicity, more uses in that turn are free. `amount` says which moves."""

    optional_for = "cast"
    power = Power(
        range=30,
        point=True,
        see=True,
        remote=True,
        magical=True,
        concentration=True,
        duration="1 minute",
        spends=FrozenDict({"channel-divinity": "1"}),
        do=freeze([{"zone": [], "unoccupied": True, "stacks": True}]),
    )

    def plan(self, s: Situation, me: Creature, use: PowerUse) -> Iterable[Refusal]:
        doubles, more = self._doubles(me), "improved-duplicity" in me.sheet.features
        if more and 0 < len(doubles) < 4 and economy.has_done(s, me.id, self.source):
            use.time, use.spends, use.effect = "free", {}, doubles[0]
            use.power = attrs.evolve(use.power, concentration=False)
        return ()

    def actions(self, s: Situation, me: Creature) -> Iterator[tuple[str, Power]]:
        yield from super().actions(s, me)
        if count := len(self._doubles(me)):
            yield (
                _MOVE,
                Power(
                    "bonus",
                    range=120,
                    point=True,
                    remote=True,
                    amount_up_to=count,
                    do=freeze([{"move_zone": 30}]),
                ),
            )

    def prepare_use(self, s: Situation, me: Creature, use: PowerUse) -> None:
        super().prepare_use(s, me, use)
        if use.source == _MOVE:
            doubles = self._doubles(me)
            use.effect = doubles[min(use.amount or 1, len(doubles)) - 1]
            use.time = "free" if s.turn.count(me.id, "bonus", _MOVE) else use.time
            if s.turn.count(me.id, "once", f"{_MOVE} {use.effect.id}"):
                use.refusals.append(refuse("once-per-turn", who=me.id, what=_MOVE))

    @notices
    def count(self, t: Table, me: Creature, moment: Acted) -> None:
        use = own_use(me, moment)
        if use and use.effect and use.source == _MOVE:
            economy.pay(t, me.id, "once", f"{_MOVE} {use.effect.id}")

    def opt_in(self, s: Situation, me: Creature, subject: PowerUse) -> Iterator[Refusal]:
        spell, places = subject.power, self._places(me)
        if not places:
            yield refuse("not-available", "no-double", who=me.id)
        elif spell.range == "self" and (not spell.area or has_key(spell.do, "zone")):
            yield refuse("not-available", "unsuited-spell", what=subject.source, source=self.source)
        else:
            theres = [changed(s, creatures=s.creatures.set(me.id, each)) for each in places]
            there = min(theres, key=lambda each: len([*powers.aim_objections(each, subject)]))
            yield from powers.aim_objections(there, subject)
            if spell.range == "self":
                subject.targets, subject.point = aiming.settle(there, subject), None
            elif subject.targets and not spell.area:
                subject.cover = (
                    subject.cover
                    or cover.between(there, there[me.id], s[subject.targets[0]])
                    or "none"
                )
            subject.power = attrs.evolve(spell, range="sight", remote=True)

    def d20(self, s: Situation, me: Creature, roll: Roll) -> None:
        target = s.creatures.get(roll.against) if roll.attack else None
        if (
            target
            and "close" in roll.tags
            and target.aware
            and "blinded" not in target.conditions
            and any(grid.within(s, each, target, 5) for each in self._places(me))
        ):
            roll.advantage.append(self.source)

    def _doubles(self, me: Creature) -> list[Effect]:
        return [each for each in me.kit.active if each.name == self.source]

    def _places(self, me: Creature) -> list[Creature]:
        return [changed(me, at=each.zone.at if each.zone else None) for each in self._doubles(me)]
