"""The Eldritch Spear invocation."""

import attrs

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.state import Creature, State


class EldritchSpear(Feature):
    """Eldritch Blast reaches 300 ft."""

    def prepare_run(self, s: State, me: Creature, run: Run) -> None:
        if run.source == "eldritch-blast":
            run.power = attrs.evolve(run.power, range=300)
