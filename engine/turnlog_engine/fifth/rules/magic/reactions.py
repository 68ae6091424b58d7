"""Spells and actions that answer a moment."""

from collections.abc import Callable, Iterable

from turnlog_engine.fifth.formats import Filter, Power, Trigger
from turnlog_engine.fifth.hooks.listening import Moment
from turnlog_engine.fifth.hooks.moments import SpellBeingCast
from turnlog_engine.fifth.hooks.records import selects
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.economy import slots
from turnlog_engine.fifth.rules.effects import filters
from turnlog_engine.fifth.rules.magic import actions, casting, other_slots
from turnlog_engine.kernel.offers import Choice
from turnlog_events.base import Refusal


def is_triggered(s: Situation, me: Creature, power: Power, moment: Moment) -> bool:
    """As far as its owner can tell, or the offer would give a foe's secret away."""
    return trigger_of(s, me, power, moment) is not None


def matches(trigger: Trigger, moment: Moment, asker: filters.Asker) -> bool:
    if not _concerns(trigger, moment, asker.me):
        return False
    return all(filters.fits(wanted, who, asker) for wanted, who in _parties(trigger, moment))


def _concerns(trigger: Trigger, moment: Moment, me: Creature) -> bool:
    """All but its filters. With none on whose moment it is, that has to be its owner's."""
    if trigger.moment != moment.id:
        return False
    if trigger.whose is None and not trigger.roles and moment.whose != me.id:
        return False
    return not trigger.when or selects(trigger.when, moment.tags)


def _parties(trigger: Trigger, moment: Moment) -> list[tuple[Filter, str]]:
    parties = [(wanted, moment.in_role(role)) for role, wanted in trigger.roles.items()]
    if trigger.other is not None:
        parties.insert(0, (trigger.other, moment.other))
    if trigger.whose is not None:
        parties.insert(0, (trigger.whose, moment.whose))
    return parties


def _mistaken(
    s: Situation, me: Creature, id_: str, power: Power, seeming: Trigger | None, moment: Moment
) -> list[Refusal]:
    """The secrets by which a power only seems to be triggered."""
    parties = _parties(seeming, moment) if seeming else []
    if all(filters.is_open(wanted) for wanted, _ in parties):
        return []
    asker = filters.Asker(s, me)
    if any(matches(each, moment, asker) for each in power.trigger):
        return []
    return [
        refusal
        for wanted, who in parties
        for refusal in filters.objections(wanted, s[who], asker, id_, "not-offered")
    ]


def _in_vain(t: Table, me: Creature, id_: str) -> Callable[[object], None]:
    """With no trigger there is no reaction, so nothing is spent."""

    def take(verb: object) -> None:
        t.emit(ev.Unaffected(me.id, id_, "unmet-trigger"))

    return take


def spell_choice(
    t: Table, me: Creature, id_: str, item: str, moment: Moment, trigger: Trigger
) -> Choice:
    s = t.state
    spell = s.library(me).spell(id_)
    aim = _aim(s, me, spell, trigger, moment)
    left = {} if item else slots.left(me)
    levels = [level for level in left if level >= spell.level]
    known = s.book.spells(s, me).get(id_)
    slotted = spell.level and levels and known and known.uses is None
    or_slotted = spell.level and known and known.slots == "or"
    if alike := bool(slotted) and other_slots.are_alike(s, me, spell):
        levels = [level for level in levels if left[level]] or levels[:1]
    with_slots = [{"slot": level} for level in levels]
    foils_friend = _foils_friend(s, me, spell, aim)
    mistaken = _mistaken(s, me, id_, spell, trigger, moment)
    return Choice(
        id_,
        {"cast": id_, **aim, **({"from": item} if item else {})},
        _in_vain(t, me, id_)
        if mistaken
        else lambda verb: casting.cast(t, casting.plan(t.state, verb, moment)[0]),
        lambda verb: [*mistaken, *casting.objections(t.state, verb, moment)],
        with_slots if slotted else [{}, *(with_slots if or_slotted else ())],
        foils_friend,
        against_ally=foils_friend,
        named_only=foils_friend and _foe_has_cast(s, me),
        alike=alike,
        foreseen=lambda known, verb: casting.objections(
            _judged_in(t, known, me, moment, verb.targets or ()), verb, moment
        ),
    )


def action_choice(t: Table, me: Creature, id_: str, moment: Moment) -> Choice:
    power, _ = t.state.book.actions(t.state, me).get(id_) or (Power(), None)
    trigger = trigger_of(t.state, me, power, moment)
    aim = _aim(t.state, me, power, trigger, moment)
    foils_friend = _foils_friend(t.state, me, power, aim)
    mistaken = _mistaken(t.state, me, id_, power, trigger, moment)
    return Choice(
        id_,
        {"use": id_, **aim},
        _in_vain(t, me, id_)
        if mistaken
        else lambda verb: actions.perform(t, actions.plan(t.state, verb, moment)[0]),
        lambda verb: [*mistaken, *actions.objections(t.state, verb, moment)],
        [{"choice": choice} for choice in power.choices]
        or [{"amount": n} for n in range(1, (power.amount_up_to or 0) + 1)]
        or [{}],
        foils_friend,
        against_ally=foils_friend,
        foreseen=lambda known, verb: actions.objections(
            _judged_in(t, known, me, moment, verb.targets or ()), verb, moment
        ),
    )


def _judged_in(
    t: Table, known: Situation, me: Creature, moment: Moment, targets: Iterable[str]
) -> Situation:
    """Nothing is offered on the mere chance that one who is hidden is in reach."""
    parties = [who for who in (moment.whose, moment.other) if who in t.state.creatures]
    placed = all(who in known.creatures and me.knows(who) != "unknown" for who in parties)
    return known if placed and all(who in known.creatures for who in targets) else t.state


def trigger_of(s: Situation, me: Creature, power: Power, moment: Moment) -> Trigger | None:
    for each in power.trigger:
        if _concerns(each, moment, me) and _seems_to_fit(s, me, each, moment):
            return each
    return None


def _seems_to_fit(s: Situation, me: Creature, trigger: Trigger, moment: Moment) -> bool:
    if isinstance(moment, SpellBeingCast) and not moment.use.noticeable:
        return False
    for wanted, who in _parties(trigger, moment):
        if who in s.gone or not filters.may_fit(wanted, who, filters.Asker(s, me)):
            return False
    return True


def _aim(
    s: Situation, me: Creature, power: Power, trigger: Trigger | None, moment: Moment
) -> dict[str, tuple[str]]:
    """An answer with a range is aimed at the other party. An onlooker harms the one who acts."""
    if power.range == "self":
        return {}
    if trigger and trigger.aim:
        aimed = moment.in_role(trigger.aim)
    elif moment.whose == me.id:
        aimed = moment.other
    elif moment.other != me.id and _harms(s, power):
        aimed = moment.doer
    else:
        aimed = moment.whose
    return {"targets": (aimed,)} if aimed else {}


def _harms(s: Situation, power: Power) -> bool:
    return any(s.book.operation(each).harmful for each in power.do)


def _foils_friend(s: Situation, me: Creature, power: Power, aim: dict[str, tuple[str]]) -> bool:
    aimed = s.creatures.get(aim["targets"][0]) if aim else None
    return aimed is not None and not aimed.hostile(me) and _harms(s, power)


def _foe_has_cast(s: Situation, me: Creature) -> bool:
    """In a duel of spells with a foe, one does not mean to foil one's own side."""
    return any(each.who in s.creatures and s[each.who].hostile(me) for each in s.turn.casts)
