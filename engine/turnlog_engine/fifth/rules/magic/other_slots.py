"""Judging a spell at other levels of slot, once it has been judged at one."""

from collections.abc import Sequence

from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.economy import economy, resources, slots
from turnlog_engine.fifth.rules.effects import filters
from turnlog_engine.fifth.rules.magic import aiming, powers
from turnlog_events.base import Refusal


def objections(
    s: Situation, use: PowerUse, found: Sequence[Refusal], levels: Sequence[int]
) -> list[Sequence[Refusal]] | None:
    """What is in its way at each of these levels, given all that is `found` at its own.

    For most spells, only the slot that pays and what the spell does have to be judged again.
    None for any other. No feature may have adjusted the use.
    """
    me = s[use.who]
    spell, known = s.library(me).spell(use.source), s.book.spells(s, me).get(use.source)
    by_slot = known and known.uses is None and not known.slot and use.spends and not use.item
    if not known or not by_slot or min(levels) < spell.level or not _is_steady(s, me, spell):
        return None
    if use.power.area is not spell.area:
        return None
    operations, named = powers.chosen_operations(s, use), len(use.targets or ())
    is_counted = spell.targets is not None
    if named > 1 or any(each.reason == "wrong-slot" for each in found):
        return None
    own: list[list[Refusal]] = []
    has_room = True
    # Its own level comes last, which leaves the use as it was.
    for level in (*levels, use.level or 0):
        use.level = use.values["slot"] = level
        use.values["above"] = level - spell.level
        use.spends = {slots.resource(me, level, pact_first=known.via == "warlock"): 1}
        own.append(refusals := [*resources.objections(s, me, use.spends)])
        for operation in operations:
            refusals += operation.objections(s, use)
        has_room = has_room and not (is_counted and named > (aiming.most_targets(s, use) or 0))
    if not has_room:
        return None
    at_its_own = own.pop()
    rest = [each for each in found if each not in at_its_own]
    return [[*rest, *each] for each in own]


def are_alike(s: Situation, me: Creature, spell: Spell) -> bool:
    """Whether it is sure to be as legal with any one slot that is left as with any other."""
    if spell.targets or spell.area or spell.areas or s.hooks(me, Feature.prepare_use):
        return False
    return _is_steady(s, me, spell) and not any(e.may_object for e in s.book.operations(spell.do))


def _is_steady(s: Situation, me: Creature, spell: Spell) -> bool:
    """Whether its other costs, and whom it may be aimed at, are the same at any level."""
    if spell.upcast or spell.spends or spell.dc or spell.companions or me.kit.suppressed:
        return False
    reckoned = filters.has_formula(spell.only) or filters.has_formula(spell.needs)
    return not reckoned and not economy.may_be_barred(s, me)
