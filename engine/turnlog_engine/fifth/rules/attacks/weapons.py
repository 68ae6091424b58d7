"""From a weapon and a way of using it to an `Attack`, and what stands in its way."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import attrs

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.battlefield.cover import out_of_line
from turnlog_engine.fifth.formats import Weapon, formula
from turnlog_engine.fifth.formats.formula import Amount
from turnlog_engine.fifth.formats.glossary import UNARMED
from turnlog_engine.fifth.hooks.edition import Rule
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.records import Attack, Intent, Part, PowerUse
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.basics import amounts, wrong_verb
from turnlog_engine.fifth.rules.economy import economy, resources
from turnlog_engine.fifth.rules.effects import filters
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal, total

NO_MODIFIER = "no-modifier"
"""The tag of an attack whose damage takes the ability modifier only if that is negative."""
BONUS_ACTION = "bonus-action"
"""What an off-hand attack ignores if it costs none."""
_IMPROVISED_RANGE = (20, 60)


class Wielding(Rule):
    """What the properties of weapons mean."""

    adds_to_fixed_damage: bool
    """Whether a weapon that rolls no damage, such as a blowgun, adds the ability modifier."""

    def is_too_heavy(self, me: Creature, weapon: Weapon) -> bool:
        """Of a heavy weapon."""
        raise NotImplementedError

    def pairs(self, weapon: Weapon) -> bool:
        """Whether it can be one of the two weapons of an off-hand attack."""
        raise NotImplementedError


class Grip(NamedTuple):
    """How the attack is made."""

    thrown: bool = False
    two_handed: bool = False
    using: tuple[str, ...] = ()
    cover: str | None = None
    tags: tuple[str, ...] = ()


USUAL_GRIP = Grip()


@attrs.define(eq=False, repr=False)
class _Held:
    """What of an attack follows from the kit, the weapon and the grip alone."""

    drawn: Weapon
    weapon: Weapon
    tags: set[str]
    ability: str
    refusals: tuple[Refusal, ...]
    damage: tuple[str, str, Amount] | None
    """Its one part, with all modifiers, if no feature and nothing that varies bears on it."""


def default(s: Situation, me: Creature) -> str:
    having = s.book.weapons(s, me).items()
    return next((id_ for id_, each in having if id_ != UNARMED or each.bonus), UNARMED)


def is_made(weapon: Weapon) -> bool:
    """Whether it is a thing in the hand, and not a fist, a claw or a spell."""
    return weapon.category in ("simple", "martial")


def is_one_handed_melee(weapon: Weapon) -> bool:
    return is_made(weapon) and not weapon.ranged and "two-handed" not in weapon.properties


def plan(
    s: Situation, me: Creature, target: Creature, id_: str, grip: Grip, weapon: Weapon | None = None
) -> tuple[Attack, list[Refusal]]:
    """If a refusal is final, the attack is not one to make. `weapon` is one that isn't its own."""
    weapon = weapon or s.book.weapons(s, me).get(id_)
    if weapon is None:
        attack = Attack(me.id, target.id, id_, Weapon(), set())
        having = tuple(s.book.weapons(s, me))
        lacking = refuse("not-available", "no-weapon", final=True, who=me.id, has=having)
        return attack, [wrong_verb.refusal(s, me, id_, "not-available", final=True) or lacking]
    kept = me.kit.memo or s.book.index(me.kit)
    held = kept.get((me.id, id_, grip))
    if held is None or held.drawn is not weapon:
        held = kept[me.id, id_, grip] = _hold(s, me, id_, weapon, grip)
    weapon, refusals = held.weapon, [*held.refusals]
    attack = Attack(me.id, target.id, id_, weapon, held.tags.copy(), held.ability)
    attack.bonus, attack.cover = weapon.bonus, grip.cover
    if weapon.recharge:
        attack.spends[id_] = 1
    if held.damage:
        type_, source, amount = held.damage
        attack.damage = [Part(type_, source, amount, True)]
        place, gap = me, _tag_place(s, me, target, attack)
    else:
        _add_dice(s, me, attack, grip)
        situate(s, me, target, attack)
        if grip.using:
            refusals += opt_in(s, me, attack, grip.using, "attack")
        _add_modifiers(s, me, attack)
        place = origin(s, me, attack)
        gap = grid.distance(s, place, target)
    if attack.spends:
        refusals += resources.objections(s, me, attack.spends)
    refusals += _reach_objections(s, place, target, attack, gap)
    if target.id and weapon.only:
        asker = filters.Asker(s, me)
        refusals += filters.objections(weapon.only, target, asker, id_, "invalid-target")
    if economy.may_be_barred(s, me):
        refusals += economy.barred(s, me, Intent("attack", id_, target.id, attack=attack))
    return attack, refusals


