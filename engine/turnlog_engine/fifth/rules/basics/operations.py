"""Doing what a `do` list says."""

from collections.abc import Sequence

from turnlog_engine.fifth.formats.glossary import Do
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Table


def perform(t: Table, use: PowerUse, do: Do, targets: Sequence[str]) -> None:
    for operation in t.state.book.operations(do):
        if use.who in t.state.creatures:
            operation.perform(t, use, targets)
