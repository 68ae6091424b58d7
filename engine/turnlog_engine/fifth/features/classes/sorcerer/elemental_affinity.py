"""Elemental Affinity, of the Draconic Bloodline."""

from collections.abc import Iterator

from turnlog_engine.fifth import formula
from turnlog_engine.fifth.feature import Feature, Table, settings
from turnlog_engine.fifth.features._dragons import DRAGONS
from turnlog_engine.fifth.features.classes._usable import sibling
from turnlog_engine.fifth.features.classes.sorcerer._metamagic import POINTS
from turnlog_engine.fifth.features.classes.sorcerer.dragon_ancestor import DragonAncestor
from turnlog_engine.fifth.glossary import DamageType
from turnlog_engine.fifth.records import Damage, Moment
from turnlog_engine.fifth.rules import effects, resources
from turnlog_engine.fifth.state import Creature, Effect, Expiry, State
from turnlog_engine.kernel.offers import Choice
from turnlog_events.data import freeze


@settings
class ElementalAffinity(Feature):
    """Charisma adds to a spell's first roll of its type; a point then buys an hour's resistance."""

    shorthand = "type"
    moments = ("damage-rolled",)

    type: DamageType | None = None
    """Left out, that of its dragon ancestor."""

    def joined(self, t: Table, me: Creature) -> None:
        if self._type(t.state, me) is None:
            t.leave_to_gm(me.id, self.source, "no-dragon-ancestor")

    def damage_roll(self, s: State, me: Creature, damage: Damage) -> None:
        run, type_ = damage.run, self._type(s, me)
        if run and run.time and {"spell", type_} <= damage.tags and self.source not in run.notes:
            run.notes.append(self.source)
            damage.add(self.source, formula.fixed(max(me.sheet.mod("cha"), 0)), type_)

    def choices(self, t: Table, me: Creature, moment: Moment) -> Iterator[Choice]:
        def take(verb: object) -> None:
            resources.spend(t, me.id, {POINTS: 1})
            traits = freeze([{"resistance": self._type(t.state, me)}])
            until = Expiry("start", me.id, t.state.clock + formula.ROUNDS["hour"])
            effects.begin(t, Effect(self.source, me.id, me.id, traits=traits, expires=until))

        if moment.who == me.id and any(each.source == self.source for each in moment.subject.parts):
            yield Choice(
                self.source,
                {"use": self.source},
                take,
                lambda verb: resources.objections(t.state, t.state[me.id], {POINTS: 1}),
            )

    def _type(self, s: State, me: Creature) -> str | None:
        ancestor = sibling(s, me, DragonAncestor)
        return self.type or (
            DRAGONS[ancestor.dragon].type if ancestor and ancestor.dragon else None
        )
