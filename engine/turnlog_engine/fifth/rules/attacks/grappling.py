"""Grapples and shoves, and getting free."""

from collections.abc import Iterable, Iterator

from turnlog_engine.fifth.battlefield import grid, presence
from turnlog_engine.fifth.battlefield.cover import out_of_line
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.records import Intent, PowerUse
from turnlog_engine.fifth.hooks.situation import Situation, Table, once_a_state
from turnlog_engine.fifth.model.effect_state import EffectState
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.movement.opportunity import Seizing
from turnlog_engine.fifth.rules.rolls import d20
from turnlog_engine.fifth.rules.senses import sight
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal

WRESTLING = "wrestling"
"""The tag of a grapple or a shove, at the moment `targeted`."""
DEFENCES = ("athletics", "acrobatics")
_WRESTLE = Power(harmful=True)


class Wrestling(Seizing):
    """How a grapple or a shove is decided."""

    def reach(self, s: Situation, me: Creature) -> int:
        raise NotImplementedError

    def objections(self, s: Situation, me: Creature, target: Creature) -> Iterable[Refusal]:
        """To a grapple, beyond those to a shove."""
        return ()

    def decide(self, t: Table, who: str, target: str, what: str, called: str | None) -> bool:
        raise NotImplementedError

    def escape_dc(self, s: Situation, grappler: Creature) -> int | None:
        """None where escaping is a contest."""
        raise NotImplementedError


@once_a_state
def reach(s: Situation, me: Creature) -> int:
    """Of its own limbs."""
    limbs = s.book.weapons(s, me).values()
    own = (e.reach for e in limbs if e.category in ("natural", "unarmed") and not e.ranged)
    return max(own, default=5)


def objections(
    s: Situation, me: Creature, target: Creature, what: str, cover: str | None = None
) -> list[Refusal]:
    return objections_by_target(s, me, [target], what, cover)[0]


def objections_by_target(
    s: Situation, me: Creature, targets: Iterable[Creature], what: str, cover: str | None
) -> list[list[Refusal]]:
    rule, may_be_barred = s.rule(Wrestling), economy.may_be_barred(s, me)
    most, largest = rule.reach(s, me), me.sheet.bulk + 1

    def against(target: Creature) -> Iterator[Refusal]:
        if not presence.is_creature(target):
            yield refuse("invalid-target", "is-a-thing", final=True, who=target.id)
        if target is me or target.dead:
            yield refuse("invalid-target", "cannot-wrestle", final=True, who=target.id)
        if (gap := grid.distance(s, me, target) or 0) > most:
            yield refuse("out-of-range", what=what, distance=gap, most=most)
        if cover == "total" or (cover is None and not grid.in_line(s, me, target)):
            yield out_of_line(s, me, target, cover)
        if target.sheet.bulk > largest:
            yield refuse("too-large", who=me.id, target=target.id)
        if what == "grapple":
            yield from rule.objections(s, me, target)
        if may_be_barred:
            yield from economy.barred(s, me, Intent("attack", what, target.id))

    return [[*against(target)] for target in targets]


def close_in(t: Table, who: str, target: str, what: str) -> str | None:
    """It is an attack, which a ward may turn aside: to another, or to nobody."""
    use = PowerUse(who, what, _WRESTLE, {WRESTLING, f"source:{what}"}, targets=(target,))
    announce(t, moments.Targeted, who, target, use)
    other = use.diverted.get(target, target)
    return close_in(t, who, other, what) if other and other != target else other


def wrestle(t: Table, who: str, target: str, what: str, called: str | None) -> bool:
    sight.turn_toward(t, who, t.state[target])
    won = t.state.rule(Wrestling).decide(t, who, target, what, called)
    announce(t, moments.AttackMade, who, target)
    return won


def seize(t: Table, who: str, target: str) -> None:
    """The grapple has worked."""
    data = EffectState(escape=t.state.rule(Wrestling).escape_dc(t.state, t.state[who]))
    effects.begin(t, Effect("grappled", target, who, conditions=("grappled",), data=data))


def holds(me: Creature) -> list[Effect]:
    """What it could try to escape from."""
    return [
        each for each in me.effects if "grappled" in each.conditions or each.data.escape is not None
    ]


def escape(t: Table, who: str, hold: Effect, called: str | None) -> None:
    s = t.state
    skill = d20.better(s[who], *(hold.data.escape_with or DEFENCES))
    mine = d20.call(d20.check(s, who, skill, "escape", ("escape",)), called)
    dc = hold.data.escape
    if dc is None and hold.by in s.creatures:
        dc = s.rule(Wrestling).escape_dc(s, s[hold.by])
    if dc is not None:
        free = d20.make(t, mine, dc, hold.by).succeeded
    elif hold.by in s.creatures:
        free = d20.contest(t, mine, d20.check(s, hold.by, "athletics", "escape"))
    else:
        d20.make(t, mine)
        t.leave_to_gm(who, "escape", "no-grappler")
        return
    if free:
        effects.end(t, hold, "escape")


def held_by(s: Situation, who: str, name: str) -> list[str]:
    """Those on whom it has a hold of this name."""
    return [e.id for e in s.living() if any((h.by, h.name) == (who, name) for h in e.effects)]
