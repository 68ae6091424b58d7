"""Hiding, searching and giving oneself away. Each is judged observer by observer."""

from collections.abc import Iterator

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.hooks.edition import Rule
from turnlog_engine.fifth.hooks.records import Roll
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.rolls import d20, discovery
from turnlog_engine.fifth.rules.senses import other_senses, sight
from turnlog_events.base import Refusal

CONCEALED = "concealed"
"""Out of its foes' sight by the GM's word, where no map shows what it hides behind."""
HIDDEN = "hidden"
"""The effect of having hidden, in an edition where that is more than what each foe knows."""


class Hiding(Rule):
    """Where one can hide, on whom it works, and what finds one. `screen` is the GM's cover."""

    def objections(self, s: Situation, me: Creature, screen: str | None) -> Iterator[Refusal]:
        raise NotImplementedError

    def hide(self, t: Table, who: str, called: str | None, screen: str | None) -> None:
        raise NotImplementedError

    def fools(
        self, s: Situation, observer: Creature, hider: Creature, stealth: int
    ) -> tuple[bool, int | None]:
        """Whether it fools one who does not see it; and the score that it had to beat, if any."""
        raise NotImplementedError

    def lie_low(self, t: Table, who: str, stealth: int) -> None:
        """It has come into the fight hidden, and everyone has had a chance to notice it."""

    def finds(self, t: Table, roll: Roll, hider: str, stealth: int, outcome: str | None) -> None:
        """Judge a search for one hider. `outcome` is the GM's, if it has set one."""
        raise NotImplementedError


def watchers(s: Situation, me: Creature) -> list[Creature]:
    return [each for each in s.living() if each.hostile(me) and each.aware]


def sees(s: Situation, watcher: Creature, me: Creature) -> bool:
    """A player's state does not record what foes see, so its options go by what it can tell."""
    if not watcher.sheet.secret:
        return watcher.sees(me)
    return me.knows(watcher.id) != "unknown" and not sight.obstacle(s, watcher, me)


def alertness(s: Situation, observer: Creature, hider: Creature) -> tuple[int, bool]:
    """Its passive Perception, and whether it feels the hider through the ground."""
    by, hindered = other_senses.without_sight(s, observer, hider), s.is_(hider, "blends-in")
    passive = d20.passive(s, observer.id, "perception", by, hindered=hindered)
    tremorsense = sight.senses_of(s, observer).get("tremorsense", 0)
    return passive, other_senses.feels(s, observer, hider, tremorsense)


def search(t: Table, who: str, called: str | None = None, sense: str | None = None) -> None:
    s = t.state
    hidden = (s[other] for other, stealth in s[who].unseen.items() if stealth is not None)
    by = [sense] if sense else other_senses.without_sight(s, s[who], *hidden)
    roll = d20.check(s, who, "perception", "search", by)
    d20.make(t, d20.call(roll, called))
    overruled = t.set_outcome(("success", "failure"))
    for other, stealth in t.state[who].unseen.items():
        if stealth is not None:
            s.rule(Hiding).finds(t, roll, other, stealth, overruled)
    discovery.search(t, roll)


def reveal(t: Table, who: str, why: str, *, unseen: bool = False) -> None:
    """Everyone learns where it is. If `unseen`, it stays behind what conceals it."""
    for observer in t.state.creatures.values():
        if observer.unseen and observer.unseen.get(who) is not None:
            t.emit(ev.Noticed(observer.id, who, "located", why))
    if t.state.creatures[who].kit.effects and not unseen:
        effects.remove(t, who, CONCEALED, why)
        effects.remove(t, who, HIDDEN, why)


def is_screened(s: Situation, me: Creature) -> bool:
    """Whether it can hide behind larger creatures, and one stands before each foe that sees it."""
    if me.at is None or not s.is_(me, "hides-behind-creatures"):
        return False
    larger = [each for each in s.living() if each.sheet.bulk > me.sheet.bulk]
    seeing = [each for each in s.living() if each.hostile(me) and each.sees(me)]
    return bool(seeing) and all(
        watcher.at
        and any(
            grid.crossed(grid.middle(watcher), grid.middle(me), each.at, each.sheet.span)
            for each in larger
            if each.at and each is not watcher
        )
        for watcher in seeing
    )
