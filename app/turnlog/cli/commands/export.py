"""Write a log as JSON Lines or as a scenario, or turn JSON Lines or a report back into a log."""

import argparse
from pathlib import Path

from turnlog.cli.commands import _common
from turnlog.core import terminal
from turnlog.core.playing.archive import begins_with, is_report
from turnlog.core.playing.play import Play
from turnlog.core.reports import json_lines, scenario_export
from turnlog.core.reports.report import known_play
from turnlog.core.reports.saving import check_free, save
from turnlog.core.reports.withholding import without_seed
from turnlog.core.scenarios.scenario import Scenario
from turnlog_engine.kernel.words import KERNEL_TEXTS, Verbatim, Words
from turnlog_engine.kernel.yaml_text import Document
from turnlog_events.errors import BadInput
from turnlog_events.frames import MAGIC
from turnlog_events.logfile import write_log

_BY_SUFFIX = {".jsonl": "jsonl", ".yaml": "scenario", ".yml": "scenario", ".turnlog": "log"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("log", metavar="LOG", type=Path, help="a log, a report, or JSON Lines")
    parser.add_argument(
        "--format",
        choices=("jsonl", "scenario", "log"),
        help="default: by the ending of --out (.jsonl, .yaml, .turnlog), or jsonl without it",
    )
    parser.add_argument("--out", metavar="FILE", type=Path, help="a new file; default: print it")
    _common.add_with_seed(parser)
    _common.add_viewer(parser)
    _common.add_overwrite(parser)
    _common.add_output(parser)


def run(options: argparse.Namespace) -> int:
    form, out = options.format or _format_of(options.out), options.out
    if out:
        check_free(out, options.log, overwrite=options.overwrite)
    binary = is_report(options.log) or begins_with(options.log, MAGIC)
    play = _common.opened(options.log) if binary else json_lines.read_json_lines(options.log)
    if options.viewer:
        play = known_play(play, (_common.combatant(play.fight, options.viewer),))
    # To turn lines or a report back into a log is to take a fight in, and not to hand it out.
    taken_in = form == "log" and not begins_with(options.log, MAGIC)
    if not (options.with_seed or taken_in):
        play = without_seed(play)
    status = 0
    if form == "scenario":
        status = _write_scenario(play, options)
    elif form == "log":
        if not out:
            raise BadInput("a log is not text: name a file for it with --out")
        write_log(out, play.log.batches(), overwrite=options.overwrite)
    elif out:
        save(out, json_lines.as_text(play).encode(), options.log, overwrite=options.overwrite)
    else:
        for record in json_lines.records(play):
            terminal.say_json(record)
    if out and options.json:
        terminal.say_json({"path": str(out), "format": form})
    return status


def _format_of(out: Path | None) -> str:
    form = _BY_SUFFIX.get(out.suffix.lower()) if out else "jsonl"
    if form is None:
        raise BadInput(f"{out}: end the name in {', '.join(_BY_SUFFIX)}, or give --format")
    return form


def _write_scenario(play: Play, options: argparse.Namespace) -> int:
    """It is played before it is handed over, so that nobody takes a failing one for a passing."""
    scenario = scenario_export.scenario_of(play)
    text = scenario_export.as_yaml(scenario, escaped=not (options.out or terminal.is_utf8()))
    words = Words((KERNEL_TEXTS,), options.lang, {})
    if options.out:
        save(options.out, text.encode(), options.log, overwrite=options.overwrite)
    elif options.json:
        terminal.say_json(scenario)
    else:
        for line in text.splitlines():
            terminal.say(line)
    if play.fight.offer:
        terminal.warn(words("report.offer-left-out"))
    try:
        steps = Scenario(Document(text, str(options.out or "scenario"))).steps()
        failure = next((each for played in steps for each in played.failures), None)
    except BadInput as error:
        failure = str(error)
    if failure:
        terminal.warn(words("report.scenario-fails", failure=Verbatim(failure)))
    return 1 if failure else 0
