"""What a creature has to declare, and which of that the autopilot has no notion how to use."""

from collections.abc import Iterator, Mapping
from typing import Any

from turnlog_engine.fifth.formats.glossary import UNARMED
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.sheet import Known
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.magic import item_spells
from turnlog_engine.fifth.tactics import repertoire, twists
from turnlog_engine.fifth.tactics.answers import OWN_MOMENTS
from turnlog_engine.fifth.telling import coverage

_BONUS_ACTIONS = ("attack", "dash", "disengage", "hide")
"""Those that it takes with a bonus action, where a feature lets it."""


def means(s: Situation, me: Creature) -> dict[str, list[str]]:
    """Each with the marks of its being used. A weapon that only deals damage is left out."""
    own = [*s.book.actions(s, me), *_spells(s, me), *_optional(s, me)]
    attacks = (id_ for id_, each in me.sheet.weapons.items() if each.on_hit or each.recharge)
    found = {id_: [id_] for id_ in (*own, *attacks, *_harmless_weapons(s, me))}
    for use in economy.bonus_uses(s, me):
        found.setdefault(use.name, []).append(f"bonus {use.action}")
    return found


def marks(step: Mapping[str, Any]) -> list[str]:
    found = [step[key] for key in ("cast", "use", "with") if key in step]
    if step.get("as") == "bonus":
        found.append(f"bonus {step.get('do', 'attack')}")
    return [*found, *step.get("using", ())]


def unused(s: Situation, me: Creature) -> Iterator[str]:
    offered = {e.source for e in s.book.index(me.kit)["features"] if twists.is_offered(e)}
    deeds = [*repertoire.strikes(s, me)]
    for id_, (power, effect) in s.book.actions(s, me).items():
        deeds += (found := repertoire.action(s, me, id_, power, effect))
        reacts = any(each.moment not in OWN_MOMENTS for each in power.trigger)
        if not (found or reacts) and (id_ not in offered or id_ in me.sheet.actions):
            yield id_
    for id_, known in _spells(s, me).items():
        deeds += (found := repertoire.spell(s, me, id_, known, None))
        if not (found or s.library(me).spell(id_).trigger):
            yield id_
    declared = {name for each in deeds for name in each.step.get("using", ())}
    declared |= {each.name for each in deeds if each.lends_space}
    yield from _optional(s, me).keys() - declared - offered
    yield from _harmless_weapons(s, me)
    uses = economy.bonus_uses(s, me)
    yield from {e.name for e in uses} - {e.name for e in uses if e.action in _BONUS_ACTIONS}


def _spells(s: Situation, me: Creature) -> dict[str, Known]:
    """Its own and those of its items, but for any that has no part in a fight."""
    items = me.sheet.items.values()
    lent = {id_: item_spells.known(s, me, item, id_) for item in items for id_ in item.casts}
    return {
        id_: known
        for id_, known in (lent | s.book.spells(s, me)).items()
        if coverage.entry(s.library(me), "spells", id_).automated != "no-part"
    }


def _optional(s: Situation, me: Creature) -> dict[str, Feature]:
    """What does nothing unless it is declared with `using`, or taken as an offer."""
    features = (each for each in s.book.index(me.kit)["features"] if each.optional_for)
    return {each.source: each for each in features if not (each.told_by_map and me.at)}


def _harmless_weapons(s: Situation, me: Creature) -> list[str]:
    struck_with = {each.name for each in repertoire.strikes(s, me)}
    own = (id_ for id_ in me.sheet.weapons if id_ != UNARMED and not me.used.get(id_))
    return [id_ for id_ in own if id_ not in struck_with]
