"""Write a bug report: one small file to attach, and a Markdown summary to paste."""

import argparse
from pathlib import Path

from turnlog.cli.commands import _common
from turnlog.core import terminal
from turnlog.core.playing.archive import begins_with
from turnlog.core.playing.play import Play
from turnlog.core.reports.report import Report, make_report, report_of_unreadable
from turnlog.core.reports.saving import check_free, save
from turnlog_engine.kernel.words import KERNEL_TEXTS, Verbatim, Words
from turnlog_events.errors import BadInput
from turnlog_events.frames import MAGIC


def configure(parser: argparse.ArgumentParser) -> None:
    _common.add_log(parser)
    parser.add_argument("--out", metavar="FILE.zip", type=Path, required=True, help="a new file")
    parser.add_argument(
        "--event", type=int, action="append", default=[], metavar="N", help="a disputed event"
    )
    parser.add_argument(
        "--shrink",
        action="store_true",
        help="keep only what the disputed events need; with none, what the last declaration needs",
    )
    parser.add_argument(
        "--anonymise", "--anonymize", action="store_true", help="replace names and free text"
    )
    _common.add_with_seed(parser)
    _common.add_viewer(parser)
    _common.add_overwrite(parser)
    _common.add_output(parser)


def run(options: argparse.Namespace) -> int:
    if options.out.suffix.lower() != ".zip":
        raise BadInput(f"{options.out}: GitHub takes the report only if its name ends in .zip")
    check_free(options.out, options.log, overwrite=options.overwrite)
    words = Words((KERNEL_TEXTS,), options.lang, {})
    try:
        play = _common.opened(options.log)
    except Exception as error:
        reworked = options.event or options.shrink or options.anonymise or options.viewer
        if reworked or not begins_with(options.log, MAGIC):
            raise
        report = report_of_unreadable(options.log, error, options.lang, options.with_seed)
    else:
        report = _report(play, options, words)
    save(options.out, report.content, options.log, overwrite=options.overwrite)
    if options.json:
        terminal.say_json(report.facts)
    else:
        for line in report.facts["summary"].splitlines():
            terminal.say(line)
        terminal.warn(words("report.written", path=Verbatim(options.out), size=len(report.content)))
    return 0


def _report(play: Play, options: argparse.Namespace, words: Words) -> Report:
    shown = set()

    def progress(declarations: int, combatants: int) -> None:
        line = words("report.progress", declarations=declarations, combatants=combatants)
        if line not in shown:
            shown.add(line)
            terminal.warn(line)

    return make_report(
        play,
        options.event,
        shrinks=options.shrink,
        anonymise=options.anonymise,
        with_seed=options.with_seed,
        viewer=options.viewer and _common.combatant(play.fight, options.viewer),
        lang=options.lang,
        progress=progress,
    )