def objections_by_target(
    s: Situation, me: Creature, targets: Sequence[Creature], id_: str, grip: Grip
) -> list[list[Refusal]]:
    """Those of `plan`, for each."""
    if not goes_by_reach(s, me, id_, grip):
        return [plan(s, me, each, id_, grip)[1] for each in targets]
    attack, unaimed = plan(s, me, me, id_, grip)
    gaps = [(each, grid.distance(s, me, each)) for each in targets]
    return [[*unaimed, *_reach_objections(s, me, each, attack, gap)] for each, gap in gaps]


def goes_by_reach(s: Situation, me: Creature, id_: str, grip: Grip) -> bool:
    """Whether no feature has a say, so that only the reach differs from one target to the next."""
    weapon = s.book.weapons(s, me).get(id_)
    adjusted = grip.using or s.hooks(me, Feature.prepare_attack) or economy.may_be_barred(s, me)
    return not (weapon is None or weapon.traits or weapon.only or grip.cover or adjusted)


def origin(s: Situation, me: Creature, attack: Attack) -> Creature:
    """In whose space the attack is made."""
    return s.creatures.get(attack.from_space, me)


def situate(s: Situation, me: Creature, target: Creature, attack: Attack) -> None:
    """Tag an attack of any kind with where and when it is made, and let features adjust it."""
    _tag_place(s, me, target, attack)
    for hook in s.hooks(me, Feature.prepare_attack):
        hook(s, me, attack)
    for feature in s.book.weapon_traits(s, attack):
        feature.prepare_attack(s, me, attack)
    attack.tags.add(attack.ability)


def _tag_place(s: Situation, me: Creature, target: Creature, attack: Attack) -> int | None:
    """Returns the distance."""
    gap = grid.distance(s, me, target)
    if ("melee" in attack.tags) if gap is None else gap <= 5:
        attack.tags.add("close")
    if s.turn.who == me.id:
        attack.tags.add("own-turn")
    return gap


def opt_in(
    s: Situation, me: Creature, subject: Attack | PowerUse, using: tuple[str, ...], kind: str
) -> Iterator[Refusal]:
    subject.using = tuple(dict.fromkeys(using))
    for name in subject.using:
        if feature := optional(s, me, kind).get(name):
            yield from feature.opt_in(s, me, subject)
        else:
            told = wrong_verb.refusal(s, me, name, "not-available")
            yield told or refuse("not-available", who=me.id, what=name)


def optional(s: Situation, me: Creature, kind: str) -> dict[str, Feature]:
    """What it may declare with `using`, on an `attack` or a `cast`."""
    features = s.book.index(me.kit)["features"]
    return {each.source: each for each in features if each.optional_for == kind}


def pairs(s: Situation, me: Creature, weapon: Weapon) -> bool:
    """Whether, for this wielder, it can be one of the two weapons of an off-hand attack."""
    if s.rule(Wielding).pairs(weapon):
        return True
    return is_one_handed_melee(weapon) and s.is_(me, "pairs-any-weapons")


