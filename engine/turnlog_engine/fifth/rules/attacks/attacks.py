"""Making one attack: the roll, the reactions to it, and its damage."""

from turnlog_engine.fifth.battlefield import cover, grid, presence
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.records import Attack, Damage, PowerUse, Roll, Sum
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.sheet import Sheet
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.attacks import underwater, weapons
from turnlog_engine.fifth.rules.basics import operations
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.economy import resources
from turnlog_engine.fifth.rules.effects import derived
from turnlog_engine.fifth.rules.harm import damage
from turnlog_engine.fifth.rules.rolls import d20, hiding
from turnlog_engine.fifth.rules.senses import sight
from turnlog_events.base import Term, total

OUTCOMES = ("miss", "hit", "crit")
_RIDER = Power()
_OF_THE_HIT = {"magical", "critical", "advantage", "natural-20"}


def make(t: Table, attack: Attack) -> None:
    if t.foiled_by(attack.who):
        attack.foiled_by = "unfit-target"
    if attack.spends:
        resources.spend(t, attack.who, attack.spends)
    if t.state.book.options.facing:
        sight.turn_toward(t, attack.who, _target(t.state, attack))
    roll = prepared(t.state, attack)
    if attack.target:
        announce(t, moments.AttackDeclared, attack.who, attack.target, attack, roll)
    if attack.lost or _interrupted(t.state, attack):
        return
    if attack.target != roll.against:
        # An answer has put another in its way.
        attack.defence.clear()
        attack.cover_from = ""
        roll = prepared(t.state, attack)
    overruled = t.set_outcome(OUTCOMES)
    d20.cast_die(t, roll)
    if edge := roll.edge:
        attack.tags.add("advantage" if edge > 0 else "disadvantage")
    if roll.natural == 20:
        attack.tags.add("natural-20")
    rolled = t.emit(_judged(t.state, attack, roll, overruled), attack.skipped + roll.skipped)
    with t.because(rolled):
        hiding.reveal(t, attack.who, "attacked")
        announce(t, moments.AttackMade, attack.who, attack.target, attack)
        if attack.outcome != "miss":
            _answer_hit(t, attack, roll, rolled, overruled)
        if attack.outcome == "miss" and attack.target and not _interrupted(t.state, attack):
            announce(t, moments.AttackMissing, attack.who, attack.target, attack)
            if attack.landed_by:
                t.emit(_judged(t.state, attack, roll, overruled, revised=True))
        if not attack.target or _interrupted(t.state, attack):
            return
        if attack.outcome == "miss":
            announce(t, moments.AttackMissed, attack.who, attack.target, attack)
        else:
            land(t, attack)
        announce(t, moments.AttackOver, attack.who, attack.target, attack)


def _target(s: Situation, attack: Attack) -> Creature:
    return s.creatures[attack.target] if attack.target else grid.nobody_at(attack.square or (0, 0))


def _interrupted(s: Situation, attack: Attack) -> bool:
    me = s.creatures.get(attack.who)
    if me is None or (attack.target and attack.target not in s.creatures):
        return True
    return me.status != "up" and not attack.use


def prepared(s: Situation, attack: Attack) -> Roll:
    """Its roll, before the die."""
    me, target = s.creatures[attack.who], _target(s, attack)
    roll = Roll(me.id, "attack", attack.with_, attack.with_, attack.tags, target.id)
    roll.attack = attack
    _add_bonus(me, attack, roll)
    _add_circumstances(s, me, target, attack, roll)
    if s.board.underwater:
        underwater.impede(s, me, target, attack, roll)
    d20.prepare(s, d20.call(roll, attack.called))
    for feature in s.book.weapon_traits(s, attack) if attack.weapon.traits else ():
        feature.d20(s, me, roll)
    for hook in s.hooks(target, Feature.attacked) if target.id else ():
        hook(s, target, roll)
    if not target.sees(me) and not _lifted(attack, "unseen-attacker"):
        roll.advantage.append("unseen-attacker")
    shelter = cover.against(s, weapons.origin(s, me, attack), target, attack.cover)
    if shelter.degree in cover.BONUS:
        _add_cover(attack, *shelter)
    return roll


def _add_cover(attack: Attack, degree: str, source: str) -> None:
    if not (_lifted(attack, "cover") or _lifted(attack, f"{degree}-cover")):
        attack.defence.append(Term(f"{degree}-cover", cover.BONUS[degree]))
        attack.cover_from = source


def _add_bonus(me: Creature, attack: Attack, roll: Roll) -> None:
    """It is the same for as long as the attacker's sheet and the way of attacking are."""
    kept = me.kit.sheet.memo
    key = ("bonus", attack.with_, attack.ability, attack.bonus, "improvised" in attack.tags)
    weapon, bonus = kept.get(key, (None, None))
    if weapon is not attack.weapon:
        bonus = _bonus(me.sheet, attack)
        kept[key] = attack.weapon, bonus
    roll.terms += bonus.terms
    roll.skipped += bonus.skipped


def _bonus(sheet: Sheet, attack: Attack) -> Sum:
    bonus, weapon = Sum(), attack.weapon
    modifier = sheet.mod(attack.ability)
    kinds = (weapon.category, weapon.item, weapon.enchantment)
    trained = not weapons.is_made(weapon) or sheet.proficient(*kinds)
    if attack.bonus not in (None, modifier + sheet.proficiency):
        bonus.add("stat-block", attack.bonus or 0)
    else:
        bonus.add(attack.ability, modifier)
        if attack.bonus is not None or (trained and "improvised" not in attack.tags):
            bonus.add("proficiency", sheet.proficiency)
        else:
            bonus.skip("proficiency", "not-proficient", what=attack.with_)
    bonus.add("magic-bonus", weapon.magic or 0)
    return bonus


