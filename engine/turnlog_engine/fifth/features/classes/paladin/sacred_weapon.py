"""Sacred Weapon, of the Oath of Devotion."""

from collections.abc import Iterator

import attrs

from turnlog_engine.fifth.features.classes._usable import Usable
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.records import Resource, Run
from turnlog_engine.fifth.rules import weapons
from turnlog_engine.fifth.state import Creature, State
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import FrozenDict, freeze


class SacredWeapon(Usable):
    """For a minute the weapon in `with` is magical, shines, and adds its Charisma to hit."""

    power = Power(spends=FrozenDict({"channel-divinity": "1"}), duration="1 minute")

    def resources(self, s: State, me: Creature) -> Iterator[Resource]:
        yield Resource("channel-divinity", 1, "short-rest")

    def plan(self, s: State, me: Creature, run: Run) -> Iterator[Refusal]:
        id_ = run.weapon or weapons.default(s, me)
        weapon = s.book.weapons(s, me).get(id_)
        if weapon is None or not weapons.is_made(weapon):
            yield refuse("needs-weapon", final=True, what=self.source)
            return
        with_it = f"attack source:{id_}"
        traits = [
            {"bonus": {"add": "max(1, cha)", "when": with_it}},
            {"counts-as": {"tag": "magical", "when": with_it}},
            {"trigger": {"at": "changed", "if": {"has": "unconscious"}, "ends": True}},
            {"grants": {"actions": {"end-sacred-weapon": {"time": "free", "do": {"end": "this"}}}}},
        ]
        run.power = attrs.evolve(run.power, do=freeze([{"shine": [20, 20], "effect": traits}]))
