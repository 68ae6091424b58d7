"""The Grappler feat."""

from collections.abc import Iterable

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Filter, Power
from turnlog_engine.fifth.records import Moment, Roll, Run
from turnlog_engine.fifth.rules import effects, grappling
from turnlog_engine.fifth.state import Creature, Effect, State
from turnlog_events.base import Refusal

_PINNED = "pinned"


class Grappler(Usable):
    """Advantage against one that it grapples. Used, it pins: both are restrained."""

    power = Power(range="touch", only=Filter(has_mine=("grappled",)))
    moments = ("acted", "changed")

    def d20(self, s: State, me: Creature, roll: Roll) -> None:
        if roll.attack and roll.against in _held(s, me):
            roll.advantage.append(self.source)

    def plan(self, s: State, me: Creature, run: Run) -> Iterable[Refusal]:
        run.targets = run.targets or tuple(_held(s, me)[:1]) or None
        return ()

    def act(self, t: Table, me: Creature, run: Run) -> None:
        for who in run.targets or ():
            if grappling.wrestle(t, me.id, who, "grapple", run.called):
                effects.begin(t, Effect(_PINNED, who, me.id, conditions=("restrained",)))
                effects.begin(t, Effect(_PINNED, me.id, who, conditions=("restrained",)))

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        super().notice(t, me, moment)
        s = t.state

        def is_loose(effect: Effect) -> bool:
            pair = {effect.on, effect.by}
            if effect.name != _PINNED or me.id not in pair:
                return False
            (other,) = pair - {me.id}
            return other not in _held(s, me) and (
                other not in s.creatures or me.id not in _held(s, s[other])
            )

        effects.end_all(t, is_loose, "escape")


def _held(s: State, me: Creature) -> list[str]:
    return [
        other.id
        for other in s.living()
        if any(each.by == me.id and "grappled" in each.conditions for each in other.effects)
    ]
