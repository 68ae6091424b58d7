"""Arguments and output that several commands have."""

import argparse
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from turnlog.cli import language
from turnlog.core import terminal
from turnlog.core.playing.opening import open_log
from turnlog.core.playing.play import Play
from turnlog.core.playing.views import where_in_the_fight
from turnlog.core.translating import translated
from turnlog_engine.kernel.fold import Fight
from turnlog_engine.kernel.words import LANGUAGES, Verbatim, Words
from turnlog_events.base import Event
from turnlog_events.core import Declared
from turnlog_events.logfile import FileLog
from turnlog_projections.labels import Labels
from turnlog_projections.story import Story, offer_text

if TYPE_CHECKING:
    from turnlog.core.playing.snapshots import LongLog


def add_log(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("log", metavar="LOG", type=Path, help="a log file, or a bug report")


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_language(parser)


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", choices=LANGUAGES, default=language.of_locale(), help="default: from the locale"
    )


def add_arithmetic(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--arithmetic", action="store_true", help="tell the story with its dice and modifiers"
    )


def add_position(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--at", type=int, metavar="N", help="as it was after event N")


def add_viewer(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--as", dest="viewer", metavar="ID", help="only what this combatant knows")


def add_with_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--with-seed", action="store_true", help="keep the seed, which foretells the next dice"
    )


def add_overwrite(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--overwrite", action="store_true", help="replace the file if it exists")


def cut_notice(play: "Play | LongLog") -> str | None:
    log = play.log
    if not isinstance(log, FileLog) or log.cut_at is None:
        return None
    whole = play.fight.position
    return f"{log.path}: cut in mid-frame at byte {log.cut_at}; events 1 to {whole} are whole"


def opened(path: Path) -> Play:
    play = open_log(path)
    _warn_if_cut(play)
    return play


def opened_to_read(path: Path) -> "Play | LongLog":
    """By its snapshots, if it is long."""
    from turnlog.core.playing.snapshots import long_log  # which a scenario does without

    play = long_log(path) or open_log(path)
    _warn_if_cut(play)
    return play


def _warn_if_cut(play: "Play | LongLog") -> None:
    if notice := cut_notice(play):
        terminal.warn(f"turnlog: {translated(notice, language.of_arguments(sys.argv))}")


def fight_at(play: "Play | LongLog", position: int | None) -> Fight[Any]:
    return play.fight if position is None else play.fight_at(position)


def combatant(fight: Fight[Any], written: str) -> str:
    who: str = fight.ruleset.names(fight.state).resolve("combatant", written)
    return who


def suggest_names(games: Iterable[str], query: str, words: Words) -> None:
    from turnlog.core.disputes.rulebook import nearest_names

    if names := [Verbatim(e) for game in games for e in nearest_names(game, query, words.lang)]:
        terminal.warn(words("content.nearest", names=names))


class Teller:
    """Prints events as a story, under a heading for each round."""

    def __init__(self, words: Words, *, arithmetic: bool) -> None:
        self._story = Story(words.lang, arithmetic=arithmetic)
        self._words = words
        self._round = 0

    def tell(self, events: Iterable[Event], *, aloud: bool = True) -> int:
        """Returns how many lines they made. A line may grow until its declaration is over."""
        told = 0
        for event in events:
            told += self._flush(aloud=aloud) if isinstance(event, Declared) else 0
            self._story.apply(event)
        return told + self._flush(aloud=aloud)

    def _flush(self, *, aloud: bool) -> int:
        lines, self._story.lines = self._story.lines, []
        for line in lines:
            if aloud and line.round != self._round:
                terminal.say()
                terminal.say(self._words("story.round", round=line.round))
            if aloud:
                terminal.say(f"{line.n:>5}  {line.text}")
            self._round = line.round
        return len(lines)


def say_view(fight: Fight[Any], lang: str) -> None:
    words, view = fight.ruleset.words(fight.state, lang), fight.ruleset.view(fight.state)
    combatants = view["combatants"]
    when = where_in_the_fight(view)
    overall = (f"{words(f'column.{key}')}: {cell(value, words)}" for key, value in when.items())
    terminal.say(", ".join(overall))
    columns = [
        column
        for column in fight.ruleset.columns
        if any(each.get(column) not in (None, [], {}) for each in combatants.values())
    ]
    terminal.say_table(
        [
            ["", *(words(f"column.{column}") for column in columns)],
            *(
                [words.name(who), *(cell(each.get(column), words) for column in columns)]
                for who, each in combatants.items()
            ),
        ]
    )
    say_offer(fight, words)


def say_offer(fight: Fight[Any], words: Words) -> None:
    if fight.offer:
        terminal.say(offer_text(fight.offer, words))
        labels, present = Labels(fight.ruleset, words), fight.ruleset.combatants(fight.state)
        for number, choice in enumerate(fight.offer.choices, 1):
            terminal.say(f"  {number}. {labels.answer(choice, present)}")


def cell(value: Any, words: Words) -> str:
    if isinstance(value, Mapping):
        return " ".join(f"{words.name(key)}:{cell(item, words)}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(cell(item, words) for item in value)
    if isinstance(value, str):
        return words.name(value)
    return "" if value is None else str(value)
