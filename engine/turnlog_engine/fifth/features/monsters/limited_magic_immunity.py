"""Limited Magic Immunity."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.records import Roll, Taking
from turnlog_engine.fifth.state import Creature, Effect, State

_HIGHEST = 6


class LimitedMagicImmunity(Feature):
    """Foes' spells of level 6 or lower don't affect it. It has advantage against other magic."""

    def immune_to(self, s: State, me: Creature, effect: Effect) -> Iterator[str]:
        caster = s.creatures.get(effect.by)
        if caster and caster.hostile(me) and effect.level is not None and effect.level <= _HIGHEST:
            yield effect.name

    def defences(self, s: State, me: Creature, taking: Taking) -> None:
        run = taking.damage.run
        if run and any(self.immune_to(s, me, Effect(run.source, me.id, run.who, level=run.level))):
            taking.immunities |= {part.type: self.source for part in taking.damage.parts}

    def d20(self, s: State, me: Creature, roll: Roll) -> None:
        if {"save", "magical"} <= roll.tags:
            roll.advantage.append(self.source)
