"""The features that are declared with `using`. Each is judged by what it does to a plan."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.records import Attack, Damage, PowerUse, Roll
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.attacks import weapons
from turnlog_engine.fifth.rules.economy import slots
from turnlog_engine.fifth.rules.magic import aiming, casting
from turnlog_engine.fifth.rules.magic.requests import CastRequest
from turnlog_engine.fifth.tactics.appraising import SPARRING_PARTNER, apart, mean
from turnlog_events.base import total


class Trade(NamedTuple):
    """A harder attack roll for a harder blow."""

    name: str
    to_hit: int
    damage: float


class Twist(NamedTuple):
    """What a feature makes better of a spell, and what it spends on that."""

    name: str
    spends: Mapping[str, int]
    is_quicker: bool
    more_targets: int
    more_reach: int
    is_harder_to_resist: bool


def is_offered(feature: Feature) -> bool:
    return any(each.offers for each in feature.listeners())


def trades(s: Situation, me: Creature, id_: str, grip: weapons.Grip) -> Iterator[Trade]:
    for name, feature in weapons.optional(s, me, "attack").items():
        s, me = apart(s, me)
        attack, _ = weapons.plan(s, me, s[SPARRING_PARTNER], id_, grip)
        attack.using = (name,)
        if not is_offered(feature) and not any(feature.opt_in(s, me, attack)):
            trade = _tried(s, me, feature, attack)
            if trade.to_hit < 0 < trade.damage:
                yield trade


def _tried(s: Situation, me: Creature, feature: Feature, attack: Attack) -> Trade:
    roll = Roll(me.id, "attack", attack.with_, attack.with_, attack.tags, attack=attack)
    damage = Damage(me.id, attack.with_, attack.tags, [*attack.damage], attack=attack)
    feature.d20(s, me, roll)
    feature.damage_roll(s, me, damage)
    added = damage.parts[len(attack.damage) :]
    return Trade(feature.source, total(roll.terms), sum(mean(part.amount) for part in added))


def of_spell(s: Situation, me: Creature, step: Mapping[str, Any]) -> Iterator[Twist]:
    for name, feature in weapons.optional(s, me, "cast").items():
        s, me = apart(s, me)
        plain, in_the_way = casting.plan(s, CastRequest(me.id, **step))
        use, refusals = casting.plan(s, CastRequest(me.id, **step, using=(name,)))
        if len(refusals) > len(in_the_way):
            continue
        twist = Twist(
            name,
            {id_: cost for id_, cost in use.spends.items() if not slots.is_slot(id_)},
            (plain.time, use.time) == ("action", "bonus"),
            (aiming.most_targets(s, use) or 0) - (aiming.most_targets(s, plain) or 0),
            aiming.reach(use) - aiming.reach(plain),
            _hampers_save(s, me, feature, use),
        )
        if any(twist[2:]):
            yield twist


def _hampers_save(s: Situation, me: Creature, feature: Feature, use: PowerUse) -> bool:
    roll = Roll(SPARRING_PARTNER, "save", "wis", use.source, {"save"}, use=use)
    feature.any_d20(s, me, roll)
    return roll.edge < 0
