"""Having a familiar to deliver one's touch."""

from collections.abc import Iterator

import attrs

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Moment, Run
from turnlog_engine.fifth.rules import aiming, economy, effects
from turnlog_engine.fifth.space import grid
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal

_FURTHEST = 100


class Familiar(Feature):
    """With `using`, a touch spell reaches from the familiar, at the cost of its reaction."""

    optional_for = "cast"
    moments = ("has-cast",)

    def opt_in(self, s: State, me: Creature, subject: Run) -> Iterator[Refusal]:
        familiar = self._familiar(s, me)
        if subject.power.range != "touch" or subject.power.area:
            yield refuse("not-available", "needs-touch", what=subject.source)
        elif familiar is None:
            yield refuse("not-available", "no-familiar-near", who=me.id, most=_FURTHEST)
        else:
            yield from economy.objections(s, familiar, "reaction", self.source)
            for target in (s[who] for who in subject.targets or (me.id,)):
                if not grid.within(s, familiar, target, most := aiming.reach(subject)):
                    gap = grid.distance(s, familiar, target)
                    yield refuse("out-of-range", what=subject.source, distance=gap, most=most)
                elif not grid.in_line(s, familiar, target):
                    yield refuse("total-cover", who=familiar.id)
            subject.power = attrs.evolve(subject.power, remote=True)
            subject.cover = subject.cover or "none"

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        delivers = moment.who == me.id and self.source in moment.subject.using
        if delivers and (familiar := self._familiar(t.state, me)):
            economy.pay(t, familiar.id, "reaction", self.source)

    def _familiar(self, s: State, me: Creature) -> Creature | None:
        bearers = (s[each.on] for each in effects.kin(s, self.effect) if each.on != me.id)
        here = (each for each in bearers if not s.is_(each, "absent"))
        return next((each for each in here if grid.within(s, me, each, _FURTHEST)), None)
