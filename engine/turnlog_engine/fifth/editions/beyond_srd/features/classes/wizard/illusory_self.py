"""Illusory Self."""

from collections.abc import Iterator

from turnlog_engine.fifth.editions.srd_2014.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Power, Trigger
from turnlog_engine.fifth.hooks.listening import offers
from turnlog_engine.fifth.hooks.moments import AttackDeclared
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.magic import reactions
from turnlog_engine.kernel.offers import Choice


class IllusorySelf(Usable):
    power = Power("reaction", (Trigger("attacked"),), uses="1", per="short-rest", magical=True)

    @offers
    def offer(self, t: Table, me: Creature, moment: AttackDeclared) -> Iterator[Choice]:
        if moment.target == me.id and moment.attacker not in t.state.gone:
            yield reactions.action_choice(t, me, self.source, moment)

    def act(self, t: Table, me: Creature, use: PowerUse) -> None:
        assert isinstance(use.moment, AttackDeclared)
        use.moment.roll.auto = (False, self.source)
