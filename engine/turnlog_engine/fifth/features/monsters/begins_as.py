"""Joining the fight in another shape."""

from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.glossary import Id
from turnlog_engine.fifth.rules import actions, powers
from turnlog_engine.fifth.state import Creature
from turnlog_engine.fifth.verbs.use import Use
from turnlog_events.errors import BadInput


@settings
class BeginsAs(Feature):
    """It has changed already, as one of its own actions allows, and paid the use that it takes."""

    shorthand = "form"
    form: Id

    def joined(self, t: Table, me: Creature) -> None:
        s = t.state
        for id_, (power, _) in s.book.actions(s, me).items():
            if any("form" in each for each in power.do) and (power.choices or power.creature):
                run, refusals = actions.plan(s, Use(me.id, id_, choice=self.form))
                if any(actions.hindrances(s, run, refusals)):
                    break
                powers.pay(t, run)
                powers.perform(t, run, power.do, (me.id,))
                return
        raise BadInput(f"{me.id} has no action that would turn it into {self.form} now")
