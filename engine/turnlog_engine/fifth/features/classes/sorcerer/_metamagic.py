"""What the kinds of metamagic have in common."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from turnlog_engine.fifth.feature import Feature
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.records import Roll, Run
from turnlog_engine.fifth.rules import weapons
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal

POINTS = "sorcery-points"


class Metamagic(Feature):
    """Declared with `using`, for sorcery points, and only one to a spell."""

    optional_for = "cast"
    cost: ClassVar[int] = 1

    def twist(self, s: State, me: Creature, run: Run, spell: Spell) -> Iterable[Refusal]:
        """Change the casting, or say why this spell cannot be so changed."""
        return ()

    def price(self, run: Run) -> int:
        return self.cost

    def opt_in(self, s: State, me: Creature, subject: Run) -> Iterator[Refusal]:
        if not isinstance(subject.power, Spell):
            yield self.unsuited(subject)
            return
        kinds = weapons.optional(s, me, "cast")
        chosen = {name for name in subject.using if isinstance(kinds.get(name), Metamagic)}
        if len(chosen - {"empowered-spell"}) > 1:
            yield refuse("not-available", "one-metamagic", who=me.id)
        subject.spends[POINTS] = subject.spends.get(POINTS, 0) + self.price(subject)
        yield from self.twist(s, me, subject, subject.power)

    def unsuited(self, run: Run) -> Refusal:
        return refuse("not-available", "unsuited-spell", what=run.source, source=self.source)

    def is_used_on(self, me: Creature, roll: Roll) -> bool:
        """Whether this is another's save against a spell that it has cast with this."""
        run = roll.run
        mine = run is not None and run.who == me.id != roll.who and self.source in run.using
        return mine and roll.kind == "save"
