"""What damage does to a creature; healing; dropping to 0, death saves and death."""

from collections.abc import Sequence

from turnlog_engine.fifth.battlefield import presence
from turnlog_engine.fifth.formats import formula
from turnlog_engine.fifth.formats.glossary import UNTYPED
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.edition import Rule
from turnlog_engine.fifth.hooks.records import Damage, Injury, Part
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature, Effect, Expiry
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.rolls import d20, hiding
from turnlog_events.base import Term, total

AT_ZERO = "zero-hit-points"
_DEATH_SAVE_DC = 10
_SAVES_TO_SETTLE = 3
KNOCKED_OUT = "knocked-out"


class Wounds(Rule):
    """The points of injury and recovery on which the editions differ."""

    def concentration_dc(self, damage: int) -> int:
        raise NotImplementedError

    def spares(self, s: Situation, injury: Injury) -> bool:
        """Whether a blow that knocks out leaves its last hit point. If not, it is stable at 0."""
        raise NotImplementedError

    def eases_exhaustion(self, me: Creature) -> bool:
        """Whether coming back to life takes a level of it away."""
        raise NotImplementedError


def knock_out(t: Table, who: str) -> None:
    """With a hit point left, it lies senseless for as long as a short rest."""
    until = Expiry("start", who, t.state.clock + formula.ROUNDS["hour"])
    senseless = Effect(
        KNOCKED_OUT, who, conditions=("unconscious",), traits=(KNOCKED_OUT,), expires=until
    )
    effects.begin(t, senseless)


def suffer(t: Table, injury: Injury) -> None:
    """After a portion of more than 0 has come off its hit points."""
    who, damage = injury.who, injury.damage
    hurt = t.state.creatures[who]
    was_up = hurt.status == "up"
    if was_up and not hurt.hp:
        announce(t, moments.Dropping, damage.by, who, injury)
    me = t.state.creatures.get(who)
    if me is None or me.dead:
        return
    if me.hp:
        _test_concentration(t, who, injury.total, damage.by)
    elif was_up and damage.knocks_out and presence.is_creature(me):
        _fall(t, who, "stable", KNOCKED_OUT)
    elif injury.outright and me.sheet.classes:
        die(t, who, "massive-damage")
    elif was_up and t.state.is_(me, "fights-on"):
        _test_concentration(t, who, injury.total, damage.by)
    elif was_up:
        drop(t, who)
    elif me.sheet.classes or not t.state.is_(me, "lingers"):
        _count(t, who, "damage-at-zero", failures=2 if damage.critical else 1)
    announce(t, moments.Damaged, damage.by, who, injury)
    if was_up and not me.hp:
        announce(t, moments.Dropped, damage.by, who, injury)


def drop(t: Table, who: str) -> None:
    me = t.state[who]
    if me.sheet.classes:
        _fall(t, who, "dying", AT_ZERO)
    elif t.state.is_(me, "lingers"):
        _fall(t, who, "stable", AT_ZERO)
    else:
        die(t, who, "destroyed" if me.sheet.thing else AT_ZERO)


def fell(t: Table, who: str, by: str, source: str) -> None:
    """To 0 hit points, by no damage that defences could meet."""
    me = t.state[who]
    if me.status == "up":
        lost = (ev.TypedDamage(UNTYPED, me.hp, (Term(source, me.hp),)),)
        t.emit(ev.Damaged(who, by, source, lost, me.hp, 0, me.temp_hp))
        part = Part(UNTYPED, source, formula.fixed(me.hp))
        suffer(t, Injury(who, Damage(by, source, set(), [part], who)))


def die(t: Table, who: str, rule: str) -> None:
    me = t.state[who]
    if me.dead:
        return
    with t.because(t.emit(ev.StatusSet(who, "dead", rule, me.successes, me.failures))):
        hiding.reveal(t, who, "died")
        effects.settle(t, who)
        announce(t, moments.Died, who)


def slay(t: Table, who: str, source: str) -> None:
    """Kill it outright, unless something wards that off."""
    if not presence.is_creature(t.state[who]):
        t.emit(ev.Unaffected(who, source, "thing"))
        return
    doom = announce(t, moments.Doomed, who)
    if not (doom and doom.averted):
        die(t, who, source)


