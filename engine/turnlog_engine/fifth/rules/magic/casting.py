"""Casting a spell: its slot, the limits on a turn's spells, and the chance to counter it."""

import contextlib
from collections.abc import Iterator, Sequence

import attrs

from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.edition import Rule
from turnlog_engine.fifth.hooks.listening import Moment
from turnlog_engine.fifth.hooks.records import Intent, PowerUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.sheet import Known
from turnlog_engine.fifth.model.state import Cast, Creature, Effect
from turnlog_engine.fifth.rules.basics import amounts
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.economy import economy, slots
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.magic import aiming, item_spells, powers
from turnlog_engine.fifth.rules.magic.requests import CastRequest
from turnlog_engine.fifth.rules.rolls import hiding
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal

_BASE_DC = 8


class SpellLimit(Rule):
    """Which spells one creature may cast in one turn."""

    def objections(
        self, s: Situation, use: PowerUse, new: Cast, earlier: Sequence[Cast]
    ) -> Iterator[Refusal]:
        raise NotImplementedError

    def counting(self, t: Table, use: PowerUse) -> contextlib.AbstractContextManager[None]:
        """Around a casting that is paid for, to record what the limit has to know of it."""
        return contextlib.nullcontext()


class Spellcasting(Rule):
    """Who has rituals, and how a spell is let go of."""

    dismissal: str
    """What it costs to dismiss a spell that takes no concentration."""

    def has_rituals(self, s: Situation, me: Creature, known: Known) -> bool:
        raise NotImplementedError

    def is_dismissible(self, effect: Effect) -> bool:
        raise NotImplementedError


def plan(
    s: Situation, verb: CastRequest, moment: Moment | None = None
) -> tuple[PowerUse, list[Refusal]]:
    me = s[verb.by]
    spell = s.library(me).spell(verb.cast)
    tags = {"spell", "magical", spell.school or "any", *(() if spell.level else ("cantrip",))}
    # People say that they cast a spell with a wand.
    if verb.from_ is None and verb.with_ and item_spells.carried(me, verb.with_, verb.cast):
        verb = attrs.evolve(verb, from_=verb.with_, with_=None)
    item = item_spells.carried(me, verb.from_, verb.cast) if verb.from_ else None
    known = s.book.spells(s, me).get(verb.cast) if verb.from_ is None else None
    if not item and verb.from_ and (known := _lent_by(s, me, verb.from_, verb.cast)):
        verb = attrs.evolve(verb, from_=None)
    refusals: list[Refusal] = []
    highest = 0
    if item:
        spell, known = (
            item_spells.altered(spell, item, verb.cast),
            item_spells.known(s, me, item, verb.cast),
        )
        highest = item_spells.levels(spell, item, verb.cast)[-1]
        refusals += item_spells.objections(s, me, item, verb.cast)
    elif known is None:
        known = Known(item_spells.best_ability(s, me), uses=0)
        # A stat block's action may share a spell's name.
        action = refuse("not-available", "is-a-use", what=verb.cast)
        refusals.append(
            action if verb.cast in me.sheet.actions else item_spells.lacking(me, verb.cast)
        )
    use = PowerUse(me.id, verb.cast, spell, tags, item=verb.from_ or "")
    if verb.ritual:
        refusals += _ritual_objections(s, me, use, known)
        known = attrs.evolve(known, uses=0, slot=None, slots="")
    refusals += _choose_level(me, use, spell, known, highest, verb.slot)
    use.spends |= item_spells.price(spell, item, use) if item else {}
    use.power = _upcast(spell, use.level or 0) if spell.upcast else spell
    if spell.ranges and (grown := spell.ranges[: amounts.number("tier", me)]):
        use.power = attrs.evolve(use.power, range=grown[-1])
    modifier = me.sheet.mod(known.ability)
    bonus = modifier + me.sheet.proficiency
    level = use.level or 0
    use.ability, use.sparing, use.amount = known.ability, verb.sparing, verb.amount
    use.values |= {"slot": level, "above": max(level - spell.level, 0), "mod": modifier}
    use.values |= {"dc": known.dc or _BASE_DC + bonus, "attack": known.attack or bonus}
    return use, refusals + powers.prepare(s, use, verb, moment)


def _lent_by(s: Situation, me: Creature, feature: str, spell: str) -> Known | None:
    """Cast `from` a feature, it takes one of that feature's uses, and never a slot instead."""
    features = s.book.index(me.kit)["features"]
    known = s.book.spells(s, me).get(spell)
    if known and any(each.source == feature and each.gives_spell(spell) for each in features):
        return attrs.evolve(known, slots="") if known.slots == "or" else known
    return None


def objections(s: Situation, verb: CastRequest, moment: Moment | None = None) -> Iterator[Refusal]:
    use, refusals = plan(s, verb, moment)
    aiming.check_shares(s, use)
    yield from refusals
    yield from time_objections(s, verb, use)
    yield from casting_objections(s, use)
    yield from powers.aim_objections(s, use)


