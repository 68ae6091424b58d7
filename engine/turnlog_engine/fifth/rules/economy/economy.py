"""A turn's action, bonus action and reaction, and the attacks that one action holds."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.moments import BetweenTurns
from turnlog_engine.fifth.hooks.records import BonusUse, ExtraAction, Intent
from turnlog_engine.fifth.hooks.situation import Situation, Table, once_a_state
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.economy import resources
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal

_OWN_ACTION = ExtraAction("")
_OF_A_STEED = ("dash", "disengage", "dodge")


class Taken(NamedTuple):
    """An action of this turn, and what each of its attacks was made with."""

    on: str
    attacks: tuple[str, ...] = ()
    cut_short: bool = False


def barred(s: Situation, me: Creature, intent: Intent) -> Iterator[Refusal]:
    for own in s.hooks(me, Feature.bars):
        yield from own(s, me, intent)
    for who, theirs in s.listeners(Feature.bars_others):
        yield from theirs(s, s[who], me, intent)


def may_be_barred(s: Situation, me: Creature) -> bool:
    """False for most, who are then spared the making of an intent."""
    return Feature.bars in (me.kit.memo or s.book.index(me.kit)) or bool(
        s.listeners(Feature.bars_others)
    )


def off_turn(s: Situation, who: str, reason: str = "") -> Refusal:
    if s.preparing:
        return refuse("not-your-turn", "still-preparing", final=True)
    if s.turn.who is None:
        return refuse("not-your-turn", "nobodys-turn", who=who)
    return refuse("not-your-turn", reason, who=who, turn=s.turn.who)


def able(s: Situation, me: Creature, cost: str, on: str) -> list[Refusal]:
    """What keeps it from acting in this way at all, whatever it has left."""
    found = []
    if s.turn.who != me.id and cost != "reaction":
        if not s.has_turn(me.id):
            reason = "acts-between-turns" if BetweenTurns.id in s.book.index(me.kit) else ""
            found.append(off_turn(s, me.id, reason))
        elif on not in _OF_A_STEED:
            found.append(refuse("not-available", "controlled-mount", who=me.id))
    if me.incapacitated:
        found.append(refuse("incapacitated", who=me.id))
    if may_be_barred(s, me):
        found += barred(s, me, Intent(cost, on))
    return found


def objections(s: Situation, me: Creature, cost: str, on: str) -> list[Refusal]:
    found = able(s, me, cost, on)
    if cost == "action" and not _is_routine(s, me, on):
        if not _has_action_for(s, me, on):
            found.append(refuse("no-action", who=me.id))
    elif cost == "bonus" and s.turn.count(me.id, "bonus"):
        found.append(refuse("no-bonus-action", who=me.id))
    elif cost == "reaction" and not me.reaction and not _extra_reaction(s, me, on):
        found.append(refuse("no-reaction", who=me.id))
    return found


def cost_of(s: Situation, me: Creature, cost: str, on: str) -> dict[str, int]:
    """What `pay` would take of its turn."""
    if cost == "action" and _is_routine(s, me, on):
        return cost_of_attack(s, me, "multiattack", on)
    return {} if cost == "free" else {cost: 1}


def cost_of_attack(s: Situation, me: Creature, action: str, with_: str) -> dict[str, int]:
    """Its `action`, or one more `attack` of an action that it has begun."""
    return {_attack_cost(s, me, action, with_) or "action": 1}


def pay(t: Table, who: str, cost: str, on: str, with_: str = "", source: str = "") -> None:
    s = t.state
    if cost == "action" and _is_routine(s, s.creatures[who], on):
        pay_attack(t, who, "multiattack", on)
        return
    if cost == "reaction" and not s[who].reaction and (extra := _extra_reaction(s, s[who], on)):
        cost, source = "free", extra
        resources.spend(t, who, {extra: 1})
    if cost == "action" and s.turn.spent and (earlier := s.turn.count(who, "action")):
        used = {each.source for each in s.turn.spent if each.who == who and each.what == cost}
        unused = (each.source for each in _actions(s, s[who]) if each.source not in used)
        source = next(unused, f"overrule-{earlier}")
    t.emit(ev.Spent(who, cost, on, with_, source))


def once_objections(s: Situation, me: Creature, what: str) -> Iterator[Refusal]:
    if s.turn.count(me.id, "once", what):
        yield refuse("once-per-turn", who=me.id, what=what)


def note(t: Table, who: str, what: str) -> None:
    """Keep for the rest of the turn that something has happened, however often it does."""
    if not t.state.turn.count(who, "once", what):
        pay(t, who, "once", what)


def has_done(s: Situation, who: str, action: str) -> int:
    """How often it has taken this action this turn, by any means."""
    return sum([each.who == who and each.on == action for each in s.turn.spent])


def actions_left(s: Situation, me: Creature) -> int:
    return max(len(_actions(s, me)) - s.turn.count(me.id, "action"), 0)


def attacks_left(s: Situation, me: Creature) -> int:
    """Of the Attack action or Multiattack that it has begun."""
    begun = {each.on: each for each in taken(s, me) if each.on in ("attack", "multiattack")}
    return sum(max(_most_attacks(s, me, on) - len(e.attacks), 0) for on, e in begun.items())


@once_a_state
def bonus_uses(s: Situation, me: Creature) -> list[BonusUse]:
    return [use for hook in s.hooks(me, Feature.bonus_uses) for use in hook(s, me)]


@once_a_state
def taken(s: Situation, me: Creature) -> list[Taken]:
    found: list[Taken] = []
    for each in s.turn.spent:
        if each.who == me.id and each.what == "action":
            found.append(Taken(each.on, (each.with_,) if each.with_ else ()))
        elif each.who == me.id and each.what == "attack":
            found = _continued(found, each.on, each.with_) or found
        elif each.who == me.id and each.what == "lost":
            found = [action._replace(cut_short=True) for action in found]
    return found


def attacked_with(s: Situation, me: Creature) -> list[str]:
    """What it has attacked with in the Attack action this turn."""
    return [name for action in taken(s, me) if action.on == "attack" for name in action.attacks]


def is_in_attack_action(s: Situation, me: Creature) -> bool:
    """Whether the last thing that it paid for was an attack of the Attack action."""
    own = (each for each in reversed(s.turn.spent) if each.who == me.id and each.what != "once")
    last = next(own, None)
    return last is not None and last.what in ("action", "attack") and last.on == "attack"


def attacks_per_action(s: Situation, me: Creature, weapons: Sequence[str] = ()) -> int:
    counts = [hook(s, me) for hook in s.hooks(me, Feature.attacks_per_action)]
    counts += [hook(s, me, weapons) for hook in s.hooks(me, Feature.attacks_with)]
    return max(counts, default=1)


@once_a_state
def routines(s: Situation, me: Creature) -> list[Mapping[str, int]]:
    found: list[Mapping[str, int]] = [*me.sheet.multiattack]
    for hook in s.hooks(me, Feature.routines):
        hook(s, me, found)
    return found


def attack_objections(s: Situation, me: Creature, action: str, with_: str) -> list[Refusal]:
    """For one attack of the Attack action or of Multiattack, begun or not."""
    found = able(s, me, "action", action)
    if action == "multiattack" and not routines(s, me):
        found.append(refuse("not-available", who=me.id, what=action))
    if not _attack_cost(s, me, action, with_):
        found.append(_no_room(s, me, action, with_))
    return found


def _no_room(s: Situation, me: Creature, action: str, with_: str) -> Refusal:
    so_far = taken(s, me)
    begun = next((each for each in reversed(so_far) if each.on == action), None)
    more = begun is not None and len(begun.attacks) < _most_attacks(s, me, action)
    if action == "multiattack" and (more or _affordable(s, me, [*so_far, Taken(action)])):
        return refuse("not-in-multiattack", who=me.id, what=with_)
    if more and _affordable(s, me, _continued(so_far, action, "") or []):
        alone = "single-attack" in s.book.weapons(s, me)[with_].properties
        return refuse("loading", "single-attack" if alone else "", who=me.id, what=with_)
    if action == "attack" and so_far and _would_fit(s, me, so_far[-1], with_):
        return refuse("no-action", "not-as-multiattack", who=me.id)
    return refuse("no-action", who=me.id)


def pay_attack(t: Table, who: str, action: str, with_: str) -> None:
    cost = _attack_cost(t.state, t.state.creatures[who], action, with_)
    pay(t, who, cost or "action", action, with_)


def _has_action_for(s: Situation, me: Creature, on: str) -> bool:
    if not s.turn.spent and on != "multiattack":
        return True
    return _affordable(s, me, [*taken(s, me), Taken(on)])


def _would_fit(s: Situation, me: Creature, begun: Taken, with_: str) -> bool:
    """Whether a Multiattack could have held the attacks of this action, and one more."""
    whole = (*begun.attacks, with_)
    return bool(begun.attacks) and any(_fits(whole, routine) for routine in routines(s, me))


def _is_routine(s: Situation, me: Creature, on: str) -> bool:
    """An action that its Multiattack has room for is part of that, whether declared so or not."""
    return bool(me.kit.sheet.multiattack and _attack_cost(s, me, "multiattack", on))


def _extra_reaction(s: Situation, me: Creature, on: str) -> str:
    sources = (each for hook in s.hooks(me, Feature.extra_reactions) for each in hook(s, me, on))
    return next(sources, "")


def _attack_cost(s: Situation, me: Creature, action: str, with_: str) -> str | None:
    if action == "attack" and not s.turn.spent:
        return "action"
    so_far = taken(s, me)
    continued = _continued(so_far, action, with_)
    if continued and _affordable(s, me, continued):
        return "attack"
    return "action" if _affordable(s, me, [*so_far, Taken(action, (with_,))]) else None


def _continued(so_far: list[Taken], action: str, with_: str) -> list[Taken] | None:
    for index in reversed(range(len(so_far))):
        if so_far[index].on == action and not so_far[index].cut_short:
            longer = Taken(action, (*so_far[index].attacks, with_))
            return [*so_far[:index], longer, *so_far[index + 1 :]]
    return None


def _actions(s: Situation, me: Creature) -> list[ExtraAction]:
    extra = {e.source: e for hook in s.hooks(me, Feature.extra_actions) for e in hook(s, me)}
    return [_OWN_ACTION, *extra.values()]


def _affordable(s: Situation, me: Creature, actions: list[Taken]) -> bool:
    """Whether each can be given an action of its own. Which pays for which is left open."""
    if len(actions) == 1:
        return _is_whole(s, me, actions[0])
    if actions and not s.hooks(me, Feature.extra_actions):
        return False
    return all(_is_whole(s, me, each) for each in actions) and any(
        all(map(_may_pay, granted, actions))
        for granted in itertools.permutations(_actions(s, me), len(actions))
    )


def _may_pay(granted: ExtraAction, action: Taken) -> bool:
    allowed = (not granted.only or action.on in granted.only) and action.on not in granted.but
    return allowed and (granted.attacks is None or len(action.attacks) <= granted.attacks)


def _is_whole(s: Situation, me: Creature, action: Taken) -> bool:
    """Whether one action can hold these attacks."""
    if action.on == "multiattack":
        return any(_fits(action.attacks, routine) for routine in routines(s, me))
    if len(action.attacks) < 2:
        return True
    return len(action.attacks) <= attacks_per_action(s, me, action.attacks) and not any(
        "single-attack" in weapon.properties
        or ("loading" in weapon.properties and action.attacks.count(name) > weapon.count)
        for name, weapon in s.book.weapons(s, me).items()
        if name in action.attacks
    )


def _most_attacks(s: Situation, me: Creature, action: str) -> int:
    begun = next(each for each in reversed(taken(s, me)) if each.on == action)
    if begun.cut_short:
        return len(begun.attacks)
    if action == "attack":
        return attacks_per_action(s, me, begun.attacks)
    fitting = (each for each in routines(s, me) if _fits(begun.attacks, each))
    return max((sum(routine.values()) for routine in fitting), default=0)


def _fits(attacks: Sequence[str], routine: Mapping[str, int]) -> bool:
    return not attacks or any(
        _fits(attacks[1:], {**routine, names: count - 1})
        for names, count in routine.items()
        if count and attacks[0] in names.split("|")
    )
