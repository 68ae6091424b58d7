"""Shadowy Dodge, of the Gloom Stalker."""

from turnlog_engine.fifth.editions.beyond_srd.features.classes._answers import Answer
from turnlog_engine.fifth.formats import Power, Trigger
from turnlog_engine.fifth.hooks.moments import AttackDeclared
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature
from turnlog_events.data import freeze


class ShadowyDodge(Answer):
    """A reaction gives disadvantage to an attack on it that has no advantage."""

    power = Power("reaction", (Trigger("attacked"),), do=freeze([{"adjust": "disadvantage"}]))

    def is_due(self, s: Situation, me: Creature, moment: AttackDeclared) -> bool:
        return moment.roll.edge == 0 and moment.attacker not in s.gone
