"""The odds of a fight, as text."""

from pathlib import Path

from turnlog.core import simulating, terminal
from turnlog.core.simulating.odds import Fortunes, Odds
from turnlog_engine.kernel.words import Verbatim, Words

_TEXTS = Path(simulating.__file__).with_name("texts")


def words(lang: str) -> Words:
    return Words((_TEXTS,), lang, {})


def say(odds: Odds, words: Words) -> None:
    _say_fight(odds, words)
    _say_what_had_no_part(odds, words)
    if odds.versus:
        terminal.say()
        terminal.say(words("odds.variant"))
        _say_fight(odds.versus, words)
        _say_what_had_no_part(odds.versus, words)
        terminal.say()
    for side, each in (odds.changes or {}).items():
        change, low, high = (f"{100 * share:+.1f}" for share in (each.change, *each.interval))
        terminal.say(words("odds.change", side=side, change=change, low=low, high=high))


def _say_what_had_no_part(odds: Odds, words: Words) -> None:
    if not odds.placed:
        terminal.say()
        terminal.say(words("odds.unplaced"))
    left = [f"{each.name}: {each.reminder}" for each in odds.left_to_gm]
    unused, untried = _by_combatant(odds, odds.unused), _by_combatant(odds, odds.untried)
    for heading, lines in (("left", left), ("unused", unused), ("untried", untried)):
        if lines:
            terminal.say()
            terminal.say(words(f"odds.{heading}"))
        for line in dict.fromkeys(lines):
            terminal.say(f"  {line}")


def _by_combatant(odds: Odds, lists: dict[str, tuple[str, ...]]) -> list[str]:
    return [f"{odds.combatants[who].name}: {', '.join(names)}" for who, names in lists.items()]


def _say_fight(odds: Odds, words: Words) -> None:
    def heads(*keys: str) -> list[str]:
        return [words(f"odds.{key}") for key in keys]

    seed = Verbatim(odds.seed)
    terminal.say(words("odds.head", runs=odds.runs, seed=seed, rounds=f"{odds.rounds:.1f}"))
    terminal.say()
    sides = (
        [side, _percent(share), " - ".join(map(_percent, odds.intervals[side])), str(example)]
        for side, share in odds.wins.items()
        for example in [odds.examples.get(side, "")]
    )
    terminal.say_table([heads("side", "wins", "interval", "example"), *sides])
    if odds.undecided:
        terminal.say(words("odds.undecided", share=_percent(odds.undecided)))
    terminal.say()
    rows = map(_row, odds.combatants.values())
    terminal.say_table([heads("combatant", "drops", "dies", "hp", "slots"), *rows])
    if odds.xp:
        terminal.say()
        difficulty = words(f"odds.{odds.xp['difficulty']}")
        terminal.say(words("odds.xp", **odds.xp | {"difficulty": difficulty}))


def _row(one: Fortunes) -> list[str]:
    slots = ", ".join(f"{level}: {spent:.1f}" for level, spent in one.slots.items())
    return [one.name, _percent(one.drops), _percent(one.dies), f"{one.hp_left:.1f}", slots]


def _percent(share: float) -> str:
    return f"{share:.1%}"
