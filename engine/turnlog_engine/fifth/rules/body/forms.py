"""Taking another form, and going back. The effect of a form holds the sheet that it replaced."""

from collections.abc import Collection
from typing import Any, Literal

import attrs

from turnlog_engine.fifth.battlefield import grid, room
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.effect_state import EffectState
from turnlog_engine.fifth.model.sheet import Sheet
from turnlog_engine.fifth.model.state import Creature, Effect, Kit
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.movement import movement
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal
from turnlog_events.data import EMPTY, FrozenDict
from turnlog_events.drafts import changed
from turnlog_events.shapes import read, write

Retained = Literal["mind", "features", "spells", "hit-points", "attacks", "training"]
TRUE_FORM = "true-form"
_IDENTITY = ("name", "side", "summoner", "named_for")
_MIND = ("int", "wis", "cha")
_WITH_FEATURES = ("classes", "level", "proficiency", "slots", "pact_level", "pact_slots")


def current(me: Creature) -> Effect | None:
    return next((each for each in me.effects if each.data.true_form), None)


def true_sheet(me: Creature) -> Sheet:
    form = current(me)
    return read(Sheet, form.data.true_form) if form else me.kit.sheet


def is_of_other_body(me: Creature, effect: Effect) -> bool:
    """Whether it dates from before a form that has hit points of its own."""
    form = current(me)
    return form is not None and form.data.true_hp is not None and effect.id < form.id


def way_back(s: Situation, me: Creature, source: str) -> Refusal:
    """For one who asks for its true form as if that were one more to take."""
    form = current(me)
    for id_, (power, effect) in s.book.actions(s, me).items():
        if form and effect == form and any("end" in each for each in power.do):
            return refuse(
                "not-available", "turns-back-with", final=True, who=me.id, step=f"use: {id_}"
            )
    if source in s.book.library.ids("spells"):
        return refuse(
            "not-available", "turns-back-with", final=True, who=me.id, step=f"dismiss: {source}"
        )
    return refuse("not-available", "in-true-form", final=True, who=me.id)


def blend(own: Sheet, form: Sheet, retains: Collection[str]) -> Sheet:
    """The form's statistics, but for what is retained. What it carried melds into the form."""
    kept: dict[str, Any] = {key: getattr(own, key) for key in _IDENTITY}
    if "mind" in retains:
        kept["abilities"] = FrozenDict(form.abilities | {k: own.abilities[k] for k in _MIND})
    if "features" in retains:
        kept |= {key: getattr(own, key) for key in _WITH_FEATURES}
        kept["features"] = tuple(dict.fromkeys((*form.features, *own.features)))
        kept["traits"] = FrozenDict(form.traits | own.traits)
    if "features" in retains or "training" in retains:
        better = {k: v for k, v in own.trained.items() if v > form.trained.get(k, 0)}
        kept["trained"] = FrozenDict(form.trained | better)
        kept["spells"] = FrozenDict({k: v for k, v in form.spells.items() if v.uses is not None})
    if "features" in retains or "spells" in retains:
        kept["edition"] = own.edition
    if "spells" in retains:
        kept["spells"] = FrozenDict(kept.get("spells", {}) | own.spells)
    if "hit-points" in retains:
        kept |= {"max_hp": own.max_hp, "hit_dice": own.hit_dice, "cr": own.cr, "type": own.type}
    if "attacks" in retains:
        kept["weapons"] = FrozenDict(form.weapons | own.weapons)
        kept["actions"] = FrozenDict(form.actions | own.actions)
        kept["multiattack"] = own.multiattack + form.multiattack
    return attrs.evolve(form, **kept)


def assume(t: Table, effect: Effect, sheet: Sheet, hp: int | None) -> None:
    """It has one form at a time. With no `hp`, its hit points are the same in both."""
    me = t.state[effect.on]
    immune = effects.immunities(t.state, me, effect)
    if why := immune.get(effect.name) or immune.get("new-form"):
        t.emit(ev.Unaffected(me.id, effect.name, why))
        return
    earlier = current(me)
    if earlier and (earlier.name, earlier.by) == (effect.name, effect.by):
        # The same spell goes on in another form, and is not to end in between.
        t.emit(ev.EffectEnded(me.id, earlier.name, earlier.id, "new-form"))
        _restore(t, me, earlier)
    elif earlier:
        effects.end(t, earlier, "new-form")
    me = t.state[me.id]
    if effect.held and not t.state[effect.by].concentration:
        return
    data = effect.data.plus(EffectState(true_form=write(me.kit.sheet)))
    data = data if hp is None else data.plus(EffectState(true_hp=me.hp))
    with t.because(t.emit(ev.Reshaped(me.id, effect.name, me.hp if hp is None else hp, sheet))):
        effects.begin(t, attrs.evolve(effect, data=data, traits=("transformed", *effect.traits)))
        make_room(t, me.id)
        _introduce(t, me)


