"""What a creature does next on its turn. Steps are proposed best first, and their plans judge."""

import functools
import itertools
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.attacks import grappling, weapons
from turnlog_engine.fifth.rules.body import forms
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.tactics import aims, blinking, lurking, repertoire
from turnlog_engine.fifth.tactics.aims import Aim
from turnlog_engine.fifth.tactics.footwork import Footwork
from turnlog_engine.fifth.tactics.outlook import Outlook, Step
from turnlog_engine.fifth.tactics.repertoire import Deed
from turnlog_events.drafts import changed

_AFTER_A_MOVE = 0.95
_AFTER_PROVOKING = 0.6
_AGAINST_THE_GRAIN = 0.75
"""What is left of the worth of an archer's charge, or of a spear that is thrown away."""
_AFAR = 30
_RECHARGING = 1.5
"""What recharges is used while it is there, since it may be back next turn."""
_MOST_TRIED = 24
"""After so many ideas, it tries only those that cost nothing."""


class Idea(NamedTuple):
    value: float
    deed: Deed
    aim: Aim


class Turn:
    def __init__(self, view: Outlook) -> None:
        self._view, s, me = view, view.s, view.me
        self._s, self._me = s, me
        self._action = bool(economy.actions_left(s, me))
        self._attacks = economy.attacks_left(s, me)
        self._bonus = not s.turn.count(me.id, "bonus")
        self._bonus_uses = economy.bonus_uses(s, me)
        self._strikes = list(repertoire.strikes(s, me))
        self._powers = repertoire.powers(s, me)

    @functools.cached_property
    def _feet(self) -> Footwork:
        return Footwork(self._view)

    @functools.cached_property
    def _has_acted(self) -> bool:
        return bool(economy.taken(self._s, self._me))

    def step(self, refused: Collection[Step]) -> Step | None:
        for keys in self._proposals():
            step = {"by": self._me.id, **keys}
            if step not in refused and not any(self._view.obstacles(step)):
                return step
        return None

    def _proposals(self) -> Iterator[Step]:
        view, me = self._view, self._me
        yield from self._breaking_free()
        if "prone" in me.conditions:
            yield {"do": "stand"}
        has_come_to_act = self._action and (self._s.turn.trail or self._s.turn.ridden)
        if view.engaged and self._range and self._feet.feet and not has_come_to_act:
            if economy.has_done(self._s, me.id, "disengage"):
                yield from self._feet.back(self._range)
            elif any(self._feet.back(self._range)):
                yield from self._granting("disengage")
        hides = self._bonus and self._may_as_bonus("hide")
        if hides and self._action:
            yield from lurking.in_the_open(view)
        hopeful = (each for each in self._ideas() if not view.is_barred(each.deed))
        for idea in itertools.islice(hopeful, _MOST_TRIED):
            yield from self._carrying_out(idea)
        for idea in (each for each in hopeful if not each.deed.price):
            yield from self._carrying_out(idea)
        if view.is_groping and self._s.board.fog:
            yield from self._pursuit()
        if self._action:
            yield from self._spare_action()
        elif any(each.aim.toward is None for each in self._surging()):
            yield from self._granting("action")
        if not self._action:
            yield from self._feet.out_of_danger()
            if hides and self._range and view.foes:
                yield from lurking.after_striking(view, self._feet)
        if not (self._range and economy.has_done(self._s, me.id, "hide")):
            yield from self._footwork()
        if self._action and view.foes:
            yield {"do": "search"} if view.is_groping else {"do": "dodge"}
        if not (view.foes or view.hidden) and self._keeps_a_foe_away():
            yield {"dismiss": "concentration"}

    def _keeps_a_foe_away(self) -> bool:
        """For longer than is worth waiting out. A banishment that lasts its minute may be final."""
        s, me = self._s, self._me
        held = (e for e in s.held_by(me.id) if s[e.on].hostile(me) and s.is_(s[e.on], "absent"))
        spells = (s.library(me).spell(e.name) for e in held if e.name in s.book.spells(s, me))
        return any(each.duration != "1 minute" for each in spells)

    def _breaking_free(self) -> Iterator[Step]:
        """An action that comes with a condition, and ends it: crawling out of a corpse, say."""
        s, me = self._s, self._me
        for id_, (power, effect) in s.book.actions(s, me).items() if me.conditions else ():
            imposed = effect and effect.conditions and effect.on == me.id != effect.by
            if imposed and any("this" in each.get("end", ()) for each in power.do):
                yield {"use": id_}

    def _ideas(self) -> list[Idea]:
        ideas = [idea for deed, rest in self._deeds() for idea in self._weighed(deed, rest)]
        ideas += self._first_aid()
        if self._action and any(each.deed.saves_action for each in ideas):
            ideas = _with_the_action_saved(ideas)
        ideas.sort(key=lambda each: -each.value)
        main = next((each for each in ideas if each.deed.time in ("action", "attack")), None)
        if main is None or main.aim.value <= 0:
            # With nobody to get at, what only strengthens it would run out unused.
            return [each for each in ideas if not self._is_warming_up(each)]
        if main.aim.toward and not main.deed.price:
            return self._after_the_move(ideas)
        if not main.deed.price:
            # A bonus action comes first, since it may help the action. A spell could bar a spell.
            ideas.sort(key=_is_not_a_bonus_at_hand)
        return ideas

    def _after_the_move(self, ideas: list[Idea]) -> list[Idea]:
        """What strengthens it waits until it is in place, since that may cost it its movement."""
        rest = [each for each in ideas if not self._is_warming_up(each)]
        rest.sort(key=_is_not_a_bonus_at_hand)
        at_hand = (n for n, e in enumerate(rest) if e.deed.time != "bonus" and not e.aim.toward)
        first = next(at_hand, None)
        if first is not None:
            rest[first:first] = filter(self._is_warming_up, ideas)
        return rest

    def _is_warming_up(self, idea: Idea) -> bool:
        return idea.deed.worth.own > 0 and not idea.deed.worth.harm

    def _deeds(self) -> Iterator[tuple[Deed, float]]:
        """Those that it has time for, each with the worth of the attacks that would follow it."""
        s, me = self._s, self._me
        if self._action or self._attacks:
            yield from self._attacking()
        for deed in self._powers:
            if deed.time == "free" or (self._bonus if deed.time == "bonus" else self._action):
                yield deed, 0
        by_bonus = {name for use in self._bonus_uses for name in use.weapons}
        # A stat block says all the attacks that its creature makes.
        paired = len(self._strikes) > 1 and not me.sheet.monster and economy.attacked_with(s, me)
        for deed in self._strikes if by_bonus or paired else ():
            if deed.name in by_bonus and "thrown" not in deed.step:
                yield _taken_as(deed, "bonus", "bonus"), 0
            elif paired and deed.weapon and weapons.pairs(s, me, deed.weapon):
                keys = {key: value for key, value in deed.step.items() if key != "two_handed"}
                yield _taken_as(changed(deed, step=keys), "off-hand", "bonus"), 0

    def _attacking(self) -> Iterator[tuple[Deed, float]]:
        s, me = self._s, self._me
        routines, count = economy.routines(s, me), economy.attacks_per_action(s, me)
        begun = economy.taken(s, me)[-1].on if self._attacks else ""
        for deed in self._strikes if begun != "multiattack" else ():
            loading = deed.weapon and "loading" in deed.weapon.properties
            yield deed, 0 if loading else (count - 1) * deed.worth.harm
        for deed in self._powers if begun == "attack" else ():
            if deed.time == "attack":
                yield deed, 0
        for deed in (*self._strikes, *self._powers) if routines and begun != "attack" else ():
            if (rest := self._rest_of_routine(deed)) is not None:
                yield _taken_as(deed, "multiattack", "attack"), 0 if begun else rest

    def _rest_of_routine(self, deed: Deed) -> float | None:
        """The worth of the other attacks of the best Multiattack that has room for this one."""
        names, found = {deed.name, *(["cast"] if "cast" in deed.step else [])}, None
        for routine in economy.routines(self._s, self._me):
            own = next((key for key in routine if not names.isdisjoint(key.split("|"))), None)
            if own is not None:
                rest = sum(
                    (count - (key == own)) * self._best_of(key.split("|"), deed)
                    for key, count in routine.items()
                )
                found = max(found or 0, rest)
        return found

    def _best_of(self, names: list[str], beside: Deed) -> float:
        """From afar, only the attacks that are made from afar follow."""
        afar = beside.worth.rolls == "ranged" and not self._view.engaged
        fitting = (e for e in self._strikes if e.name in names)
        return max((e.worth.harm for e in fitting if not afar or e.reach >= _AFAR), default=0)

    def _weighed(self, deed: Deed, rest: float) -> Iterator[Idea]:
        eager = _RECHARGING if deed.power and deed.power.recharge else 1
        for aim in self._aims(deed):
            value = aim.value * eager
            if rest and deed.weapon:
                value *= 1 + rest / deed.worth.harm
            elif rest and value:
                # It goes before the weapons of its Multiattack, and is worth no more than they.
                value = rest + min(value, rest / 4)
            if aim.toward:
                if self._view.gaps[aim.toward.id] - aim.within > self._furthest:
                    continue
                value *= _AFTER_PROVOKING if self._view.engaged else _AFTER_A_MOVE
                if aim.within < _AFAR <= self._range:
                    # With its action over, one more blow is not worth leaving its distance for.
                    value *= 0 if self._has_acted and not self._attacks else _AGAINST_THE_GRAIN
            if "thrown" in deed.step:
                value *= _AGAINST_THE_GRAIN
            if value > deed.price:
                yield Idea(value - deed.price, deed, aim)

    def _aims(self, deed: Deed) -> Iterable[Aim]:
        if deed.worth.teleports:
            return self._blinking(deed)
        found = aims.of(self._view, deed)
        if deed.weapon and (lender := self._lender):
            return (aims.through_figure(self._view, deed, each, lender) for each in found)
        return found

    @functools.cached_property
    def _lender(self) -> str | None:
        """What lets it attack from the space of a figure of its own."""
        return next((each.name for each in self._powers if each.lends_space), None)

    def _blinking(self, deed: Deed) -> Iterator[Aim]:
        if deed.worth.harm or deed.worth.own:
            yield from aims.of(self._view, deed)
        # It closes in only with an attack left to make there.
        if self._range or self._action or self._attacks or "restrained" in self._me.conditions:
            yield from blinking.aims(self._view, self._feet, deed, self._range)

    @functools.cached_property
    def _furthest(self) -> int:
        """How far it can go and still take an action."""
        return self._feet.feet + self._feet.speed * any(self._granting("dash"))

    def _carrying_out(self, idea: Idea) -> Iterator[Step]:
        keys, it = {**idea.deed.step, **idea.aim.keys}, idea.aim.toward
        obstacles = self._view.obstacles({"by": self._me.id, **keys})
        if it is None:
            yield keys
        elif all(self._is_lifted(each, it, idea.aim.within) for each in obstacles):
            yield from self._feet.into_reach(it, idea.aim.within)
            if self._view.gaps[it.id] - idea.aim.within > self._feet.feet:
                yield from self._granting("dash")

    def _is_lifted(self, rule: str, it: Creature, within: int) -> bool:
        """Whether this obstacle would be gone once it stood so near, with no wall between."""
        view = self._view
        if rule == "out-of-range":
            return view.gaps[it.id] > within
        if rule == "total-cover":
            return it.id not in view.in_line
        return rule == "must-see" and not view.is_in_the_dark

    def _may_as_bonus(self, what: str) -> bool:
        return any(each.action == what for each in self._bonus_uses)

    def _granting(self, what: str) -> Iterator[Step]:
        """The steps that give it this and leave it its action."""
        if self._bonus and self._may_as_bonus(what):
            yield {"do": what, "as": "bonus"}
        for deed in self._powers:
            cheap = deed.time == "free" or (deed.time == "bonus" and self._bonus)
            if deed.worth.grants == what and cheap and "use" in deed.step:
                yield deed.step

    def _surging(self) -> Iterator[Idea]:
        """What it could do with one more action, if it can get one."""
        for deed in self._strikes if any(self._granting("action")) else ():
            yield from self._weighed(deed, 0)

    def _first_aid(self) -> Iterator[Idea]:
        """For a friend who is one failed death save from dying, it gives up its attack."""
        for friend in self._view.friends if self._action else ():
            if friend.status == "dying":
                value = self._view.turn * (1 if friend.failures > 1 else 0.01)
                far = self._view.gaps[friend.id] > 5
                aim = Aim(0, {"targets": (friend.id,)}, friend if far else None, 5)
                if friend.failures > 1 or not far:
                    yield Idea(value, repertoire.FIRST_AID, aim)

    def _pursuit(self) -> Iterator[Step]:
        """In fog, a foe who walks round a corner is lost. So it goes to that corner to look."""
        view, me = self._view, self._me
        places = (view.memory.vanished_at(me.id, each.id) for each in view.hidden)
        if me.at and (at := next(filter(None, places), None)):
            yield from self._feet.onto(at)
            if self._feet.feet < 5 and self._s.turn.trail and at not in grid.squares(me):
                yield {"do": "dash"}

    def _spare_action(self) -> Iterator[Step]:
        view = self._view
        if grappling.holds(self._me):
            yield {"do": "escape"}
        if view.hidden and not view.foes:
            yield {"do": "search"}

    @functools.cached_property
    def _range(self) -> int:
        """How far from its foes it can stay and do its best. 0 for one who fights hand to hand."""
        at_will = [e for e in self._powers if e.time == "action" and e.power and not e.power.area]
        if self._me.effects and forms.current(self._me):
            at_will = [each for each in at_will if "cast" not in each.step]
        deeds = [each for each in self._strikes if "thrown" not in each.step]
        deeds += [each for each in at_will if not each.price and each.worth.damage]
        if not deeds:
            return 0

        def merit(deed: Deed) -> float:
            whole = deed.worth.harm * deed.most + (self._rest_of_routine(deed) or 0)
            return whole * (1 if deed.easy_reach >= _AFAR else _AGAINST_THE_GRAIN)

        reach = max(deeds, key=merit).easy_reach
        return reach if reach >= _AFAR else 0

    def _footwork(self) -> Iterator[Step]:
        view, feet = self._view, self._feet
        if not view.foes or not feet.speed:
            return
        reach = self._range or (5 if self._action else self._longest_reach)
        placed = any(view.gaps[e.id] <= reach and e.id in view.in_line for e in view.foes)
        if placed and not (self._action and self._range and not self._has_acted):
            if self._range and not view.engaged:
                yield from feet.back(self._range)
            return
        for foe in view.foes[:2] if not view.engaged else ():
            if self._range and not placed:
                yield from feet.into_reach(foe, reach)
            yield from feet.after(foe, bold=self._action)
        if self._action and not view.engaged and feet.feet < 10 and self._s.turn.trail:
            yield {"do": "dash"}

    @property
    def _longest_reach(self) -> int:
        return max((e.reach for e in self._strikes if e.worth.rolls == "melee"), default=5)


def _is_not_a_bonus_at_hand(idea: Idea) -> bool:
    return idea.deed.time != "bonus" or idea.aim.toward is not None


def _with_the_action_saved(ideas: list[Idea]) -> list[Idea]:
    """The action can then go on something that costs nothing, as a spell could bar a spell."""
    free = (e for e in ideas if e.deed.time in ("action", "attack") and not e.deed.price)
    saved = max((each.value for each in free), default=0)
    return [e._replace(value=e.value + saved) if e.deed.saves_action else e for e in ideas]


def _taken_as(deed: Deed, how: str, time: str) -> Deed:
    return changed(deed, step={**deed.step, "as": how}, time=time)
