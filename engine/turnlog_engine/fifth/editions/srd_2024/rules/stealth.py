"""Hiding and searching."""

from collections.abc import Iterator

from turnlog_engine.fifth.battlefield import cover
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.records import Roll
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.rolls import d20, hiding
from turnlog_engine.kernel.ruleset import reason, refuse
from turnlog_events.base import Refusal
from turnlog_events.data import FrozenDict

_DC = 15
_ENOUGH = ("three-quarters", "total")


class AgainstFixedDc(hiding.Hiding):
    """Out of every foe's sight, a DC 15 Stealth check makes it invisible until it is found."""

    def objections(self, s: Situation, me: Creature, screen: str | None) -> Iterator[Refusal]:
        if seen_by := in_view_of(s, me, screen):
            yield refuse("in-plain-sight", who=me.id, seen_by=seen_by)

    def hide(self, t: Table, who: str, called: str | None, screen: str | None) -> None:
        # One who is itself hidden may have it in plain view, which its player could not know.
        seen_by = () if t.overruled else in_view_of(t.state, t.state[who], screen)
        roll = d20.make(t, d20.call(d20.check(t.state, who, "stealth", "hide"), called), _DC)
        if not roll.succeeded:
            return
        self.conceal(t, who, max(roll.total, _DC), seen_by)

    def conceal(self, t: Table, who: str, stealth: int, seen_by: tuple[str, ...] = ()) -> None:
        _vanish(t, who, stealth)
        s, me = t.state, t.state[who]
        for observer in s.living():
            blind_to_it = observer.hostile(me) and not observer.sees(me)
            if (
                blind_to_it
                and observer.id not in seen_by
                and self.fools(s, observer, me, stealth)[0]
            ):
                t.emit(ev.Noticed(observer.id, who, "unknown", "hide", stealth))
        announce(t, moments.Hid, who)

    def fools(
        self, s: Situation, observer: Creature, hider: Creature, stealth: int
    ) -> tuple[bool, None]:
        _, felt = hiding.alertness(s, observer, hider)
        return stealth >= _DC and not felt, None

    def lie_low(self, t: Table, who: str, stealth: int) -> None:
        s, me = t.state, t.state[who]
        if stealth >= _DC and all(each.knows(who) == "unknown" for each in hiding.watchers(s, me)):
            _vanish(t, who, stealth)

    def finds(self, t: Table, roll: Roll, hider: str, stealth: int, outcome: str | None) -> None:
        outcome = outcome or ("success" if roll.succeeded and roll.total >= stealth else "failure")
        why = [reason("why.search-dc", "search", total=roll.total, other=hider, dc=stealth)]
        with t.because(t.emit(ev.Contested(roll.who, hider, "search", None, None, outcome), why)):
            if outcome == "success":
                t.emit(ev.Noticed(roll.who, hider, "located", "search"))


def in_view_of(s: Situation, me: Creature, screen: str | None) -> tuple[str, ...]:
    if screen in _ENOUGH or hiding.is_screened(s, me):
        return ()
    seeing = (each for each in hiding.watchers(s, me) if hiding.sees(s, each, me))
    return tuple(e.id for e in seeing if (screen or cover.between(s, e, me)) not in _ENOUGH)


def _vanish(t: Table, who: str, stealth: int) -> None:
    name, kept = hiding.HIDDEN, FrozenDict({"dc": stealth})
    effects.begin(t, Effect(name, who, who, conditions=("invisible",), traits=(name,), values=kept))
