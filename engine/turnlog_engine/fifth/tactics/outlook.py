"""The fight as one creature weighs it: who is where, and what a deed would do to each."""

import functools
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from turnlog_engine.fifth.battlefield import grid, presence
from turnlog_engine.fifth.formats import Filter
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.effects import filters
from turnlog_engine.fifth.steps._plans import PowerPlan
from turnlog_engine.fifth.steps.verbs import VERBS
from turnlog_engine.fifth.tactics.appraising import Worth, turn_of
from turnlog_engine.fifth.tactics.memory import HARMLESS, Memory
from turnlog_engine.fifth.tactics.repertoire import Deed
from turnlog_engine.fifth.telling import players
from turnlog_engine.kernel.verbs import exact_verb
from turnlog_events.drafts import changed

Step = Mapping[str, Any]
DISADVANTAGE = 0.6
_ADVANTAGE = 1.3
_HELPLESS = frozenset({"blinded", "paralyzed", "restrained", "stunned", "unconscious"})
_MOST_WEIGHED = 12
"""Of a crowd, it thinks only of the nearest."""


def is_up(me: Creature) -> bool:
    return me.status == "up" and "petrified" not in me.conditions


class Outlook:
    def __init__(self, known: Situation, who: str, memory: Memory) -> None:
        s, me = known, known[who]
        self.s, self.me, self.memory, self.turn = s, me, memory, turn_of(me.sheet)
        self.friends: list[Creature] = []
        """Itself among them."""
        self.hidden: list[Creature] = []
        self.risers: list[Creature] = []
        """Fallen foes that have been seen to get up again, as trolls do."""
        foes: list[Creature] = []
        for each in s.living():
            if not presence.share_a_plane(s, me, each):
                continue
            if not each.hostile(me):
                self.friends.append(each)
            elif is_up(each):
                (self.hidden if me.knows(each.id) == "unknown" else foes).append(each)
            elif each.status == "stable" and memory.falls.get(each.id) == "risen":
                self.risers.append(each)
        self.is_groping = bool(self.hidden and not foes)
        """Whether its `foes` are hidden, and only taken to be where it lost track of them."""
        # In fog, one may have hidden at a place that it never knew of.
        if self.is_groping and not s.board.fog:
            guesses = ((each, memory.last_known.get((who, each.id))) for each in self.hidden)
            foes = [changed(each, at=at) for each, at in guesses if at]
        self.gaps = {each.id: grid.distance(s, me, each) or 0 for each in (*foes, *self.friends)}
        self.foes = sorted(foes, key=lambda each: self.gaps[each.id])[:_MOST_WEIGHED]
        self.placements: dict[Any, Any] = {}
        self._barred: set[tuple[Any, ...]] = set()

    @functools.cached_property
    def engaged(self) -> bool:
        """Whether a foe who can strike is next to it."""
        close = (each for each in self.foes if self.gaps[each.id] <= 5 and not each.incapacitated)
        return any(grid.near(self.s, self.me, each) for each in close)

    @functools.cached_property
    def in_line(self) -> set[str]:
        everyone = (*self.foes, *self.friends)
        return {each.id for each in everyone if grid.in_line(self.s, self.me, each)}

    @functools.cached_property
    def is_in_the_dark(self) -> bool:
        """Whether it fails to see a foe whom no wall hides. A move will hardly show it another."""
        return any(not self.me.sees(each) and each.id in self.in_line for each in self.foes)

    @functools.cached_property
    def _urgency(self) -> dict[str, float]:
        """A foe that its side has hurt is nearer to falling."""
        dealt, lasting = self.memory.dealt, 3 * self.turn
        found = {}
        for foe in self.foes:
            wounds = sum([dealt.get((each.id, foe.id), 0) for each in self.friends])
            found[foe.id] = 1 + 0.3 * wounds / (wounds + lasting)
        return found

    @functools.cached_property
    def _immunities(self) -> dict[str, set[str]]:
        """Those of its foes that its side has found out."""
        found, side = dict[str, set[str]](), {each.id for each in self.friends}
        for witness, who, type_ in self.memory.immune:
            if witness in side:
                found.setdefault(who, set()).add(type_)
        return found

    @functools.cached_property
    def summoned(self) -> list[Creature]:
        return [each for each in self.friends if each.sheet.summoner == self.me.id]

    @property
    def figures(self) -> list[Creature]:
        """Those of them that have no turn of their own."""
        return [each for each in self.summoned if each.id not in self.s.order]

    def harm(self, deed: Deed, foe: Creature) -> float:
        """What one use of it is worth against this foe, wherever the two stand."""
        worth, me = deed.worth, self.me
        if self.memory.foiled and (deed.name, foe.id) in self.memory.foiled:
            return 0
        if worth.splash and self.splashes(worth, foe):
            return 0
        facts = me.id, deed.name, foe.id
        value = worth.damage * self._urgency[foe.id]
        if self.memory.outcomes:
            futile = self.memory.immune and worth.types <= self._immunities.get(foe.id, set())
            value *= HARMLESS if futile else self.memory.trust("harmless", *facts)
        if worth.hinders and not foe.incapacitated and not self.has(foe, worth.leaves):
            value += worth.hinders * self.memory.trust("tried", *facts)
        if worth.rolls and not me.sees(foe) and self.is_in_the_dark:
            value *= DISADVANTAGE
        elif worth.rolls and foe.conditions:
            if foe.conditions & _HELPLESS:
                value *= _ADVANTAGE
            elif "prone" in foe.conditions:
                value *= _ADVANTAGE if worth.rolls == "melee" else DISADVANTAGE
        for wanted in worth.wanted:
            value *= self._likelihood(wanted, foe)
        return value

    def splashes(self, worth: Worth, foe: Creature) -> bool:
        """Whether what spreads from that foe, or from itself, would catch a friend."""
        centre = self.me if worth.splashes_from_self else foe
        others = (each for each in self.friends if each.id != centre.id)
        return any(grid.near(self.s, centre, each, worth.splash) for each in others)

    def aid(self, deed: Deed, friend: Creature) -> float:
        worth, value = deed.worth, 0.0
        if friend.secret or friend.kit.side != friend.sheet.side:
            return 0  # One of the two has only been made to serve, and they will be foes again.
        if not all(self._likelihood(each, friend) for each in worth.wanted):
            return 0
        if friend.sheet.summoner and friend.id not in self.s.order:
            return 0
        if worth.heals and friend.status != "up":
            return worth.heals + 4 * self.turn
        if worth.heals and friend.bloodied:
            value += min(worth.heals, friend.max_hp - friend.hp) * (1 - friend.hp / friend.max_hp)
        if worth.helps and not friend.incapacitated and not self.has(friend, worth.leaves):
            value += worth.helps * self.memory.trust("tried", self.me.id, deed.name, friend.id)
        return value

    def has(self, it: Creature, leaves: Collection[str]) -> bool:
        return any(e.name in leaves or any(c in leaves for c in e.conditions) for e in it.effects)

    def _likelihood(self, wanted: Filter, it: Creature) -> float:
        """That it is one whom the filter means. Of a foe, much has to be guessed."""
        if filters.unmet(wanted, it, filters.Asker(self.s, self.me)) not in (None, "within"):
            return 0
        if it.secret and wanted.types:
            return 0.7 * (it.sheet.span == 1) if "humanoid" in wanted.types else 0.15
        if it.secret and wanted.monsters:
            return 0.02
        return 0.5 if it.secret and wanted.hp_at_most else 1

    def obstacles(self, step: Step) -> Iterator[str]:
        """The rules in the way of a step, as far as it can tell."""
        verb = exact_verb(VERBS, step)
        plan = verb.plan(self.s)
        if "cast" in step and isinstance(plan, PowerPlan) and plan.unaimed:
            self._barred.add(_casting(step))
        yield from (each.rule for each in plan.refusals)
        if "targets" in step:
            yield from (each.rule for each in players.objections(self.s, verb))

    def is_barred(self, deed: Deed) -> bool:
        """Whether it has found that it cannot cast this, however it aims it."""
        return bool(self._barred) and _casting(deed.step) in self._barred


def _casting(step: Step) -> tuple[Any, ...]:
    return tuple(map(step.get, ("cast", "slot", "choice", "using", "from", "as")))
