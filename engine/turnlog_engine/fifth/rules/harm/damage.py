"""One portion of damage: rolling it, and what each creature takes of it."""

from collections.abc import Iterable, Mapping

import attrs

from turnlog_engine.fifth.formats.formula import fixed
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.records import Damage, Injury, Part
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.basics import amounts
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.effects import effects, wards
from turnlog_engine.fifth.rules.harm import health
from turnlog_engine.kernel.ruleset import GM
from turnlog_events.base import Term, total

_CRITICAL = "critical-hit"
_CARRIED = "carried-over"


def prepare(s: Situation, damage: Damage) -> Damage:
    """Let its dealer's features add to it."""
    for part in damage.parts:
        damage.tags.add(part.type)
    if me := s.creatures.get(damage.by):
        for hook in s.hooks(me, Feature.damage_roll):
            hook(s, me, damage)
        for feature in s.book.weapon_traits(s, damage.attack) if damage.attack else ():
            feature.damage_roll(s, me, damage)
        if damage.attack and me.kit.effects and damage.target in s.creatures:
            _heed_wards(s, me, damage)
    return damage


def is_of_attack(damage: Damage) -> bool:
    """A hit's own, or what follows from the hit. The GM's is taken to be so too."""
    follows = damage.use is not None and damage.use.attack is not None
    return "attack" in damage.tags or follows or damage.source == GM


def deal(t: Table, damage: Damage, takers: Mapping[str, str]) -> int:
    """Roll it once for all. Each taker comes with what halves it, if anything. Returns the sum."""
    if not damage.parts or not takers:
        return 0
    roll(t, damage, takers)
    dealt = 0
    for who in takers:
        dealt += take(t, who, damage, takers[who])
    return dealt


def roll(t: Table, damage: Damage, takers: Iterable[str] = ()) -> None:
    if damage.by in t.state.creatures and t.state.listeners(moments.DamageComing.id):
        announce(t, moments.DamageComing, damage.by, damage.target, damage)
    for part in damage.parts:
        dice = part.amount.dice
        # Dice that could change nothing are not asked of a scenario that lists its own.
        if dice and not t.can_roll(damage.by, dice[0][1]) and _is_wasted(t, damage, part, takers):
            continue
        best = _roll_dice(t, damage, part)
        for _ in range(1, part.best_of) if part.best_of > 1 else ():
            best = max(best, _roll_dice(t, damage, part), key=total)
        part.terms = best + amounts.flat_terms(part.amount, part.source)
    for effect in damage.uses_up:
        effects.end(t, effect, "used-up")
    if damage.by in t.state.creatures:
        announce(t, moments.DamageRolled, damage.by, damage.target, damage)


def take(t: Table, who: str, damage: Damage, halved_by: str = "") -> int:
    if who not in t.state.creatures or t.state.creatures[who].dead:
        return 0
    injury = Injury(who, damage, halved_by)
    announce(t, moments.TakingDamage, damage.by, who, injury)
    _meet_defences(t.state, injury)
    me, parts, rule = t.state.creatures[who], _typed(t.state, injury), ""
    injury.total, injury.by_type = 0, {}
    for part in parts:
        injury.total += part.amount
        injury.by_type[part.type] = part.amount
    if 0 < injury.total < me.kit.sheet.threshold:
        injury.total, rule = 0, "damage-threshold"
    if not damage.lethal and injury.total >= me.hp + me.temp_hp:
        injury.total, rule = max(me.hp - 1, 0) + me.temp_hp, damage.source
    absorbed = min(injury.total, me.temp_hp) if me.temp_hp else 0
    left = me.hp - injury.total + absorbed
    hp, injury.excess = (left, 0) if left > 0 else (0, -left)
    spared = damage.knocks_out and me.hp > hp == 0 and _is_spared(t.state, injury)
    if spared:
        hp, injury.excess, rule = 1, 0, health.KNOCKED_OUT
    injury.outright = injury.excess >= me.max_hp
    result = (injury.total, hp, me.temp_hp - absorbed, absorbed, rule)
    critical = t.state.book.options.critical_hits if damage.critical else ""
    if not critical and damage.use and "critical" in damage.use.tags:
        injury.skip(_CRITICAL, "own-portion")
    event = ev.Damaged(who, damage.by, damage.source, parts, *result, critical)
    with t.because(t.emit(event, damage.skipped + injury.skipped)):
        if spared:
            health.knock_out(t, who)
        if injury.total:
            health.suffer(t, injury)
    return injury.total


def carry_over(t: Table, injury: Injury) -> None:
    """What has overflowed a form meets the true form's defences, as the same portion.

    The form takes the types in the order in which they are listed, so the last are left over.
    """
    me, left = t.state[injury.who], injury.excess
    parts: list[Part] = []
    for type_, amount in reversed(injury.by_type.items()):
        if over := min(amount, left):
            parts.insert(0, Part(type_, _CARRIED, fixed(over), terms=[Term(_CARRIED, over)]))
            left -= over
    rest = _meet_defences(
        t.state, Injury(me.id, attrs.evolve(injury.damage, parts=parts, critical=False))
    )
    # A portion is halved for resistance, and doubled for vulnerability, no more than once.
    for type_ in injury.resistances:
        rest.resistances.pop(type_, None)
    for type_ in injury.vulnerabilities:
        rest.vulnerabilities.pop(type_, None)
    typed = _typed(t.state, rest)
    carried = sum(part.amount for part in typed)
    injury.total += carried - injury.excess
    injury.excess = max(carried - me.hp, 0)
    injury.outright = injury.excess >= me.max_hp
    if parts:
        by, source, hp = injury.damage.by, injury.damage.source, max(me.hp - carried, 0)
        t.emit(ev.Damaged(me.id, by, source, typed, carried, hp, rule=_CARRIED), rest.skipped)


