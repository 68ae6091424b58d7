"""`ready`, and the release of what was readied."""

import functools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from attrs import frozen

from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.effect_state import EffectState
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.attacks import weapons
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.flow import common_actions
from turnlog_engine.fifth.rules.magic import actions, aiming, casting
from turnlog_engine.fifth.steps._plans import Deed, Hindrances
from turnlog_engine.fifth.steps._readiable import Readiable
from turnlog_engine.fifth.steps.cast import CastSpell
from turnlog_engine.fifth.steps.move import Move
from turnlog_engine.fifth.steps.names import EncounterNames
from turnlog_engine.fifth.steps.use import Use
from turnlog_engine.kernel.plans import Prospect
from turnlog_engine.kernel.ruleset import Who, refuse
from turnlog_engine.kernel.steps import as_map
from turnlog_engine.kernel.verbs import exact_verb, read_verb
from turnlog_events.base import Refusal
from turnlog_events.data import Data
from turnlog_events.errors import BadInput
from turnlog_events.shapes import write

READIED = "readied"
_LAPSING = aiming.RULES | {"in-plain-sight"}
_PLAIN_ATTACK = frozenset({"attack", "with"})
Aim = Mapping[str, Any]
"""Keys given at the release, in place of those that were readied."""


@frozen
class Ready(Deed):
    """A spell is cast now, and held by concentration."""

    aims = ("ready",)
    can_fail = True
    by: Who
    ready: Data
    trigger: str = ""

    def unable(self, s: Situation) -> list[Refusal]:
        return economy.objections(s, s[self.by], "action", "ready")

    def prospect(self, s: Situation) -> Prospect:
        inner = self._readied(s)
        if not isinstance(inner, CastSpell):
            return Prospect({"action": 1})
        spends = casting.plan(s, inner)[0].spends
        return Prospect({"action": 1, **spends}, ends=s[self.by].concentration)

    def hindrances(self, s: Situation) -> Iterator[Refusal]:
        return self._hindrances(s, self._readied(s))

    def hindrances_with(self, s: Situation, key: str, values: Sequence[Any]) -> Hindrances:
        by_weapon: dict[str, list[Refusal]] = {}

        def against(deed: Data) -> list[Refusal]:
            weapon = deed["with"] if deed.keys() == _PLAIN_ATTACK else ""
            if weapon in by_weapon:
                return by_weapon[weapon]
            found = [*self._hindrances(s, exact_verb(_readiable(), deed | {"by": self.by}))]
            # Being out of reach lapses, so most weapons are as fit for one target as for another.
            if weapon and weapons.goes_by_reach(s, s[self.by], weapon, weapons.USUAL_GRIP):
                by_weapon[weapon] = found
            return found

        return map(against, values)

    def _hindrances(self, s: Situation, inner: Readiable) -> Iterator[Refusal]:
        me = s[self.by]
        if not _takes_an_action(s, inner):
            yield refuse("not-available", "cannot-ready", final=True, who=me.id)
        elif isinstance(inner, CastSpell):
            use, refusals = casting.plan(s, inner)
            aiming.check_shares(s, use)
            yield from (*refusals, *casting.casting_objections(s, use))
        elif not isinstance(inner, Move):
            yield from [each for each in inner.hindrances(s) if each.rule not in _LAPSING]

    def perform(self, table: Table) -> None:
        inner = self._readied(table.state)
        economy.pay(table, self.by, "action", "ready")
        held = isinstance(inner, CastSpell)
        if isinstance(inner, CastSpell):
            use, _ = casting.plan(table.state, inner)
            if not casting.begin_casting(table, use):
                return
            effects.break_concentration(table, self.by, "new-concentration")
            table.emit(ev.ConcentrationBegan(self.by, inner.cast))
        data = EffectState(step=write(inner), trigger=self.trigger)
        until = effects.next_turn(table.state, "start", self.by)
        effects.begin(table, Effect(READIED, self.by, self.by, expires=until, held=held, data=data))

    def inner(self, state: Situation) -> Iterator[Readiable]:
        yield self._readied(state)

    def _readied(self, s: Situation) -> Readiable:
        try:
            return _read(s, as_map(self.ready, "what is readied") | {"by": self.by})
        except BadInput as error:
            raise error.inside("ready") from None


def release_objections(s: Situation, me: Creature, aim: Aim) -> Iterator[Refusal]:
    readied = me.effect(READIED)
    if readied is None:
        yield refuse("not-available", "nothing-readied", final=True, who=me.id)
    elif not _is_present(s, readied.data.step, aim):
        yield refuse("no-target", final=True)
    else:
        yield from _released(s, readied, aim).hindrances(s)


def to_release(s: Situation, me: Creature, aim: Aim) -> Iterator[Readiable]:
    readied = me.effect(READIED)
    if readied and _is_present(s, readied.data.step, aim):
        yield _released(s, readied, aim)


def release(t: Table, me: Creature, aim: Aim) -> None:
    readied = me.effect(READIED)
    assert readied
    inner = _released(t.state, readied, aim)
    economy.pay(t, me.id, "reaction", "release")
    effects.end(t, readied, "release")
    inner.act(t)


def _released(s: Situation, readied: Effect, aim: Aim) -> Readiable:
    step, aim = dict(readied.data.step), dict(aim)
    verb = next((key for key in ("attack", "grapple", "shove", "move") if key in step), None)
    if verb and aim.get("targets"):
        step[verb] = aim.pop("targets")[0]
    elif verb and "point" in aim:
        step[verb] = aim.pop("point")
    elif "point" in aim or "targets" in aim:
        step = {key: value for key, value in step.items() if key not in ("point", "targets")}
    return _read(s, step | aim)


def _is_present(s: Situation, step: Data, aim: Aim) -> bool:
    """Whether those it was aimed at are still in the fight."""
    named = [*step.get("targets", ()), *map(step.get, ("attack", "grapple", "shove"))]
    absent = any(isinstance(who, str) and who not in s.creatures for who in named)
    return not absent or "targets" in aim or "point" in aim


def _read(s: Situation, keys: Mapping[str, Any]) -> Readiable:
    return read_verb(_readiable(), keys, EncounterNames(s))


@functools.cache
def _readiable() -> Mapping[str, type[Readiable]]:
    # Imported here because `do`, one of the deeds, is what releases them.
    from turnlog_engine.fifth.steps.verbs import READIABLE

    return READIABLE


def _takes_an_action(s: Situation, inner: Readiable) -> bool:
    if getattr(inner, "as_", None):
        return False
    if isinstance(inner, CastSpell):
        use, _ = casting.plan(s, inner)
        return use.time == use.power.time == "action" and not inner.ritual
    if isinstance(inner, Use):
        use, refusals = actions.plan(s, inner)
        return bool(refusals) or use.time == "action"
    return getattr(inner, "do", "dodge") in common_actions.ACTIONS
