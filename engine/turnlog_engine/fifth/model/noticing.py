"""The reducers of who perceives whom, and of who has yet to notice one that came hidden."""

from collections.abc import Collection, Iterator, Mapping

from turnlog_engine.fifth.model import charts
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature, Lurking, State
from turnlog_events.data import FrozenDict
from turnlog_events.drafts import changed

HEARD = "heard"


def noticed(s: State, e: ev.Noticed) -> State:
    creatures = dict(s.creatures)
    stealth = (e.stealth or 0) if e.knows == "unknown" else None
    for who in e.all_observers:
        unseen = s[who].unseen
        if e.knows == "seen":
            unseen = unseen.without(*e.all_others)
        else:
            unseen = FrozenDict(unseen | dict.fromkeys(e.all_others, stealth))
        creatures[who] = changed(s[who], unseen=unseen)
    found = {
        other: [each for who in e.all_observers for each in _finders(s, s[who], other, e)]
        for other in e.all_others
        if e.knows != "unknown" and other in creatures and s[other].lurking
    }
    s = changed(s, creatures=FrozenDict(creatures))
    return _found(s, found) if any(found.values()) else s


def hid(s: State, e: ev.CameHidden) -> State:
    lurking = s[e.who].lurking
    if s.preparing:
        return changed(_lurk(s, {e.who: Lurking(e.stealth)}), memo={})
    return _lurk(s, {e.who: Lurking(e.stealth, lurking.noticed_by)}) if lurking else s


def hazard_changed(s: State, e: ev.HazardChanged) -> State:
    if not s[e.hazard].lurking:
        return s
    return _found(s, {e.hazard: e.finders}) if e.change == "found" else _lurk(s, {e.hazard: None})


def attacked(s: State, e: ev.AttackRolled) -> State:
    """An attack gives it away, so those who witness one are told whose it is."""
    attacker = s.creatures.get(e.who)
    if s.explored and attacker and (target := s.creatures.get(e.target)):
        s = charts.met_by(s, e.who, filter(None, (target.id, target.sheet.summoner)))
    return _lurk(s, {e.who: None}) if attacker and attacker.lurking else s


def thinned(s: State) -> State:
    """After a death or a leaving: the last who had not noticed someone may be gone."""
    lurkers = [who for who, each in s.creatures.items() if each.lurking]
    return _found(s, dict.fromkeys(lurkers, ())) if lurkers else s


def _finders(s: State, me: Creature, other: str, e: ev.Noticed) -> Iterator[str]:
    """To lose sight of one is not to find it. What a summons finds, its summoner knows of."""
    if e.knows == "seen" or e.why == HEARD or me.knows(other) == "unknown":
        yield me.id
        summoner = s.creatures.get(me.sheet.summoner)
        if summoner and not summoner.hostile(me):
            yield summoner.id


def _found(s: State, finders: Mapping[str, Collection[str]]) -> State:
    living = [(each.id, each.sheet.side) for each in s.living()]
    sides = {s[who].sheet.side for who in finders}
    strangers = {side: {who for who, its in living if its != side} for side in sides}
    now: dict[str, Lurking | None] = {}
    for who, more in finders.items():
        was = s[who].lurking or Lurking()
        by = tuple(dict.fromkeys((*was.noticed_by, *more)))
        by_all = by and strangers[s[who].sheet.side].issubset(by)
        now[who] = None if by_all else Lurking(was.stealth, by)
    return _lurk(s, now)


def _lurk(s: State, now: Mapping[str, Lurking | None]) -> State:
    lurkers = {who: changed(s[who], lurking=each) for who, each in now.items()}
    s = changed(s, creatures=FrozenDict(s.creatures | lurkers))
    return s if all(now.values()) else changed(s, memo={})
