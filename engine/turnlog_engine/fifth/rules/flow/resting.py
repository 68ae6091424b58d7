"""Short and long rests."""

from collections.abc import Collection, Iterator, Mapping

from turnlog_engine.fifth.formats.formula import ROUNDS
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.edition import Rule
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.economy import resources
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.harm import health
from turnlog_engine.fifth.rules.movement import breathing
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal, Term

_HOURS = {"short": 1, "long": 8}
_RECOVERED = {"short": ("turn", "short-rest"), "long": ("turn", "short-rest", "long-rest")}


class Rests(Rule):
    """What a rest gives back."""

    least_of_a_die: int
    """The fewest hit points that a hit die gives."""
    short_needs_hit_point: bool
    """Whether a short rest, like a long one, has to be begun with a hit point."""
    restores_maximum: bool
    """Whether a long rest ends every drain on the hit point maximum."""

    def hit_dice_regained(self, total: int) -> int:
        raise NotImplementedError


def hit_dice_left(me: Creature) -> dict[int, int]:
    """By size, the largest first."""
    dice = sorted(me.sheet.hit_dice.items(), reverse=True)
    return {sides: max(count - me.used.get(f"d{sides}", 0), 0) for sides, count in dice}


def dice_objections(s: Situation, hit_dice: Mapping[str, int]) -> Iterator[Refusal]:
    for who, count in hit_dice.items():
        if count > (left := sum(hit_dice_left(s[who]).values())):
            yield refuse("no-uses", who=who, what="hit-dice", needed=count, left=left)


def rest(t: Table, length: str, hit_dice: Mapping[str, int], only: Collection[str] = ()) -> None:
    """Time passes for all, though `only` some may rest. It begins no turn."""
    resting = [who for who in t.state.order if who in only or not only]
    for who in t.state.order:
        while t.state[who].status == "dying":
            health.death_save(t, who)
    awake = [who for who in t.state.order if t.state[who].hp]
    rested = t.emit(ev.Rested(length, t.state.clock + _HOURS[length] * ROUNDS["hour"]))
    with t.because(rested):
        if not t.state.round:
            # A rest before the fight is not taken under its water.
            effects.end_all(t, lambda effect: effect.name in breathing.STAGES, "breathes-again")
        effects.end_all(t, lambda effect: _is_over(effect, rested), "expired")
        for who in resting:
            if who in t.state.creatures:
                _wake(t, who, _HOURS[length])
            me = t.state.creatures.get(who)
            able = who in awake or not t.state.rule(Rests).short_needs_hit_point
            # One who wakes in the course of a long rest has the time for a short one.
            able |= length == "long"
            if me and able and me.status == "up" and not is_restless(t.state, me, length):
                spend_hit_dice(t, who, hit_dice.get(who, 0))
                recover(t, who, length if who in awake else "short")


def is_restless(s: Situation, me: Creature, length: str) -> bool:
    return s.is_(me, "no-rest") or (length == "short" and s.is_(me, "no-short-rest"))


def _is_over(effect: Effect, rested: ev.Rested) -> bool:
    end = effect.expires
    # Surprise lasts until a turn, and is no matter of time.
    if end is None or effect.name == "surprised":
        return False
    if end.edge in ("start", "end"):
        return end.clock <= rested.clock
    return end.edge in _RECOVERED[rested.rest]


def _wake(t: Table, who: str, hours: int) -> None:
    if t.state[who].status == "stable" and t.roll(who, 1, 4, "waking")[0] <= hours:
        health.heal(t, who, "waking", [Term("waking", 1)])


def spend_hit_dice(t: Table, who: str, count: int) -> None:
    me = t.state[who]
    dice = [sides for sides, left in hit_dice_left(me).items() for _ in range(left)]
    for sides in dice[:count]:
        t.emit(ev.Used(who, f"d{sides}", 1, me.sheet.hit_dice[sides]))
        die = t.roll_term(who, 1, sides, "hit-dice")
        constitution = [Term("con", me.sheet.mod("con"))] if me.sheet.mod("con") else []
        least = t.state.rule(Rests).least_of_a_die
        if t.state.is_(me, "mends-well"):
            least = max(2 * me.sheet.mod("con"), 2)
        short = least - die.value - me.sheet.mod("con") if least else 0
        floor = [Term("short-rest", short)] if short > 0 else []
        health.heal(t, who, "hit-dice", [die, *constitution, *floor])
    if dice[:count]:
        announce(t, moments.HitDiceSpent, who)


def recover(t: Table, who: str, length: str) -> None:
    if length == "long" and t.state.is_(t.state[who], "no-long-rest"):
        announce(t, moments.LongRestTaken, who)
        return
    resources.recover(t, who, _RECOVERED[length])
    if length == "long":
        effects.remove(t, who, "exhaustion", "long-rest")
        if t.state.rule(Rests).restores_maximum:
            effects.end_all(t, lambda each: each.on == who and each.data.drained, "long-rest")
        me = t.state[who]
        if me.hp < me.max_hp:
            health.heal(t, who, "long-rest", [Term("long-rest", me.max_hp - me.hp)])
        if me.temp_hp:
            t.emit(ev.TempHpSet(who, "long-rest", (), 0))
        _regain_hit_dice(t, me)
    for hook in t.state.hooks(t.state[who], Feature.rested):
        hook(t, t.state[who], length)
    announce(t, moments.LongRestTaken if length == "long" else moments.ShortRestTaken, who)


def _regain_hit_dice(t: Table, me: Creature) -> None:
    due = t.state.rule(Rests).hit_dice_regained(sum(me.sheet.hit_dice.values()))
    for sides, left in hit_dice_left(me).items():
        most = me.sheet.hit_dice[sides]
        if regained := min(due, most - left):
            t.emit(ev.Used(me.id, f"d{sides}", -regained, most))
            due -= regained