def off_hand_objections(s: Situation, me: Creature, id_: str) -> Iterator[Refusal]:
    weapons, first = s.book.weapons(s, me), economy.attacked_with(s, me)
    light = [name for name, weapon in weapons.items() if pairs(s, me, weapon)]
    if not first:
        yield refuse("needs-attack-action", who=me.id)
    elif id_ not in light or not any(name in light for name in first):
        yield refuse("needs-light-weapon", who=me.id)
    elif not any(name in light and (name != id_ or weapons[id_].count > 1) for name in first):
        yield refuse("needs-light-weapon", "needs-second-weapon", who=me.id, what=id_)
    if me.sheet.shield:
        yield refuse("needs-free-hand", who=me.id)
    # Where neither of two such attacks takes the bonus action, that does not keep them to one.
    if any((each.who, each.source) == (me.id, "off-hand") for each in s.turn.spent):
        yield refuse("once-per-turn", who=me.id, what="off-hand")


def _hold(s: Situation, me: Creature, id_: str, drawn: Weapon, grip: Grip) -> _Held:
    weapon = drawn
    if "one-handed-mounted" in drawn.properties and me.kit.mount and not grip.two_handed:
        others = tuple(each for each in drawn.properties if each != "two-handed")
        weapon = attrs.evolve(drawn, properties=others)
    tags = (*grip.tags, *_tags(id_, weapon, grip))
    refusals = tuple(_grip_objections(me, id_, weapon, grip))
    if grip.thrown and not drawn.range and is_made(drawn):
        weapon, tags = _improvised(weapon), (*tags, "improvised")
    ability = _ability(me, weapon)
    trial = Attack(me.id, me.id, id_, weapon, {*tags}, ability, bonus=weapon.bonus)
    damage = _settled_damage(s, me, trial, grip)
    tags = (*tags, ability) if damage else tags
    return _Held(drawn, weapon, {*tags}, ability, refusals, damage)


def _settled_damage(
    s: Situation, me: Creature, attack: Attack, grip: Grip
) -> tuple[str, str, Amount] | None:
    weapon = attack.weapon
    adjusted = grip.using or weapon.traits or s.hooks(me, Feature.prepare_attack)
    texts = filter(None, (weapon.damage, weapon.versatile))
    if adjusted or weapon.extra or not all(map(formula.fixed_damage, texts)):
        return None
    _add_dice(s, me, attack, grip)
    _add_modifiers(s, me, attack)
    if len(attack.damage) != 1 or attack.apart or attack.skipped:
        return None
    (part,) = attack.damage
    return part.type, part.source, part.amount


def _grip_objections(me: Creature, id_: str, weapon: Weapon, grip: Grip) -> Iterator[Refusal]:
    needs_both = "two-handed" in weapon.properties
    if grip.thrown and not weapon.range and not is_made(weapon):
        yield refuse("not-available", "cannot-throw", final=True, what=id_)
    # A stat block's attack is allowed as printed, whatever shield its AC counts.
    printed = weapon.bonus is not None
    if me.sheet.shield and (needs_both or grip.two_handed) and not printed:
        yield refuse("needs-free-hand", who=me.id)


def _tags(id_: str, weapon: Weapon, grip: Grip) -> Iterator[str]:
    yield from ("attack", f"source:{id_}", weapon.category, *weapon.properties)
    yield "ranged" if weapon.ranged or grip.thrown else "melee"
    yield from (f"source:{each}" for each in (weapon.item, weapon.enchantment) if each)
    if weapon.category != "spell":
        yield "weapon"
    if is_made(weapon):
        yield from ("armed", "ranged-weapon" if weapon.ranged else "melee-weapon")
    if "two-handed" in weapon.properties or (grip.two_handed and weapon.versatile):
        yield "two-hands"
    if weapon.magic is not None or weapon.category == "spell":
        yield "magical"
    if weapon.silvered:
        yield "silvered"


