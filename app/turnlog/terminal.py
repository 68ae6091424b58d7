"""Printing, such that users' text stays text."""

import json
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

_UNSAFE = {*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)}
_ESCAPES = {code: f"\\u{code:04x}" for code in _UNSAFE | {0x2028, 0x2029}}


def plain(text: str) -> str:
    """Control characters, and those that reorder text, as the escapes that JSON has for them."""
    return text.translate(_ESCAPES)


def say(line: str = "") -> None:
    print(plain(line))


def warn(line: str) -> None:
    print(plain(line), file=sys.stderr)


def say_json(value: Any) -> None:
    # Escaped unless the stream is UTF-8, so that it is the same JSON in any locale.
    say(json.dumps(value, ensure_ascii=sys.stdout.encoding.lower() != "utf-8"))


def say_table(rows: Iterable[Sequence[str]]) -> None:
    cells = [[plain(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (cell + " " * (w - _width(cell)) for cell, w in zip(row, widths, strict=True))
        print("  ".join(padded).rstrip())


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide - sum(bool(unicodedata.combining(letter)) for letter in text)
