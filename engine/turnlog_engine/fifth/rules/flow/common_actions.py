"""The actions that every creature has, besides attacking and casting."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from turnlog_engine.fifth.battlefield import grid, presence
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.edition import Rule
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.attacks import grappling
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.harm import health
from turnlog_engine.fifth.rules.rolls import d20, hiding
from turnlog_engine.fifth.rules.senses import other_senses
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal

ACTIONS = (
    "dash", "disengage", "dodge", "help", "hide", "search", "escape", "stabilize", "use-object",
    "influence", "study",
)  # fmt: skip
_FIRST_AID_DC = 10


class Manner(NamedTuple):
    targets: tuple[str, ...] = ()
    called: str | None = None
    cover: str | None = None
    sense: str | None = None
    skill: str | None = None
    dc: int | None = None
    attitude: str | None = None


class Repertoire(Rule):
    """Which of the common actions there are, and those that are the edition's own."""

    actions: tuple[str, ...]

    def objections(
        self, s: Situation, me: Creature, action: str, manner: Manner
    ) -> Iterable[Refusal]:
        """To anything that is declared with `do`."""
        raise NotImplementedError

    def take(self, t: Table, who: str, action: str, manner: Manner) -> bool:
        """False for an action that it leaves to the common rule."""
        return False


def objections(s: Situation, me: Creature, action: str, manner: Manner) -> Iterable[Refusal]:
    if action == "hide":
        return s.rule(hiding.Hiding).objections(s, me, manner.cover)
    if action == "escape" and _hold(me, manner) is None:
        return [refuse("not-available", "not-held", final=True, who=me.id)]
    if action in ("help", "stabilize"):
        return _aid_objections(s, me, action, manner.targets)
    return ()


def take(t: Table, who: str, action: str, manner: Manner) -> None:
    """Dash and Disengage do nothing here: movement reads them from what the turn has spent."""
    # One who hides in sight of a hidden watcher tries as ever, and merely does not fool it.
    if t.foiled_by(who) and action != "hide":
        return
    s = t.state
    next_turn = effects.next_turn(s, "start", who)
    match "" if s.rule(Repertoire).take(t, who, action, manner) else action:
        case "dodge":
            effects.begin(t, Effect("dodge", who, who, traits=("dodging",), expires=next_turn))
        case "help":
            target = _helped(s, s[who], manner.targets)
            trait = "distracted" if target.hostile(s[who]) else "assisted"
            effects.begin(t, Effect("help", target.id, who, traits=(trait,), expires=next_turn))
        case "hide":
            s.rule(hiding.Hiding).hide(t, who, manner.called, manner.cover)
        case "search":
            hiding.search(t, who, manner.called, manner.sense)
        case "escape" if hold := _hold(s[who], manner):
            grappling.escape(t, who, hold, manner.called)
        case "stabilize":
            give_first_aid(t, who, manner)
        case "use-object":
            t.leave_to_gm(who, action, "use-object")
    announce(t, moments.Acted, who, action)


def give_first_aid(t: Table, who: str, manner: Manner) -> None:
    roll = d20.call(d20.check(t.state, who, "medicine", "stabilize"), manner.called)
    if d20.make(t, roll, _FIRST_AID_DC, manner.targets[0]).succeeded:
        health.stabilize(t, manner.targets[0], "stabilize")
        effects.remove(t, manner.targets[0], health.KNOCKED_OUT, "stabilize")


def _hold(me: Creature, manner: Manner) -> Effect | None:
    holds = grappling.holds(me)
    return next((each for each in holds if not manner.targets or each.by in manner.targets), None)


def _helped(s: Situation, me: Creature, targets: tuple[str, ...]) -> Creature:
    """A foe, to help an ally's attack on it; or else an ally, to help its check."""
    return max([s[who] for who in targets], key=me.hostile) if targets[1:] else s[targets[0]]


def _aid_objections(
    s: Situation, me: Creature, action: str, targets: tuple[str, ...]
) -> Iterator[Refusal]:
    if not targets or me.id in targets:
        yield refuse("no-target", "needs-other", final=True, what=action)
        return
    target = _helped(s, me, targets) if action == "help" else s[targets[0]]
    if not presence.is_creature(target):
        yield refuse("invalid-target", "no-creature", final=True, who=target.id, what=action)
    if not presence.share_a_plane(s, me, target):
        yield refuse("total-cover", "other-plane", who=target.id, what=action)
    if action == "stabilize" and target.status != "dying" and not target.effect(health.KNOCKED_OUT):
        yield refuse("invalid-target", "not-dying", final=True, who=target.id)
    if action == "stabilize" or target.hostile(me):
        afar = action == "help" and s.is_(me, "helps-from-afar")
        most = 30 if afar and (target.sees(me) or other_senses.hears(s, target, me)) else 5
        if (gap := grid.distance(s, me, target) or 0) > most:
            yield refuse("out-of-range", what=action, distance=gap, most=most)
        if not grid.in_line(s, me, target):
            yield refuse("total-cover", who=me.id)
