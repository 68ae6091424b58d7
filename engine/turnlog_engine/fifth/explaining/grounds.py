"""Which kind of earlier event brings on each refusal."""

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.glossary import INCAPACITATING
from turnlog_events.base import Event, Refusal

_SPENT = {"no-action": "action", "no-bonus-action": "bonus", "no-reaction": "reaction"}


def brings_on(event: Event, refusal: Refusal, who: str) -> bool:
    rule, facts = refusal.rule, refusal.facts
    if isinstance(event, ev.TurnBegan):
        return rule == "not-your-turn"
    if getattr(event, "who", None) != who:
        return False
    match event:
        case ev.SpellCast():
            return rule == "bonus-action-spell" and event.spell == facts.get("earlier")
        case ev.Spent(what="once"):
            return rule == "once-per-turn" and event.on == facts.get("what")
        case ev.Spent():
            return event.what == _SPENT.get(rule)
        case ev.Used():
            spent = event.amount > 0 and event.resource == facts.get("what")
            return rule in ("no-slot", "no-uses") and spent
        case ev.Noticed():
            return rule == "must-see" and event.other == facts.get("target")
        case ev.StatusSet():
            return rule in ("incapacitated", "dead") and event.status == "dead"
        case ev.EffectBegan() if rule == "incapacitated":
            return not {"incapacitated", *INCAPACITATING}.isdisjoint(event.conditions)
        case ev.EffectBegan():
            return event.name in (rule, facts.get("source")) or rule in event.conditions
    return False
