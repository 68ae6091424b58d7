"""What a simulation found."""

import math
from collections import Counter
from typing import Any

import attrs
from attrs import frozen

from turnlog.core.playing.play import Play
from turnlog.core.simulating.runs import Tally
from turnlog_events.data import thaw

Interval = tuple[float, float]
_Z = 1.959964
"""The intervals hold the true value 95 times in 100."""


@frozen
class Fortunes:
    """Of one combatant, over all the runs."""

    name: str
    side: str
    character: bool
    drops: float
    """The share of runs in which it fell to 0 hit points or was put out of the fight."""
    dies: float
    """The share in which it was dead when the fight was decided."""
    hp_left: float
    slots: dict[str, float]
    """The mean number of spell slots that it spent, by level."""


@frozen
class Reminder:
    """Something that the engine leaves to the GM, and that so had no part in the runs."""

    source: str
    name: str
    reminder: str


@frozen
class Change:
    """What a variant does to a side's chance of winning."""

    change: float
    interval: Interval


@frozen
class Odds:
    runs: int
    asked: int
    """The runs that were asked for. Only a limit on the time leaves some unplayed."""
    seed: str
    wins: dict[str, float]
    intervals: dict[str, Interval]
    undecided: float
    """The share of runs that stalled, reached the limit of rounds, or left nobody standing."""
    rounds: float
    """The mean of the round in which a run ended."""
    lengths: dict[str, float]
    """The share of runs that ended in each round."""
    combatants: dict[str, Fortunes]
    xp: dict[str, Any] | None
    placed: bool
    """False where nobody has a square, so that nothing that goes by distance had a part."""
    left_to_gm: tuple[Reminder, ...]
    unused: dict[str, tuple[str, ...]]
    """For a combatant, the spells, actions and features that the built-in autopilot never takes."""
    untried: dict[str, tuple[str, ...]]
    """For a combatant, whatever else of its own it used in no run."""
    examples: dict[str, int]
    """For a side, the first run that it won."""
    versus: "Odds | None" = None
    """The variant's odds, on the same dice."""
    changes: dict[str, Change] | None = None

    def as_json(self) -> dict[str, Any]:
        found: dict[str, Any] = thaw(attrs.asdict(self))
        return found


def odds_of(tally: Tally, firsts: list[Play], asked: int, seed: str, lang: str) -> Odds:
    """`firsts` has a fight for each start, as it stands before it is played."""
    odds, *other = (_odds(tally, n, first, asked, seed, lang) for n, first in enumerate(firsts))
    if not other:
        return odds
    sides = dict.fromkeys([*odds.wins, *other[0].wins])
    return attrs.evolve(odds, versus=other[0], changes={e: _change(tally, e) for e in sides})


def _under(tally: Tally, *head: object) -> dict[tuple[Any, ...], int]:
    size = len(head)
    return {key[size:]: count for key, count in tally.counts.items() if key[:size] == head}


def _odds(tally: Tally, n: int, first: Play, asked: int, seed: str, lang: str) -> Odds:
    runs, counts = tally.runs, tally.counts
    ruleset, state = first.fight.ruleset, first.fight.state
    tactics, words = ruleset.tactics, ruleset.words(state, lang)
    fates, wins = tactics.fates(state), Counter[str | None]()
    for winners, count in _under(tally, "winners").items():
        wins[winners[n]] += count
    sides = dict.fromkeys([*(each.side for each in fates.values()), *sorted(filter(None, wins))])
    lengths = sorted((key[0], count) for key, count in _under(tally, n, "rounds").items())
    left = sorted({*tactics.left_to_gm(state), *_under(tally, n, "left")})
    unused, untried = {}, {}
    for who in fates:
        idle = [
            id_
            for id_, marks in tactics.means(state, who).items()
            if not any(counts[n, "used", who, each] for each in marks)
        ]
        never = {*tactics.unused(state, who)}
        unused[who] = tuple(words.name(each) for each in idle if each in never)
        untried[who] = tuple(words.name(each) for each in idle if each not in never)
    return Odds(
        runs=runs,
        asked=asked,
        seed=seed,
        wins={side: wins[side] / runs for side in sides},
        intervals={side: _wilson(wins[side], runs) for side in sides},
        undecided=wins[None] / runs,
        rounds=sum(round_ * count for round_, count in lengths) / runs,
        lengths={str(round_): count / runs for round_, count in lengths},
        combatants={
            who: Fortunes(
                words.name(who),
                fate.side,
                fate.character,
                counts[n, "drops", who] / runs,
                counts[n, "dies", who] / runs,
                counts[n, "hp", who] / runs,
                {str(level): counts[n, "slots", who, level] / runs for level in fate.slots},
            )
            for who, fate in fates.items()
        },
        xp=thaw(tactics.budget(state)),
        placed=tactics.is_placed(state),
        left_to_gm=tuple(
            Reminder(source, words.name(source), words.find(f"reminder.{text}") or text)
            for source, text in left
        ),
        unused={who: names for who, names in unused.items() if names},
        untried={who: names for who, names in untried.items() if names},
        examples={side: tally.examples[n, side] for side in sides if wins[side]},
    )


def _wilson(wins: int, runs: int) -> Interval:
    """Wilson's score interval, which stays sound near 0 and 1."""
    middle = (wins + _Z**2 / 2) / (runs + _Z**2)
    half = _Z * math.sqrt(wins * (runs - wins) / runs + _Z**2 / 4) / (runs + _Z**2)
    return middle - half if wins else 0.0, middle + half if wins < runs else 1.0


def _change(tally: Tally, side: str) -> Change:
    """Only the runs that one variant won and the other did not tell them apart.

    The interval is that of Agresti and Min for matched pairs.
    """
    pairs = _under(tally, "winners").items()
    gained = sum(count for (one, other), count in pairs if other == side != one)
    lost = sum(count for (one, other), count in pairs if one == side != other)
    size = tally.runs + 2
    middle = (gained - lost) / size
    half = _Z * math.sqrt(gained + lost + 1 - (gained - lost) ** 2 / size) / size
    return Change((gained - lost) / tally.runs, (max(middle - half, -1), min(middle + half, 1)))
