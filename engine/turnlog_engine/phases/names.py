"""What the words of a `phases` step may refer to."""

from typing import Any

from turnlog_engine.kernel.offers import DICE
from turnlog_engine.kernel.ruleset import FightNames
from turnlog_engine.phases import stats
from turnlog_events.errors import BadInput

_TALENTS = (stats.DOUBLE_TURN, stats.NEVER_SURPRISED, stats.BACKSTAB, stats.VULNERABLE_SPOT)


class PhasesNames(FightNames):
    def resolve(self, kind: str, value: Any) -> Any:
        match kind:
            case "die":
                return f"d{stats.sides_of(value)}"
            case "damage":
                stats.parse_damage(value)
                return value
            case "talent":
                talent = self.choose(value, _TALENTS, kind)
                if talent == stats.VULNERABLE_SPOT:
                    raise BadInput(f"this talent is for one weapon: write {{{talent}: WEAPON}}")
                return talent
            case "offer":
                return self.choose(value, (*stats.DEFENCES, "all", DICE), kind)
        return super().resolve(kind, value)
