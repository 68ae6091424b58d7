"""What the features that are declared with `use`, and are too irregular for data, share."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, TypeVar

from turnlog_engine.fifth.feature import Feature, Table
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.records import Moment, Resource, Run
from turnlog_engine.fifth.rules import amounts
from turnlog_engine.fifth.state import Creature, State
from turnlog_events.base import Refusal

F = TypeVar("F", bound=Feature)


class Usable(Feature):
    """An action named for the feature. `power` has its costs and its reach."""

    power: ClassVar[Power]
    moments: ClassVar[tuple[str, ...]] = ("acted",)

    def plan(self, s: State, me: Creature, run: Run) -> Iterable[Refusal]:
        """Adjust a use before it is judged, or say why it cannot be."""
        return ()

    def act(self, t: Table, me: Creature, run: Run) -> None:
        """What it does beyond its power's `do`."""

    def actions(self, s: State, me: Creature) -> Iterator[tuple[str, Power]]:
        yield self.source, self.power

    def resources(self, s: State, me: Creature) -> Iterator[Resource]:
        if self.power.uses:
            yield Resource(self.source, amounts.number(self.power.uses, me), self.power.per)

    def prepare_run(self, s: State, me: Creature, run: Run) -> None:
        if run.source == self.source:
            run.refusals += self.plan(s, me, run)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        run = own_run(me, moment)
        if run and run.source == self.source:
            self.act(t, me, run)


def own_run(me: Creature, moment: Moment) -> Run | None:
    """The spell or action that it has just finished, if that is what the moment is."""
    run = moment.subject
    return run if moment.name == "acted" and isinstance(run, Run) and run.who == me.id else None


def sibling(s: State, me: Creature, kind: type[F]) -> F | None:
    """Another of its features, for the choice that is written in it."""
    return next((each for each in s.book.features(me.sheet) if isinstance(each, kind)), None)