def _introduce(t: Table, was: Creature) -> None:
    """Features that came with the form do what they do as their bearer joins, such as remind."""
    book, me = t.state.book, t.state.creatures.get(was.id)
    had = book.sources(was.kit)
    for feature in book.features(me.kit.sheet) if me else ():
        if feature.source not in had:
            feature.joined(t, t.state[was.id])


def heed_suppression(t: Table, who: str) -> None:
    """A magical form is put by where magic fails, with the hit points that it has."""
    me = t.state[who]
    form, idle = current(me), next((e for e in me.effects if e.data.idle_form), None)
    if form and form.magical and me.kit.suppressed:
        data = form.data.without("true_form", "true_hp").plus(
            EffectState(idle_form=write(me.sheet))
        )
        data = data.plus(EffectState(idle_hp=me.hp)) if form.data.true_hp is not None else data
        _restore(t, me, form)
        _mark(t, form, data)
    elif idle and not form and not me.kit.suppressed and me.status == "up":
        sheet = read(Sheet, idle.data.idle_form)
        grown = changed(me, kit=Kit(sheet))
        if any(grid.in_zone(t.state, each, grown) for each in grid.dead_zones(t.state)):
            return
        data = idle.data.without("idle_form", "idle_hp").plus(
            EffectState(true_form=write(me.sheet))
        )
        data = data.plus(EffectState(true_hp=me.hp)) if idle.data.idle_hp is not None else data
        t.emit(
            ev.Reshaped(
                who, idle.name, me.hp if idle.data.idle_hp is None else idle.data.idle_hp, sheet
            )
        )
        _mark(t, idle, data)


def _mark(t: Table, form: Effect, data: EffectState) -> None:
    revised = attrs.evolve(form, data=data)
    t.emit(ev.EffectBegan(form.on, form.name, form.conditions, revised, "counted"))


def revert(t: Table, me: Creature, effect: Effect) -> None:
    if effect.data.idle_form:
        return
    _restore(t, me, effect)
    make_room(t, me.id)


def _restore(t: Table, me: Creature, effect: Effect) -> None:
    for each in me.effects if effect.data.true_hp is not None else ():
        if each.id > effect.id and each.data.drained:
            t.emit(ev.EffectEnded(me.id, each.name, each.id, "new-form"))
    hp = me.hp if me.dead or effect.data.true_hp is None else effect.data.true_hp
    t.emit(ev.Reshaped(me.id, TRUE_FORM, hp, read(Sheet, effect.data.true_form)))


def alter(t: Table, me: Creature) -> None:
    """Give it the size and the scores that its effects call for."""
    hooks, was = t.state.hooks(me, Feature.alter), me.sheet
    if not hooks and not was.unaltered:
        return
    sheet = own = attrs.evolve(was, **was.unaltered, unaltered=EMPTY)
    causes = [hook.__self__.effect for hook in hooks]  # type: ignore[attr-defined]
    latest = {each.name: each for each in causes if each and each.magical}
    for hook, effect in zip(hooks, causes, strict=True):
        # One spell alters it once: the latest casting counts.
        if not effect or effect.data.stacks or effect == latest.get(effect.name, effect):
            sheet = hook(sheet)
    if sheet != own:
        kept = FrozenDict({"size": own.size, "abilities": own.abilities})
        sheet = attrs.evolve(sheet, unaltered=kept)
    if sheet != was:
        source = hooks[-1].__self__.source if hooks else "true-form"  # type: ignore[attr-defined]
        with t.because(t.emit(ev.Reshaped(me.id, source, me.hp, sheet))):
            make_room(t, me.id)


def make_room(t: Table, who: str) -> None:
    """One that has grown shifts so as to fit, if it can while keeping the square that it had."""
    s, me = t.state, t.state[who]
    if me.at and me.sheet.span > 1 and not me.dead and not room.is_free(s, me):
        at = room.nearest(s, me, me.at, lambda there: me.at in grid.squares(there))
        if at:
            movement.shift(t, ev.Moved(who, at, "grown", height=me.height))