def foreseen(s: Situation, injury: Injury) -> tuple[ev.TypedDamage, ...]:
    """What it would take, as things stand."""
    fresh = Injury(injury.who, injury.damage, injury.halved_by, [*injury.reductions])
    return _typed(s, _meet_defences(s, fresh))


def _is_spared(s: Situation, injury: Injury) -> bool:
    return s.rule(health.Wounds).spares(s, injury)


def _heed_wards(s: Situation, me: Creature, damage: Damage) -> None:
    """Damage of a type of its own that magic adds to a hit gets only where that magic does."""
    for effect in (each for each in me.effects if each.magical):
        own = [
            p for p in damage.parts if p.source == effect.name and p.type != damage.parts[0].type
        ]
        if own and (ward := wards.against(s, effect, s[damage.target])):
            damage.parts = [part for part in damage.parts if part not in own]
            damage.skip(effect.name, "lifted", by=ward)


def _roll_dice(t: Table, damage: Damage, part: Part) -> list[Term]:
    method = t.state.book.options.critical_hits if damage.critical else ""
    terms, extra = [], part.critical_dice if method else 0
    for count, sides in part.amount.dice:
        sign, count = (1, count) if count > 0 else (-1, -count)
        if method == "max-plus-roll":
            terms.append(Term(_CRITICAL, sign * count * sides))
        count, extra = (2 * count if method == "double-dice" else count) + extra, 0
        if damage.maximized:
            faces = (sides,) * count
        else:
            faces = t.roll(damage.by, count, sides, part.source, damage.target)
        terms.append(Term(part.source, sign * sum(faces), sides, faces))
    return terms


def _is_wasted(t: Table, damage: Damage, part: Part, takers: Iterable[str]) -> bool:
    s = t.state
    injuries = [_meet_defences(s, Injury(who, damage)) for who in takers if who in s.creatures]
    return bool(injuries) and all(s[e.who].dead or part.type in e.immunities for e in injuries)


def _meet_defences(s: Situation, injury: Injury) -> Injury:
    me = s.creatures[injury.who]
    for hook in s.hooks(me, Feature.defences):
        hook(s, me, injury)
    if s.board.underwater and not _scalds(s, injury.damage.by):
        injury.resistances.setdefault("fire", "underwater")
    for type_, source in injury.damage.pierces.items():
        if type_ in injury.resistances:
            injury.skip(injury.resistances.pop(type_), "lifted", by=source)
    if injury.damage.irresistible:
        injury.resistances, injury.immunities = {}, {}
    return injury


def _scalds(s: Situation, who: str) -> bool:
    return who in s.creatures and s.is_(s[who], "scalds")


def _typed(s: Situation, injury: Injury) -> tuple[ev.TypedDamage, ...]:
    defended = injury.reductions or injury.immunities or injury.resistances
    altered = injury.damage.critical or injury.halved_by or injury.vulnerabilities
    if len(injury.damage.parts) == 1 and not defended and not altered:
        (part,) = injury.damage.parts
        return (ev.TypedDamage(part.type, max(total(part.terms), 0), tuple(part.terms), ()),)
    return _adjusted(s, injury)


def _adjusted(s: Situation, injury: Injury) -> tuple[ev.TypedDamage, ...]:
    """Type by type: floor at 0, halve for a save, reduce, resist, then double."""
    terms: dict[str, list[Term]] = {}
    for part in injury.damage.parts:
        terms.setdefault(part.type, []).extend(part.terms)
    left = {type_: max(total(each), 0) for type_, each in terms.items()}
    steps: dict[str, list[Term]] = {type_: [] for type_ in terms}

    def adjust(type_: str, source: str, amount: int) -> None:
        steps[type_].append(Term(source, amount - left[type_]))
        left[type_] = amount

    for type_ in terms:
        if injury.damage.critical and s.book.options.critical_hits == "double-total":
            adjust(type_, _CRITICAL, left[type_] * 2)
        if injury.halved_by:
            adjust(type_, injury.halved_by, left[type_] // 2)
    for source, reduction in injury.reductions:
        for type_, amount in _reduced(left, reduction).items():
            adjust(type_, source, amount)
    for type_ in terms:
        if type_ in injury.immunities:
            adjust(type_, injury.immunities[type_], 0)
            continue
        if type_ in injury.resistances:
            adjust(type_, injury.resistances[type_], left[type_] // 2)
        if type_ in injury.vulnerabilities:
            adjust(type_, injury.vulnerabilities[type_], left[type_] * 2)
    return tuple(
        [ev.TypedDamage(kind, left[kind], tuple(terms[kind]), tuple(steps[kind])) for kind in terms]
    )


def _reduced(by_type: Mapping[str, int], reduction: int | None) -> dict[str, int]:
    """The whole is reduced by a number, or halved and rounded once."""
    if reduction is None:
        reduced = {type_: amount // 2 for type_, amount in by_type.items()}
        odd = [type_ for type_, amount in by_type.items() if amount % 2]
        return reduced | {type_: reduced[type_] + 1 for type_ in odd[: len(odd) // 2]}
    reduced = {}
    for type_, amount in by_type.items():
        reduced[type_] = max(amount - reduction, 0)
        reduction -= amount - reduced[type_]
    return reduced