def _add_circumstances(
    s: Situation, me: Creature, target: Creature, attack: Attack, roll: Roll
) -> None:
    if (not target.id or not me.sees(target)) and not _lifted(attack, "unseen-target"):
        roll.disadvantage.append("unseen-target")
    heavy = "heavy" in attack.tags and attack.bonus is None
    if heavy and s.rule(weapons.Wielding).is_too_heavy(me, attack.weapon):
        roll.disadvantage.append("heavy-weapon")
    if "ranged" in attack.tags:
        _add_distances(s, me, target, attack, roll)
    elif s.book.options.flanking and _is_flanked(s, me, target):
        roll.advantage.append("flanking")


def _add_distances(
    s: Situation, me: Creature, target: Creature, attack: Attack, roll: Roll
) -> None:
    """A shot is hindered by a target that is far, and by a foe that is near."""
    normal, place = attack.weapon.range, weapons.origin(s, me, attack)
    far = normal and not grid.within(s, place, target, normal[0])
    if far and not _lifted(attack, "long-range"):
        roll.disadvantage.append("long-range")
    foes = (each for each in presence.enemies(s, me) if not each.incapacitated)
    crowded = any(each.sees(me) and grid.near(s, each, place) for each in foes)
    if crowded and not _lifted(attack, "ranged-in-melee"):
        roll.disadvantage.append("ranged-in-melee")


def _is_flanked(s: Situation, me: Creature, target: Creature) -> bool:
    allies = presence.allies(s, me)
    return any(not each.incapacitated and grid.flanks(s, me, each, target) for each in allies)


def _lifted(attack: Attack, hindrance: str) -> bool:
    if hindrance in attack.ignores:
        attack.skip(hindrance, "lifted", by=attack.ignores[hindrance])
    return hindrance in attack.ignores


def _judged(
    s: Situation, attack: Attack, roll: Roll, overruled: str | None, revised: bool = False
) -> ev.AttackRolled:
    defence = derived.ac_terms_against(s, attack) if attack.defence else ()
    ac = s.creatures[attack.target].ac + total(defence) if attack.target else None
    rolled = roll.total
    attack.outcome, rule = _outcome(attack, roll, rolled, ac, overruled)
    if attack.outcome == "crit" and attack.blunted_by and not overruled:
        attack.outcome, rule = "hit", attack.blunted_by
    if "weapon" in attack.tags:
        kind = "ranged-weapon" if "ranged" in attack.tags else "melee-weapon"
    else:
        kind = "ranged-spell" if "ranged" in attack.tags else "melee-spell"
    return ev.AttackRolled(
        attack.who,
        attack.target,
        attack.with_,
        kind,
        d20.record(roll),
        rolled,
        ac,
        attack.outcome,
        defence,
        rule,
        revised,
        attack.square,
        attack.cover_from,
    )


def _outcome(
    attack: Attack, roll: Roll, rolled: int, ac: int | None, overruled: str | None
) -> tuple[str, str]:
    if ac is None:
        return "miss", ""
    if overruled:
        return overruled, "overrule"
    if attack.landed_by:
        return ("crit", attack.critical_by) if attack.critical_by else ("hit", attack.landed_by)
    if attack.foiled_by:
        return "miss", attack.foiled_by
    if roll.natural >= attack.critical_on.value:
        return "crit", "natural-20" if roll.natural == 20 else attack.critical_on.source
    if roll.auto:
        hits, rule = roll.auto
    else:
        hits, rule = (False, "natural-1") if roll.natural == 1 else (rolled >= ac, "")
    if hits and attack.critical_by:
        return "crit", attack.critical_by
    return "hit" if hits else "miss", rule


def _answer_hit(
    t: Table, attack: Attack, roll: Roll, rolled: ev.AttackRolled, overruled: str | None
) -> None:
    heard = t.state.listeners(moments.AttackHit.id) or t.position > rolled.n
    announce(t, moments.AttackHit, attack.who, attack.target, attack, roll)
    if heard and attack.target in t.state.creatures:
        again = _judged(t.state, attack, roll, overruled, revised=True)
        if (again.total, again.ac, again.outcome) != (rolled.total, rolled.ac, rolled.outcome):
            t.emit(again)


def land(t: Table, attack: Attack) -> None:
    """All that follows from its having hit."""
    critical = attack.outcome == "crit"
    attack.tags.add("hit")
    if critical:
        attack.tags.add("critical")
    if attack.knocks_out and "melee" not in attack.tags:
        t.emit(ev.Unaffected(attack.target, "knocking-out", "only-in-melee"))
    portion = Damage(attack.who, attack.with_, attack.tags | {"damage"}, attack.damage)
    portion.target, portion.attack, portion.use = attack.target, attack, attack.use
    portion.critical, portion.knocks_out = critical, attack.knocks_out and "melee" in attack.tags
    damage.prepare(t.state, portion)
    announce(t, moments.HitLanding, attack.who, attack.target, attack, portion)
    attack.dealt = damage.deal(t, portion, {attack.target: ""})
    for part in attack.apart:
        tags = attack.tags - {"critical"} | {"damage"}
        separate = Damage(attack.who, attack.with_, tags, [part], attack.target)
        if critical:
            separate.skip("critical-hit", "own-portion")
        attack.dealt += damage.deal(t, separate, {attack.target: ""})
    if attack.weapon.on_hit and attack.who in t.state.creatures:
        tags = {f"source:{attack.with_}", *(attack.tags & _OF_THE_HIT)}
        rider = PowerUse(
            attack.who, attack.with_, _RIDER, tags, {"dealt": attack.dealt}, attack=attack
        )
        operations.perform(t, rider, attack.weapon.on_hit, (attack.target,))
    for follow in attack.afterwards:
        follow()
