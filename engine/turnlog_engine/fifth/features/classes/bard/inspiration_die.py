"""The die that Bardic Inspiration gives."""

from collections.abc import Iterator

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.records import Moment, Roll
from turnlog_engine.fifth.rules import d20, effects
from turnlog_engine.fifth.state import Creature
from turnlog_engine.kernel.offers import Choice


class InspirationDie(Feature):
    """Its bearer may add it to one d20 roll, after the d20 and before the outcome."""

    moments = ("d20-rolled",)

    def choices(self, t: Table, me: Creature, moment: Moment) -> Iterator[Choice]:
        roll: Roll = moment.subject
        effect = self.effect
        if effect is None or moment.who != me.id or "rolled" not in roll.tags:
            return

        def take(verb: object) -> None:
            sides = effect.values.get("amount", 6)
            roll.terms.append(t.roll_term(me.id, 1, sides, effect.name, roll.against))
            d20.tag_failure(roll)
            effects.end(t, effect, "used-up")

        yield Choice(effect.name, {"use": effect.name}, take)