def _improvised(weapon: Weapon) -> Weapon:
    _, type_ = formula.split_damage(weapon.damage or "0 bludgeoning")[0]
    return attrs.evolve(
        weapon, damage=f"1d4 {type_}", versatile=None, range=_IMPROVISED_RANGE, bonus=None
    )


def _ability(me: Creature, weapon: Weapon) -> str:
    if weapon.bonus is not None:
        return _printed_ability(me, weapon)
    if "finesse" in weapon.properties:
        return max(("str", "dex"), key=me.sheet.mod)
    return "dex" if weapon.ranged else "str"


def _printed_ability(me: Creature, weapon: Weapon) -> str:
    """A stat block names none. Of those that such an attack can use, it is the one that fits."""
    sheet = me.sheet
    possible = ("dex", "str") if weapon.ranged else ("str", "dex")
    damage = amounts.parts(weapon.damage, "", me)[0].amount if weapon.damage else Amount()
    added = total(damage.flat) if damage.dice else None

    def fit(ability: str) -> tuple[bool, bool, bool]:
        modifier = sheet.mod(ability)
        in_damage = modifier == added
        return in_damage and modifier != 0, modifier + sheet.proficiency == weapon.bonus, in_damage

    return max(("cha", "int", "wis") if weapon.category == "spell" else possible, key=fit)


def _add_dice(s: Situation, me: Creature, attack: Attack, grip: Grip) -> None:
    weapon = attack.weapon
    text = (grip.two_handed and not grip.thrown and weapon.versatile) or weapon.damage
    if text is None:
        return
    first, *plus = amounts.parts(text, attack.with_, me)
    first.of_weapon = True
    attack.damage = [first]
    (attack.apart if s.book.options.plus_damage == "separate" else attack.damage).extend(plus)
    if weapon.extra:
        attack.damage += amounts.parts(weapon.extra, "extra-damage", me)


def _add_modifiers(s: Situation, me: Creature, attack: Attack) -> None:
    if not attack.damage:
        return
    part: Part = attack.damage[0]
    modifier, printed = me.sheet.mod(attack.ability), attack.bonus is not None
    withheld = "off-hand" in attack.tags and "off-hand" not in attack.ignores and modifier > 0
    if withheld:
        attack.skip(attack.ability, "off-hand")
    elif withheld := NO_MODIFIER in attack.tags and modifier > 0:
        attack.skip(attack.ability, NO_MODIFIER)
    elif not part.amount.dice and is_made(attack.weapon):
        withheld = not s.rule(Wielding).adds_to_fixed_damage
    # A stat block prints the modifier as a bare number. Where it is that, it is told as that.
    if printed and part.amount.dice and total(part.amount.flat) == modifier:
        part.amount, printed = Amount(part.amount.dice), False
    if not withheld and not printed:
        part.amount = part.amount.plus(formula.fixed(modifier, attack.ability))
    if attack.weapon.magic:
        part.amount = part.amount.plus(formula.fixed(attack.weapon.magic, "magic-bonus"))


def farthest(attack: Attack) -> int:
    weapon = attack.weapon
    return weapon.range[1] if weapon.range and "ranged" in attack.tags else weapon.reach


def _reach_objections(
    s: Situation, me: Creature, target: Creature, attack: Attack, gap: int | None
) -> list[Refusal]:
    found, ranged, most = [], "ranged" in attack.tags, farthest(attack)
    if gap is not None and gap > most:
        reason = "out-of-reach" if attack.weapon.range and not ranged else ""
        found.append(refuse("out-of-range", reason, what=attack.with_, distance=gap, most=most))
    sent = "effects" if not ranged else "magic-missiles" if "magical" in attack.tags else "missiles"
    if attack.cover == "total" or not (attack.cover or grid.in_line(s, me, target, sent)):
        found.append(out_of_line(s, me, target, attack.cover))
    return found
