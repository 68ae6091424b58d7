"""Spells and actions that answer a moment."""

from collections.abc import Callable, Iterable, Iterator

from turnlog_engine.fifth.formats import Filter, Power, Trigger
from turnlog_engine.fifth.hooks.listening import Moment
from turnlog_engine.fifth.hooks.moments import SpellBeingCast
from turnlog_engine.fifth.hooks.records import selects
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.economy import slots
from turnlog_engine.fifth.rules.effects import filters
from turnlog_engine.fifth.rules.magic import actions, casting
from turnlog_engine.kernel.offers import Choice
from turnlog_events.base import Refusal


def is_triggered(s: Situation, me: Creature, power: Power, moment: Moment) -> bool:
    """As far as its owner can tell, or the offer would give a foe's secret away."""
    return _trigger(s, me, power, moment) is not None


def matches(
    trigger: Trigger,
    moment: Moment,
    asker: filters.Asker,
    fits: Callable[[Filter | None, str, filters.Asker], bool] = filters.fits,
) -> bool:
    if trigger.moment != moment.id or (trigger.when and not selects(trigger.when, moment.tags)):
        return False
    if trigger.whose is None and not trigger.roles and moment.whose != asker.me.id:
        return False
    return all(fits(wanted, who, asker) for wanted, who in _parties(trigger, moment))


def _parties(trigger: Trigger, moment: Moment) -> Iterator[tuple[Filter, str]]:
    if trigger.whose is not None:
        yield trigger.whose, moment.whose
    if trigger.other is not None:
        yield trigger.other, moment.other
    for role, wanted in trigger.roles.items():
        yield wanted, moment.in_role(role)


def _mistaken(s: Situation, me: Creature, id_: str, power: Power, moment: Moment) -> list[Refusal]:
    """The secrets by which a power only seems to be triggered."""
    asker, seeming = filters.Asker(s, me), _trigger(s, me, power, moment)
    if seeming is None or any(matches(each, moment, asker) for each in power.trigger):
        return []
    return [
        refusal
        for wanted, who in _parties(seeming, moment)
        for refusal in filters.objections(wanted, s[who], asker, id_, "not-offered")
    ]


def spell_choice(t: Table, me: Creature, id_: str, item: str, moment: Moment) -> Choice:
    spell = t.state.library(me).spell(id_)
    aim = _aim(t.state, me, spell, moment)
    levels = [] if item else slots.levels(me, spell.level)
    known = t.state.book.spells(t.state, me).get(id_)
    slotted = spell.level and levels and known and known.uses is None
    or_slotted = spell.level and known and known.slots == "or"
    with_slots = [{"slot": level} for level in levels]
    foils_friend = _foils_friend(t.state, me, spell, aim)
    mistaken = _mistaken(t.state, me, id_, spell, moment)
    return Choice(
        id_,
        {"cast": id_, **aim, **({"from": item} if item else {})},
        lambda verb: casting.cast(t, casting.plan(t.state, verb, moment)[0]),
        lambda verb: [*mistaken, *casting.objections(t.state, verb, moment)],
        with_slots if slotted else [{}, *(with_slots if or_slotted else ())],
        foils_friend,
        against_ally=foils_friend,
        named_only=foils_friend and _foe_has_cast(t.state, me),
        foreseen=lambda known, verb: casting.objections(
            _judged_in(t, known, me, moment, verb.targets or ()), verb, moment
        ),
    )


def action_choice(t: Table, me: Creature, id_: str, moment: Moment) -> Choice:
    power, _ = t.state.book.actions(t.state, me).get(id_) or (Power(), None)
    aim = _aim(t.state, me, power, moment)
    foils_friend = _foils_friend(t.state, me, power, aim)
    mistaken = _mistaken(t.state, me, id_, power, moment)
    return Choice(
        id_,
        {"use": id_, **aim},
        lambda verb: actions.perform(t, actions.plan(t.state, verb, moment)[0]),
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


def _trigger(s: Situation, me: Creature, power: Power, moment: Moment) -> Trigger | None:
    if isinstance(moment, SpellBeingCast) and not moment.use.noticeable:
        return None
    for each in power.trigger:
        if each.moment == moment.id and matches(
            each, moment, filters.Asker(s, me), filters.may_fit
        ):
            return each
    return None


def _aim(s: Situation, me: Creature, power: Power, moment: Moment) -> dict[str, tuple[str]]:
    """An answer with a range is aimed at the other party. An onlooker harms the one who acts."""
    trigger = _trigger(s, me, power, moment)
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
    aimed = (s.creatures.get(who) for who in aim.get("targets", ()))
    friendly = any(each and not each.hostile(me) for each in aimed)
    return friendly and _harms(s, power)


def _foe_has_cast(s: Situation, me: Creature) -> bool:
    """In a duel of spells with a foe, one does not mean to foil one's own side."""
    return any(each.who in s.creatures and s[each.who].hostile(me) for each in s.turn.casts)
