"""Ranger's Companion, of the Beast Master."""

from collections.abc import Iterator
from typing import Any

import attrs

from turnlog_engine.fifth.battlefield import room
from turnlog_engine.fifth.editions.beyond_srd.features.classes.ranger._companion import (
    BOND,
    Command,
)
from turnlog_engine.fifth.editions.srd_2014.features.classes._unchosen import NeedsChoice
from turnlog_engine.fifth.editions.srd_2024.features.classes._in_place import InPlaceOfAttack
from turnlog_engine.fifth.formats import Description, Power
from turnlog_engine.fifth.formats.glossary import SIZES, Id
from turnlog_engine.fifth.hooks.feature import settings
from turnlog_engine.fifth.hooks.records import Resource
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature, Effect, Kit
from turnlog_engine.fifth.rules.economy import resources
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.flow import roster
from turnlog_engine.fifth.rules.harm import health
from turnlog_engine.fifth.sheets import building
from turnlog_engine.kernel.ruleset import Verb
from turnlog_events.base import Term
from turnlog_events.data import freeze


@settings
class RangersCompanion(Command, NeedsChoice):
    """Its beast acts right after it. A command takes its action, or one attack for an attack."""

    shorthand = "beast"
    power = Power(choices=("attack", "dash", "disengage", "help"))

    beast: Id | None = None
    """A combatant; or else a stat block, which then joins the fight."""

    def resources(self, s: Situation, me: Creature) -> Iterator[Resource]:
        yield Resource(BOND, 1, "never")

    def out_of_turn(self, s: Situation, me: Creature, verb: Any) -> Verb[Situation] | None:
        to_attack = getattr(verb, "choice", None) in (None, "attack")
        return InPlaceOfAttack.of(verb, self.source) if to_attack else None

    def aftermath(self, t: Table, me: Creature) -> None:
        """Once, when all who begin the fight have their places in the order."""
        if self.beast is None or me.used.get(BOND) or me.id not in t.state.order:
            return
        resources.spend(t, me.id, {BOND: 1})
        if self.beast in t.state.creatures:
            self._bind(t, me, t.state[self.beast])
        elif self.beast in t.state.library(me).ids("monsters"):
            self._bind(t, me, _admitted(t, me, self.beast))
        else:
            t.leave_to_gm(me.id, self.source, "no-such-companion")

    def _bind(self, t: Table, me: Creature, beast: Creature) -> None:
        sheet = beast.sheet
        small = sheet.bulk <= SIZES.index("medium") and building.challenge(sheet.cr) <= 0.25
        if sheet.type != "beast" or not small:
            t.leave_to_gm(me.id, self.source, "unsuited-companion")
        gain = max(4 * me.sheet.classes.get("ranger", 0) - sheet.max_hp, 0)
        add = str(me.sheet.proficiency)
        traits: list[object] = [
            "obeys",
            {"quality": {"is": ["companion"]}},
            {"ac": add},
            {"bonus": {"add": add, "when": ["attack", "proficient"]}},
            {"damage-bonus": {"add": add}},
            {"max-hp": str(gain)},
        ]
        if "exceptional-training" in me.sheet.features:
            traits.append({"counts-as": {"tag": "magical", "when": "attack"}})
        if "bestial-fury" in me.sheet.features:
            traits.append({"attacks": 2})
        effects.begin(t, Effect(BOND, beast.id, me.id, traits=freeze(traits)))
        if gain and beast.hp:
            health.restore(t, beast.id, self.source, [Term(self.source, gain)])
        if t.state.turn.who != beast.id:
            order = [who for who in t.state.order if who != beast.id]
            order.insert(order.index(me.id) + 1, beast.id)
            t.emit(ev.OrderSet(tuple(order)))


def _admitted(t: Table, me: Creature, monster: str) -> Creature:
    s = t.state
    (who,) = roster.free_ids(s, monster, 1, me.sheet.side)
    described = Description(monster=monster, side=me.sheet.side)
    sheet, _ = building.build(who, described, s.book, me.sheet.edition)
    sheet = attrs.evolve(sheet, summoner=me.id, named_for=monster)
    roster.admit(
        t, who, sheet, room.nearest(s, Creature(who, Kit(sheet)), me.at) if me.at else None
    )
    return t.state[who]
