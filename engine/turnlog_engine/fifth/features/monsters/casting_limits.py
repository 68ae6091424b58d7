"""What a stat block notes beside its innate spells."""

from typing import Annotated

import attrs

from turnlog_engine.fifth.feature import Feature, settings
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.glossary import SpellId
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.data import EMPTY, FrozenDict
from turnlog_events.shapes import Ref


@settings
class CastingLimits(Feature):
    self_only: tuple[SpellId, ...] = ()
    summons: FrozenDict[SpellId, Annotated[str, Ref("monster")]] = EMPTY
    """The one creature that each of these spells brings."""
    no_components: bool = False
    """Then nobody can tell that it casts."""

    def prepare_run(self, s: State, me: Creature, run: Run) -> None:
        if not isinstance(run.power, Spell) or run.item:
            return
        if self.no_components:
            run.noticeable, run.power = False, attrs.evolve(run.power, components="")
        if run.source in self.self_only and set(run.targets or ()) - {me.id}:
            run.refusals.append(refuse("invalid-target", "self-only", what=run.source))
        if creature := self.summons.get(run.source):
            if run.chose and run.choice != creature:
                run.refusals.append(refuse("wrong-creature", what=run.source, creature=run.choice))
            run.choice = creature
