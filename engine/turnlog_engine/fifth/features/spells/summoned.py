"""Being in the fight by another's magic."""

from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.glossary import Id
from turnlog_engine.fifth.rules import roster
from turnlog_engine.fifth.state import Creature


@settings
class Summoned(Feature):
    """It leaves when it drops, or when it no longer bears the effect that brought it."""

    shorthand = "by"
    by: Id

    def aftermath(self, t: Table, me: Creature) -> None:
        if (me.status != "up" or not me.effect(self.by)) and len(t.state.order) > 1:
            roster.leave(t, me.id)