def time_objections(s: Situation, verb: CastRequest, use: PowerUse) -> Iterator[Refusal]:
    if verb.as_ == "multiattack":
        yield from economy.attack_objections(s, s[use.who], verb.as_, _spent_on(s, use))
    yield from powers.time_objections(s, use, _spent_on(s, use))


def casting_objections(s: Situation, use: PowerUse) -> Iterator[Refusal]:
    """What bars the casting itself, whatever it is aimed at."""
    yield from powers.cost_objections(s, use)
    if economy.may_be_barred(s, s[use.who]):
        yield from economy.barred(s, s[use.who], Intent("cast", use.source, use=use))
    new = Cast(use.who, use.source, _spell(use).level, use.time)
    earlier = [each for each in s.turn.casts if each.who == use.who]
    yield from s.rule(SpellLimit).objections(s, use, new, earlier)


def cast(t: Table, use: PowerUse) -> None:
    if use.time != "free":
        economy.pay(t, use.who, use.time, _spent_on(t.state, use))
    if begin_casting(t, use) and not use.delayed:
        powers.resolve(t, use)


def begin_casting(t: Table, use: PowerUse) -> bool:
    """The casting, up to the spell's taking effect. False if it is lost on the way."""
    spell = _spell(use)
    powers.pay(t, use)
    if use.item and item_spells.is_misread(t, use):
        use.countered = True
        return False
    facts = (spell.level, use.level or 0, use.time, use.using, use.item)
    limit = t.state.rule(SpellLimit)
    with t.because(t.emit(ev.SpellCast(use.who, use.source, *facts))), limit.counting(t, use):
        if spell.concentration:
            effects.break_concentration(t, use.who, "new-concentration")
        if "V" in spell.components and use.noticeable and not use.item:
            hiding.reveal(t, use.who, "spoke", unseen=aiming.attacks(use))
        announce(t, moments.SpellBeingCast, use.who, use)
        announce(t, moments.SpellCast, use.who, use)
    caster = t.state.creatures.get(use.who)
    return not use.countered and caster is not None and (t.overruled or not caster.incapacitated)


def _spent_on(s: Situation, use: PowerUse) -> str:
    """A Multiattack may have room for one spell by its name, or for any as `cast`."""
    routines = s[use.who].sheet.multiattack if use.time == "action" else ()
    named = [name for routine in routines for names in routine for name in names.split("|")]
    return use.source if use.source in named else "cast"


def _ritual_objections(
    s: Situation, me: Creature, use: PowerUse, known: Known
) -> Iterator[Refusal]:
    library = s.library(me)
    if not library.spell(use.source).ritual:
        yield refuse("not-available", "not-a-ritual", what=use.source)
    elif use.item or not s.rule(Spellcasting).has_rituals(s, me, known):
        yield refuse("not-available", "no-rituals", who=me.id, what=use.source)


def _upcast(spell: Spell, slot: int) -> Spell:
    for level, higher in sorted(spell.upcast.items()):
        if slot >= level:
            spell = attrs.evolve(
                spell,
                duration=None if higher.until_dispelled else higher.duration or spell.duration,
                concentration=spell.concentration
                if higher.concentration is None
                else higher.concentration,
                until_dispelled=higher.until_dispelled,
            )
    return spell


def _spell(use: PowerUse) -> Spell:
    assert isinstance(use.power, Spell)
    return use.power


def _choose_level(
    me: Creature, use: PowerUse, spell: Spell, known: Known, highest: int, asked: int | None
) -> Iterator[Refusal]:
    """Set the level that it is cast at, and what pays for it. An item may go up to `highest`."""
    least = max(known.slot or 0, spell.level)
    if known.slots == "or" and _prefers_slot(me, use.source, known, least, asked):
        known, least = attrs.evolve(known, uses=None), spell.level
    slotted = (known.uses is None or known.slots == "and") and spell.level > 0
    pact_first = known.via == "warlock"
    usual = slots.default_level(me, least, pact_first=pact_first) if slotted else least
    use.level = usual if asked is None else max(asked, least)
    may_vary = slotted or (asked or 0) <= highest
    if asked is not None and (asked < least or (asked > least and not may_vary)):
        yield refuse("no-slot", "wrong-slot", what=use.source, level=least)
    if slotted:
        use.spends[slots.resource(me, use.level, pact_first=pact_first)] = 1
    if known.uses:
        use.spends[use.source] = 1


def _prefers_slot(me: Creature, id_: str, known: Known, level: int, asked: int | None) -> bool:
    """Naming a slot saves a limited free casting for later."""
    if not known.uses:
        return asked not in (None, level)
    return asked is not None or me.used.get(id_, 0) >= known.uses