def stabilize(t: Table, who: str, rule: str) -> None:
    if t.state[who].status == "dying" and t.state.is_(t.state[who], "no-stabilizing"):
        t.emit(ev.Unaffected(who, rule, "no-stabilizing"))
    elif t.state[who].status == "dying":
        t.emit(ev.StatusSet(who, "stable", rule))


def heal(t: Table, who: str, source: str, terms: Sequence[Term], *, revives: bool = False) -> None:
    me = t.state[who]
    if me.dead and not revives:
        t.emit(ev.Unaffected(who, source, "dead"))
    elif t.state.is_(me, "no-healing") and not revives:
        t.emit(ev.Unaffected(who, source, "no-healing"))
    elif t.state.is_(me, "healed-in-full"):
        rolled = (each for each in terms if each.faces)
        short = sum(each.sides * len(each.faces) - each.value for each in rolled)
        restore(t, who, source, [*terms, *([Term("healed-in-full", short)] if short else [])])
    else:
        restore(t, who, source, terms)


def restore(t: Table, who: str, source: str, terms: Sequence[Term]) -> None:
    """Hit points that come whatever bars healing."""
    me = t.state[who]
    amount = min(max(total(tuple(terms)), 0), me.max_hp - me.hp)
    with t.because(t.emit(ev.Healed(who, source, tuple(terms), amount, me.hp + amount))):
        if amount and me.status != "up":
            _raise(t, who, "healing")
        if amount:
            announce(t, moments.HitPointsRegained, who)


def set_to(t: Table, who: str, hp: int, rule: str) -> None:
    was_up = t.state[who].status == "up"
    with t.because(t.emit(ev.HpSet(who, hp))):
        if was_up and not hp:
            drop(t, who)
        elif hp and not was_up:
            _raise(t, who, rule)
        else:
            effects.settle(t, who)


def _raise(t: Table, who: str, rule: str) -> None:
    t.emit(ev.StatusSet(who, "up", rule))
    effects.remove(t, who, AT_ZERO, rule)
    effects.settle(t, who)


def grant_temporary(t: Table, who: str, source: str, terms: Sequence[Term]) -> None:
    me, amount = t.state[who], total(tuple(terms))
    if t.state.is_(me, "no-temp-hp"):
        t.emit(ev.Unaffected(who, source, "no-temp-hp"))
    elif me.dead or amount <= me.temp_hp:
        t.emit(ev.Unaffected(who, source, "dead" if me.dead else "temporary-hit-points"))
    else:
        t.emit(ev.TempHpSet(who, source, tuple(terms), amount))


def death_save(t: Table, who: str) -> None:
    roll = d20.make(t, d20.save(t.state, who, "death", "death-save"), _DEATH_SAVE_DC)
    if t.state[who].status != "dying":
        return
    with t.because(t.events[-1]):
        if roll.natural == 20:
            heal(t, who, "death-save", [Term("natural-20", 1)])
        elif roll.natural == 1:
            _count(t, who, "natural-1", failures=2)
        else:
            _count(t, who, "death-save", roll.succeeded, not roll.succeeded)


def _count(t: Table, who: str, rule: str, successes: int = 0, failures: int = 0) -> None:
    me = t.state[who]
    successes = min(me.successes + successes, _SAVES_TO_SETTLE)
    failures = min(me.failures + failures, _SAVES_TO_SETTLE)
    t.emit(ev.StatusSet(who, "dying", rule, successes, failures))
    if failures == _SAVES_TO_SETTLE:
        die(t, who, "death-save")
    elif successes == _SAVES_TO_SETTLE:
        stabilize(t, who, "death-save")


def _fall(t: Table, who: str, status: str, rule: str) -> None:
    with t.because(t.emit(ev.StatusSet(who, status, rule))):
        if not effects.begin(t, Effect(AT_ZERO, who, conditions=("unconscious",))):
            effects.settle(t, who)


def _test_concentration(t: Table, who: str, damage: int, by: str) -> None:
    # The fall that follows the end of a spell does not ask for a save to keep that spell.
    if damage and t.state.creatures[who].concentration and t.state.held_by(who):
        roll = d20.save(t.state, who, "con", "concentration", ("concentration", f"dealer:{by}"))
        if not d20.make(t, roll, t.state.rule(Wounds).concentration_dc(damage)).succeeded:
            with t.because(t.events[-1]):
                effects.break_concentration(t, who, "failed-save")
