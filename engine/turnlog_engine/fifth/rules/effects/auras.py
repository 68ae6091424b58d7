"""What creatures have by standing where they do. Each gift is an effect while it holds."""

from collections.abc import Collection
from typing import Protocol, runtime_checkable

import attrs

from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.effects import effects


@runtime_checkable
class Radiant(Protocol):
    def lapse(self, s: Situation, me: Creature, gift: Effect) -> str | None:
        """Why it no longer gives this. None if the gift is not of its making."""


def update(t: Table, *, again: bool = True) -> None:
    """After anything that may have brought a creature into an aura, or out of one."""
    s = t.state
    sources, given = s.listeners(Feature.aura), _given(s)
    if not sources and not given:
        return
    offered = [gift for who, hook in sources for gift in hook(s, s[who])]
    due = dict.fromkeys(filter(None, (_borne(s, gift) for gift in offered)))
    lapsed = [given[gift] for gift in given if gift not in due]
    fresh = [gift for gift in due if gift not in given]
    for effect in lapsed:
        t.emit(ev.EffectEnded(effect.on, effect.name, effect.id, _lapse(s, effect, offered, due)))
    for gift in fresh:
        id_ = max((each.id for each in t.state[gift.on].effects), default=0) + 1
        t.emit(ev.EffectBegan(gift.on, gift.name, gift.conditions, attrs.evolve(gift, id=id_)))
    for who in dict.fromkeys(each.on for each in (*lapsed, *fresh)):
        t.state.rule(effects.Consequences).take_stock(t, who)
    if again and (lapsed or fresh):
        # What one aura has given or taken may be a ward against another.
        update(t, again=False)


def is_magical(s: Situation, effect: Effect) -> bool:
    """A gift is as magical as what gives it, though it cannot be dispelled by itself."""
    giver = s.creatures.get(effect.by) if effect.data.aura else None
    causes = (each for each in giver.effects if each.name == effect.name) if giver else ()
    return effect.magical or any(each.magical for each in causes)


def _lapse(s: Situation, gift: Effect, offered: list[Effect], due: Collection[Effect]) -> str:
    """The reason why a creature loses what an aura gave it."""
    for gifts, why in ((due, "aura-changed"), (offered, "aura-warded")):
        if any((each.name, each.by, each.on) == (gift.name, gift.by, gift.on) for each in gifts):
            return why
    if s[gift.on].dead:
        return "dead"
    giver = s.creatures.get(gift.by)
    if giver is None:
        return "aura-ended"
    makers = (hook.__self__ for hook in s.hooks(giver, Feature.aura))  # type: ignore[attr-defined]
    reasons = (each.lapse(s, giver, gift) for each in makers if isinstance(each, Radiant))
    why = next(filter(None, reasons), "aura-ended")
    is_down = giver.dead or "incapacitated" in giver.conditions
    return "aura-source-down" if why == "aura-ended" and is_down else why


def _given(s: Situation) -> dict[Effect, Effect]:
    """The effects that auras have given, each under what it was before it had an id."""
    if "auras" not in s.memo:
        s.memo["auras"] = {attrs.evolve(each, id=0): each for each in s.effects if each.data.aura}
    found: dict[Effect, Effect] = s.memo["auras"]
    return found


def _borne(s: Situation, gift: Effect) -> Effect | None:
    """As much of it as its bearer is not immune to."""
    immune = effects.immunities(s, s[gift.on], gift)
    conditions = tuple(name for name in gift.conditions if name not in immune)
    if gift.name in immune or (gift.conditions and not conditions and not gift.traits):
        return None
    return attrs.evolve(effects.of_its_makers_edition(s, gift), conditions=conditions, level=None)
