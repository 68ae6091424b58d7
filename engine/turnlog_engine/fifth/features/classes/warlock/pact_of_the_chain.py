"""Pact of the Chain."""

from collections.abc import Iterator

import attrs

from turnlog_engine.fifth.feature import Table, settings
from turnlog_engine.fifth.features.classes._usable import Usable, sibling
from turnlog_engine.fifth.features.vocabulary.casts import Casts
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.glossary import Id
from turnlog_engine.fifth.library import Library
from turnlog_engine.fifth.records import Attack, Run
from turnlog_engine.fifth.rules import attacks, economy, weapons
from turnlog_engine.fifth.sheet import Sheet
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import FrozenDict

_SPELL = "find-familiar"
_FORMS = FrozenDict({"among": ("imp", "pseudodragon", "quasit", "sprite")})


@settings
class PactOfTheChain(Usable):
    """Find Familiar, with four more forms. Used, it gives one of its attacks to the familiar."""

    shorthand = "familiar"
    power = Power("free", range="sight")

    familiar: Id | None = None
    """A combatant that is its familiar already."""

    def outfit(self, sheet: Sheet, library: Library) -> Sheet:
        return Casts(spells_=(_SPELL,), class_="warlock", uses=0).outfit(sheet, library)

    def prepare_run(self, s: State, me: Creature, run: Run) -> None:
        super().prepare_run(s, me, run)
        if run.source == _SPELL:
            do = (
                each.set("summon", (*each["summon"], _FORMS)) if "summon" in each else each
                for each in run.power.do
            )
            run.power = attrs.evolve(run.power, do=tuple(do))

    def plan(self, s: State, me: Creature, run: Run) -> Iterator[Refusal]:
        familiar = _familiar(s, me)
        # It is the familiar that has to reach the target.
        run.notes, run.targets = [*(run.targets or ())], None
        yield from economy.attack_objections(s, me, "attack", self.source)
        if familiar is None:
            yield refuse("not-available", "no-familiar", final=True, who=me.id)
        elif len(run.notes) != 1:
            yield refuse("no-target", "needs-other", final=True, what=self.source)
        else:
            yield from economy.objections(s, familiar, "reaction", self.source)
            refusals = _attack(s, familiar, run)[1]
            yield from (each for each in refusals if each.facts.get("source") != _SPELL)

    def act(self, t: Table, me: Creature, run: Run) -> None:
        if familiar := _familiar(t.state, me):
            economy.pay_attack(t, me.id, "attack", self.source)
            economy.pay(t, familiar.id, "reaction", self.source)
            attacks.make(t, _attack(t.state, t.state[familiar.id], run)[0])


def _familiar(s: State, me: Creature) -> Creature | None:
    pact = sibling(s, me, PactOfTheChain)
    others = [each for each in s.living() if each.id != me.id]
    bound = [each for each in others if (bond := each.effect(_SPELL)) and bond.by == me.id]
    return next(iter(bound or (each for each in others if pact and each.id == pact.familiar)), None)


def _attack(s: State, familiar: Creature, run: Run) -> tuple[Attack, list[Refusal]]:
    weapon = run.weapon or weapons.default(s, familiar)
    attack, refusals = weapons.plan(
        s, familiar, s[run.notes[0]], weapon, weapons.Grip(cover=run.cover)
    )
    attack.called = run.called
    return attack, refusals
