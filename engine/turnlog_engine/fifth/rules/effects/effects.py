"""Conditions and other things that last: how they begin and end, and concentration."""

from collections.abc import Callable

import attrs

from turnlog_engine.fifth.hooks.edition import Rule
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.effect_state import EffectState
from turnlog_engine.fifth.model.state import Creature, Effect, Expiry
from turnlog_events.drafts import changed


class Consequences(Rule):
    """What follows from a change of effects. It takes the higher rules, which supply it."""

    def of_change(self, t: Table, who: str, *, everyone: bool = False) -> None:
        """With `everyone`, the change may affect what others see of each other."""
        raise NotImplementedError

    def take_stock(self, t: Table, who: str, *, everyone: bool = False) -> None:
        """All of `of_change` but the auras."""
        raise NotImplementedError

    def of_falling_prone(self, t: Table, who: str) -> None:
        raise NotImplementedError


def impose(t: Table, who: str, condition: str, by: str = "") -> Effect | None:
    """A bare condition, which lasts until something removes it."""
    return begin(t, Effect(condition, who, by, conditions=(condition,)))


def immunities(s: Situation, me: Creature, effect: Effect) -> dict[str, str]:
    """What of an effect cannot touch it, each with the feature that keeps it off."""
    return {
        name: hook.__self__.source  # type: ignore[attr-defined]
        for hook in s.hooks(me, Feature.immune_to)
        if not _are_kin(hook.__self__.effect, effect)  # type: ignore[attr-defined]
        for name in hook(s, me, effect)
    }


def begin(t: Table, effect: Effect) -> Effect | None:
    """Immunity to its first condition keeps off all of it. The same effect again renews it."""
    me = t.state[effect.on]
    immune = immunities(t.state, me, effect)
    for name in dict.fromkeys((effect.name, *effect.conditions)):
        if name in immune:
            t.emit(ev.Unaffected(me.id, name, immune[name]))
            if name in (effect.name, *effect.conditions[:1]):
                return None
    conditions = tuple(name for name in effect.conditions if name not in immune)
    effect = of_its_makers_edition(t.state, effect)
    effect = changed(effect, conditions=conditions, memo={})
    renewed = next((each.id for each in me.effects if _renews(effect, each)), None)
    effect = changed(effect, id=renewed or max([0, *[each.id for each in me.effects]]) + 1)
    with t.because(t.emit(ev.EffectBegan(me.id, effect.name, conditions, effect))):
        for feature in t.state.book.features(effect):
            feature.began(t, t.state[me.id])
        settle(t, me.id, everyone=effect.zone is not None)
        if "prone" in conditions and me.id in t.state.creatures:
            t.state.rule(Consequences).of_falling_prone(t, me.id)
    return effect


def of_its_makers_edition(s: Situation, effect: Effect) -> Effect:
    return effect if effect.data.edition else of_edition(effect, s.edition_of(effect.by))


def of_edition(effect: Effect, edition: str) -> Effect:
    if not edition or not effect.traits:
        return effect
    return attrs.evolve(effect, data=effect.data.plus(EffectState(edition=edition)))


def end(t: Table, effect: Effect, why: str) -> None:
    me = t.state.creatures.get(effect.on)
    if me is None or effect not in me.effects:
        return
    if why == "expired" and effect.data.endures:
        revise(t, attrs.evolve(effect, held=False, expires=None), "permanent")
        release_if_idle(t, effect.by, why)
        return
    with t.because(t.emit(ev.EffectEnded(me.id, effect.name, effect.id, why))):
        for feature in t.state.book.features(effect):
            if me.gone or me.id in t.state.creatures:
                feature.ended(t, t.state.creatures.get(me.id, me), why)
        if me.gone or me.id in t.state.creatures:
            settle(t, me.id, everyone=effect.zone is not None)
        if effect.held:
            release_if_idle(t, effect.by, why)


def revise(t: Table, effect: Effect, change: str) -> None:
    """It takes the place of the effect with its id, without ending that or beginning anew."""
    with t.because(
        t.emit(ev.EffectBegan(effect.on, effect.name, effect.conditions, effect, change))
    ):
        settle(t, effect.on, everyone=effect.zone is not None)


def as_it_is(s: Situation, effect: Effect | None) -> Effect | None:
    """An effect that may have been revised since, or have ended."""
    bearer = s.creatures.get(effect.on) if effect else None
    if effect is None or bearer is None:
        return None
    return next((e for e in bearer.effects if (e.id, e.name) == (effect.id, effect.name)), None)


def kin(s: Situation, effect: Effect | None) -> list[Effect]:
    """The other effects of its name and its maker."""
    name = (effect.name, effect.by) if effect else None
    return [each for each in s.effects if (each.name, each.by) == name and each != effect]


def end_all(t: Table, which: Callable[[Effect], bool], why: str) -> None:
    for effect in list(filter(which, t.state.effects)):
        end(t, effect, why)


def remove(t: Table, who: str, name: str, why: str, by: str | None = None) -> None:
    """End what has this name, condition or bare trait. Of exhaustion, one level goes."""
    found = [
        effect
        for effect in t.state[who].effects
        if name in (effect.name, *effect.conditions, *effect.traits) and by in (None, effect.by)
    ]
    for effect in found[-1:] if name == "exhaustion" else found:
        end(t, effect, why)


def settle(t: Table, who: str, *, everyone: bool = False) -> None:
    """What follows when a creature's effects or status have changed."""
    t.state.rule(Consequences).of_change(t, who, everyone=everyone)


def break_concentration(t: Table, who: str, why: str) -> None:
    me = t.state.creatures.get(who)
    if me and me.concentration:
        with t.because(t.emit(ev.ConcentrationEnded(who, me.concentration, why))):
            end_all(t, lambda effect: effect.held and effect.by == who, "concentration")


def release_if_idle(t: Table, who: str, why: str) -> None:
    """Nobody concentrates on a spell of which nothing is left."""
    if not t.state.held_by(who):
        break_concentration(t, who, why)


def expire(t: Table, edge: str, who: str) -> None:
    s = t.state
    for effect in s.effects:
        until = effect.expires
        if until and until.who == who and until.edge == edge and until.clock <= s.clock:
            end(t, effect, "expired")


def this_turn(s: Situation, who: str) -> Expiry:
    """The end of the turn that is under way; between turns, of its next one."""
    return Expiry("end", s.turn.who or who)


def next_turn(s: Situation, edge: str, who: str) -> Expiry:
    """The start or the end of its next turn."""
    return Expiry(edge, who, s.clock + 1 if s.has_turn(who) else s.clock)


def _are_kin(a: Effect | None, b: Effect) -> bool:
    """Whether both are gifts of one creature's auras, which do not keep each other off."""
    return a is not None and a.by == b.by and a.data.aura and b.data.aura


def _renews(new: Effect, old: Effect) -> bool:
    if "exhaustion" in new.conditions or new.data.stacks or bool(new.zone) != bool(old.zone):
        return False
    alike = (new.name, new.conditions, new.traits) == (old.name, old.conditions, old.traits)
    # A casting does not cut short what a potion has conferred.
    same = new.by == old.by and (new.level is None) == (old.level is None)
    return alike and (same or new.name == "prone")
