"""`temp-hp-lapses`: the temporary hit points that its spell gave go when its effect ends."""

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.state import Creature


class TempHpLapses(Feature):
    def ended(self, t: Table, me: Creature, why: str) -> None:
        if me.temp_hp and me.temp_hp_from == self.source:
            t.emit(ev.TempHpSet(me.id, self.source, (), 0))
