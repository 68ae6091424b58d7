"""An action that is different each time that it is used."""

from turnlog_engine.fifth.feature import Feature, settings
from turnlog_engine.fifth.glossary import Id
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.state import Creature, State


@settings
class Escalates(Feature):
    """Its choices are taken in their order, until its uses come back."""

    shorthand = "action"
    action: Id

    def prepare_run(self, s: State, me: Creature, run: Run) -> None:
        if run.source == self.action and (choices := run.power.choices):
            run.choice = choices[min(me.used.get(self.action, 0), len(choices) - 1)]
