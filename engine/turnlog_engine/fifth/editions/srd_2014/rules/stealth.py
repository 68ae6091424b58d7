"""Hiding and searching."""

from collections.abc import Iterator

from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.records import Roll
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.rolls import d20, hiding
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal


class FoeByFoe(hiding.Hiding):
    """It hides from each foe that does not see it, and whose passive Perception it beats."""

    def objections(self, s: Situation, me: Creature, screen: str | None) -> Iterator[Refusal]:
        watchers = hiding.watchers(s, me) if screen != "total" else []
        seen = watchers and all(hiding.sees(s, each, me) for each in watchers)
        if seen and not hiding.is_screened(s, me):
            yield refuse("in-plain-sight", who=me.id, seen_by=tuple(each.id for each in watchers))

    def hide(self, t: Table, who: str, called: str | None, screen: str | None) -> None:
        if screen == "total" or hiding.is_screened(t.state, t.state[who]):
            effects.begin(t, Effect(hiding.CONCEALED, who, who))
        roll = d20.call(d20.check(t.state, who, "stealth", "hide"), called)
        for observer in t.state.living():
            if observer.hostile(t.state[who]) and observer.sees(t.state[who]):
                roll.skip("hide", "in-view", who=observer.id, other=who)
        stealth = d20.make(t, roll).total
        s, me, overruled = t.state, t.state[who], t.set_outcome(("success", "failure"))
        for observer in s.living():
            if not observer.hostile(me) or observer.sees(me):
                continue
            fooled, passive = self.fools(s, observer, me, stealth)
            outcome = overruled or ("success" if fooled else "failure")
            contested = ev.Contested(who, observer.id, "hide", stealth, passive, outcome)
            with t.because(t.emit(contested)):
                if outcome == "success":
                    t.emit(ev.Noticed(observer.id, who, "unknown", "hide", stealth))
                elif stealth != passive and observer.knows(who) == "unknown":
                    t.emit(ev.Noticed(observer.id, who, "located", "heard"))
        announce(t, moments.Hid, who)

    def fools(
        self, s: Situation, observer: Creature, hider: Creature, stealth: int
    ) -> tuple[bool, int]:
        passive, felt = hiding.alertness(s, observer, hider)
        return stealth > passive and not felt, passive

    def finds(self, t: Table, roll: Roll, hider: str, stealth: int, outcome: str | None) -> None:
        outcome = outcome or ("success" if roll.succeeded and roll.total > stealth else "failure")
        contested = ev.Contested(roll.who, hider, "search", roll.total, stealth, outcome)
        with t.because(t.emit(contested)):
            if outcome == "success":
                t.emit(ev.Noticed(roll.who, hider, "located", "search"))
