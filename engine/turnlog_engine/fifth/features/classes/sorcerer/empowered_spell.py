"""The Empowered Spell metamagic."""

from collections.abc import Iterator
from typing import Any

from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.features.classes._spell_parts import has_key
from turnlog_engine.fifth.features.classes.sorcerer._metamagic import POINTS, Metamagic
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.records import Damage, Moment, Run
from turnlog_engine.fifth.rules import resources
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal, Term


class EmpoweredSpell(Metamagic):
    """It rolls the lowest damage dice again: `amount` of them, or else those below average.

    It is offered when the dice are seen. Declared with `using`, it is for the first roll.
    """

    moments = ("damage-rolled",)

    def twist(self, s: State, me: Creature, run: Run, spell: Spell) -> Iterator[Refusal]:
        if not has_key(spell.do, "damage", "darts"):
            yield self.unsuited(run)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        run = self._casting(me, moment)
        if run and self.source in run.using:
            self._reroll(t, me, moment.subject, None)

    def choices(self, t: Table, me: Creature, moment: Moment) -> Iterator[Choice]:
        def objections(verb: Any) -> Iterator[Refusal]:
            yield from resources.objections(t.state, t.state[me.id], {POINTS: self.cost})
            if (verb.amount or 0) > _most(me):
                yield refuse("not-available", "too-many-dice", what=self.source, most=_most(me))

        def take(verb: Any) -> None:
            resources.spend(t, me.id, {POINTS: self.cost})
            self._reroll(t, me, moment.subject, verb.amount)

        if self._casting(me, moment):
            yield Choice(self.source, {"use": self.source}, take, objections)

    def _casting(self, me: Creature, moment: Moment) -> Run | None:
        """The spell whose damage dice these are, if it has not been empowered yet."""
        run: Run | None = moment.subject.run
        rolled = any(term.faces for part in moment.subject.parts for term in part.terms)
        mine = moment.who == me.id and {"spell", "damage"} <= moment.tags
        return run if run and rolled and mine and self.source not in run.notes else None

    def _reroll(self, t: Table, me: Creature, rolled: Damage, count: int | None) -> None:
        if rolled.run:
            rolled.run.notes.append(self.source)
        dice = sorted(
            (2 * face - term.sides - 1, p, i, f)
            for p, part in enumerate(rolled.parts)
            for i, term in enumerate(part.terms)
            for f, face in enumerate(term.faces if term.value > 0 else ())
        )
        chosen = dice[:count] if count is not None else [d for d in dice if d[0] < 0][: _most(me)]
        for _, p, i, f in chosen:
            term = rolled.parts[p].terms[i]
            new = t.roll(me.id, 1, term.sides, self.source, rolled.target)
            faces = (*term.faces[:f], *new, *term.faces[f + 1 :])
            rolled.parts[p].terms[i] = Term(term.source, sum(faces), term.sides, faces)


def _most(me: Creature) -> int:
    return max(me.sheet.mod("cha"), 1)
