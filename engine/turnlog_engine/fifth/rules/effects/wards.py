"""What an effect can reach, whichever way it arrives.

A ward is a feature's `immune_to`, which keeps things out, or its `confines`, which keeps them in.
Each answer here is the id of the ward that stands in the way, or else empty.
"""

from collections.abc import Iterable

from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.effect_state import EffectState
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.effects import effects


def confining(s: Situation, origin: Creature, it: Creature) -> str:
    """What keeps all that goes out from one from getting to the other."""
    hooks = [hook for hook in s.hooks(origin, Feature.confines) if hook(s, origin, it)]
    return hooks[0].__self__.source if hooks else ""  # type: ignore[attr-defined]


def against(s: Situation, coming: Effect, it: Creature) -> str:
    """An effect goes out from its bearer, unless it lies on the ground."""
    if ward := effects.immunities(s, it, coming).get(coming.name):
        return ward
    if coming.zone and not coming.zone.radius:
        # What cuts it off from all others cuts it off from the ground, whoever laid that.
        own = s.hooks(it, Feature.confines)
        return next((hook.__self__.source for hook in own), "")  # type: ignore[attr-defined]
    origin = s.creatures.get(coming.on)
    return confining(s, origin, it) if origin else ""


def against_feature(s: Situation, source: str, me: Creature, it: Creature, *, magical: bool) -> str:
    """For what a feature does to another by itself, with no spell or action."""
    return against(s, Effect(source, me.id, me.id, data=EffectState(magical=magical)), it)


def against_use(s: Situation, use: PowerUse, it: Creature) -> str:
    cause = use.effect
    if s.hooks(it, Feature.immune_to):
        state = EffectState(magical=use.power.magical or (cause is not None and cause.magical))
        coming = Effect(use.source, it.id, use.who, level=use.level, data=state)
        if ward := effects.immunities(s, it, coming).get(use.source):
            return ward
    if cause and cause.zone and not cause.zone.radius:
        return ""
    origin = s.creatures.get(cause.on if cause else use.who)
    return confining(s, origin, it) if origin else ""


def reached(t: Table, use: PowerUse, targets: Iterable[str]) -> list[str]:
    """Those of them whom it gets to. The log says what keeps it from each of the others."""
    there = [who for who in targets if who in t.state.creatures]
    wards = {who: against_use(t.state, use, t.state[who]) for who in there}
    for who, ward in wards.items():
        if ward and (note := f"warded {who}") not in use.notes:
            use.notes.append(note)
            t.emit(ev.Unaffected(who, use.source, ward))
    return [who for who in there if not wards[who]]
