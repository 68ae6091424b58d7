"""Declare one step, answer an offer, undo, redo or overrule. Exits 1 if it is refused."""

import argparse

from turnlog.commands import _common, _playing


def configure(parser: argparse.ArgumentParser) -> None:
    _common.add_log(parser)
    parser.add_argument(
        "line",
        nargs="+",
        metavar="WORD",
        help="a short line such as `mira cast fireball at 6,4`, `undo` or `overrule REASON`; "
        "or a step in YAML or JSON",
    )
    parser.add_argument(
        "--decline", action="store_true", help="decline the step's offers, and do not wait for them"
    )
    _playing.add_arguments(parser)


def run(options: argparse.Namespace) -> int:
    table = _playing.table_of(options, ask=not options.decline)
    herald = _playing.Herald(table, options)
    result = table.perform(" ".join(options.line))
    herald.announce(result)
    return 1 if result.refused else 0
