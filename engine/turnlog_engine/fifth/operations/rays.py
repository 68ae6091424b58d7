"""`rays: [SAVE, ...]`: each target saves once, and a die picks its ray. One face more is two."""

from typing import Annotated

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.operations.save import Save
from turnlog_engine.fifth.records import Run
from turnlog_events.records import frozen
from turnlog_events.shapes import Between


@frozen(kw_only=True)
class Rays(Operation):
    harmful = True
    rays: Annotated[tuple[Save, ...], Between(1, 99)]

    def apply(self, t: Table, run: Run, who: str) -> None:
        roll = self.rays[0].roll(t, run, who)
        face = self._face(t, run, who)
        struck = [face] if face <= len(self.rays) else []
        while len(struck) < 2 and face > len(self.rays):
            if (again := self._face(t, run, who)) <= len(self.rays):
                struck.append(again)
        for each in struck:
            if who in t.state.creatures and not t.state[who].dead:
                self.rays[each - 1].follow(t, run, {who: roll})

    def _face(self, t: Table, run: Run, who: str) -> int:
        return t.roll(run.who, 1, len(self.rays) + 1, run.source, who)[0]
