"""Coming into a fight hidden, and coming into one where others are."""

from collections.abc import Collection, Iterator, Mapping

from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.noticing import HEARD
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.rolls import d20, hiding
from turnlog_engine.fifth.rules.senses import sight
from turnlog_engine.kernel.ruleset import GM


def conceal(t: Table, who: str) -> Effect:
    """It needs nothing to hide behind. Who then sees it is left for the caller to work out."""
    me = t.state[who]
    if cover := me.effect(hiding.CONCEALED):
        return cover
    cover = Effect(hiding.CONCEALED, who, who, max((e.id for e in me.effects), default=0) + 1)
    return t.emit(ev.EffectBegan(who, cover.name, (), cover)).effect


def lie_in_wait(t: Table, given: Mapping[str, int | None], others: Collection[str]) -> None:
    """Each comes hidden from these others with its Stealth total, or with None rolls one."""
    totals: dict[str, int] = {}
    for who, total in given.items():
        if total is None:
            total = d20.make(t, d20.check(t.state, who, "stealth", "hide")).total
        totals[who] = t.emit(ev.CameHidden(who, total)).stealth
    for observer in others if totals else ():
        _judge(t, observer, totals)


def look_about(t: Table, newcomers: Collection[str]) -> None:
    """Whoever is hidden from others is hidden from a newcomer too, if it fools its senses."""
    everyone = (each for each in t.state.creatures.values() if not each.is_hazard)
    totals = {each.id: each.lurking.stealth for each in everyone if each.lurking}
    for each in t.state.living():
        totals |= {who: total for who, total in each.unseen.items() if total is not None}
    for who in newcomers if totals else ():
        _judge(t, who, totals)
    for who in newcomers:
        if who in totals:
            t.state.rule(hiding.Hiding).lie_low(t, who, totals[who])
            announce(t, moments.Hid, who)


def send_into_hiding(t: Table, who: str, stealth: int | None) -> None:
    """By the GM's word, one who is there already hides as one who comes hidden does."""
    hiding.reveal(t, who, GM)
    conceal(t, who)
    sight.update(t, who)
    first = len(t.events)
    lie_in_wait(t, {who: stealth}, t.state.order)
    total = next(e.stealth for e in t.events[first:] if isinstance(e, ev.CameHidden))
    t.state.rule(hiding.Hiding).lie_low(t, who, total)
    announce(t, moments.Hid, who)


def follow(t: Table, who: str, maker: str) -> None:
    """One who is summoned, or split off, has to find only those whom its maker has not found."""
    s, rule = t.state, t.state.rule(hiding.Hiding)
    totals = {other: total for other, total in s[maker].unseen.items() if total is not None}
    for other, total in totals.items():
        if not s[who].sees(s[other]) and rule.fools(s, s[who], s[other], total)[0]:
            t.emit(ev.Noticed(who, other, "unknown", "hide", total))
    me = t.state[who]
    for each in (e for e in s.creatures.values() if not e.is_hazard):
        if each.lurking and each.sheet.side != me.sheet.side and me.knows(each.id) != "unknown":
            t.emit(ev.Noticed(who, each.id, me.knows(each.id), _how(me, each)))


def _judge(t: Table, who: str, totals: Mapping[str, int]) -> None:
    s, me = t.state, t.state[who]
    for contest, noticed in sight.gathered(s, _verdicts(s, me, totals)):
        if contest is None:
            t.emit(noticed)
            continue
        total, passive = contest
        outcome = "success" if noticed.knows == "unknown" else "failure"
        contested = ev.Contested(noticed.other, who, "hide", total, passive, outcome)
        with t.because(t.emit(contested)):
            t.emit(noticed)


def _verdicts(
    s: Situation, me: Creature, totals: Mapping[str, int]
) -> Iterator[tuple[tuple[int, int] | None, ev.Noticed]]:
    """What it comes to know of each, beside the Stealth and the Perception that decide it."""
    for who, total in totals.items() if not me.sheet.thing else ():
        other = s[who]
        if other.sheet.side == me.sheet.side:
            continue
        if me.dead:
            yield None, ev.Noticed(me.id, who, "unknown", "hide", total)
        elif me.hostile(other) and not me.sees(other):
            fooled, passive = s.rule(hiding.Hiding).fools(s, me, other, total)
            contest = None if passive is None else (total, passive)
            if fooled:
                yield contest, ev.Noticed(me.id, who, "unknown", "hide", total)
            else:
                yield contest, ev.Noticed(me.id, who, "located", HEARD)
        elif other.lurking:
            yield None, ev.Noticed(me.id, who, me.knows(who), _how(me, other))


def _how(me: Creature, other: Creature) -> str:
    return "in-sight" if me.sees(other) else HEARD
