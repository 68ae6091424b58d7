"""Amounts as content writes them: `8d6 + above*1d6`, `1d10 + fighter`, `max(1, cha)`.

A formula is parsed as a Python expression and walked here. It is never executed.
"""

import ast
import functools
import re
from collections.abc import Callable
from typing import NamedTuple

from turnlog_engine.fifth.formats.glossary import ABILITIES, CLASSES, DAMAGE_TYPES, UNTYPED
from turnlog_engine.kernel.dice import check_dice
from turnlog_events.base import Term, total
from turnlog_events.errors import BadInput
from turnlog_events.names import Names, slug, unknown
from turnlog_events.shapes import LARGEST_NUMBER

Lookup = Callable[[str], Term]
NAMES = (
    *ABILITIES, *CLASSES, "level", "prof", "mod", "slot", "above", "tier", "dc", "dealt",
    "amount", "hp", "max_hp", "speed", "charges",
)  # fmt: skip
LONGEST = 300
ROUNDS = {"round": 1, "minute": 10, "hour": 600, "day": 14_400}

_DIE = re.compile(r"(?:(?<=[0-9)])|(?<![\w.]))[dкд](?:([0-9]+)|(?=\())")
_ALLOWED = re.compile(r"[\w\s+\-*/(),]*")
_WORD = re.compile(r"[^\W\d_]{2,}")


class Amount(NamedTuple):
    dice: tuple[tuple[int, int], ...] = ()
    """Each as a count and a number of sides."""
    flat: tuple[Term, ...] = ()
    """A bare number has no source of its own."""

    def plus(self, other: "Amount") -> "Amount":
        if not other.dice:
            return Amount(self.dice, self.flat + other.flat)
        dice = {sides: count for count, sides in self.dice}
        for count, sides in other.dice:
            dice[sides] = dice.get(sides, 0) + count
        return Amount(tuple((n, sides) for sides, n in dice.items() if n), self.flat + other.flat)

    def times(self, factor: int) -> "Amount":
        dice = tuple((count * factor, sides) for count, sides in self.dice if factor)
        return Amount(dice, tuple(Term(term.source, term.value * factor) for term in self.flat))

    @property
    def number(self) -> int:
        if self.dice:
            raise BadInput("dice cannot stand here: a plain number is needed")
        return total(self.flat)


@functools.lru_cache(maxsize=4096)
def fixed(value: int, source: str = "") -> Amount:
    return Amount((), (Term(source, value),))


def evaluate(text: str, lookup: Lookup) -> Amount:
    return _worked_out(text, *map(lookup, _names_in(text)))


@functools.lru_cache(maxsize=4096)
def fixed_damage(text: str) -> tuple[tuple[Amount, str], ...] | None:
    """Each amount with its type, if it names nothing, and so is the same whoever deals it."""
    typed = split_damage(text)
    if any(_names_in(each) for each, _ in typed):
        return None
    return tuple((_worked_out(each), type_) for each, type_ in typed)


@functools.lru_cache(maxsize=4096)
def check(text: str) -> str:
    """A formula in its canonical spelling, or the reason why it is none."""
    canonical = " ".join(re.sub("[−–]", "-", text).casefold().split())
    canonical = re.sub(r"(?<![^\W\d])[кд](?=[0-9(])", "d", canonical)
    amount = _walk(_parse(canonical), lambda name: Term(name, 1))
    for count, sides in amount.dice:
        check_dice(abs(count), sides)
    if abs(total(amount.flat)) > LARGEST_NUMBER:
        raise BadInput(f"numbers are limited to {LARGEST_NUMBER:,}")
    return canonical


def check_damage(text: str, names: Names) -> str:
    """`8 Slashing + 2к6 холод` as `8 slashing + 2d6 cold`."""

    def canonical(match: re.Match[str]) -> str:
        word = slug(match[0])
        if word in NAMES or word in _FUNCTIONS:
            return word
        return names.choose(word, (*DAMAGE_TYPES, UNTYPED), "damage type")

    parts = split_damage(_WORD.sub(canonical, text))
    if not parts:
        raise BadInput("expected damage such as 2d6 + 3 fire")
    return " + ".join(f"{check(amount)} {kind}" for amount, kind in parts)


@functools.lru_cache(maxsize=4096)
def split_damage(text: str) -> tuple[tuple[str, str], ...]:
    """`1d8 + 3 piercing + 1d6 fire` as its formulas, each with its type."""
    *pieces, rest = re.split(rf"({'|'.join(DAMAGE_TYPES)}|{UNTYPED})\b", text)
    pieces += [rest, UNTYPED] if rest.strip() else []
    amounts = (piece.strip().removeprefix("+").strip() for piece in pieces[::2])
    return tuple(zip(amounts, pieces[1::2], strict=True))


def split_duration(text: str) -> tuple[str, int]:
    """`10 minutes` as a formula, and the rounds in its unit."""
    amount, _, unit = text.strip().rpartition(" ")
    rounds = ROUNDS.get(unit.casefold().removesuffix("s"))
    if rounds is None:
        raise BadInput(f"expected a number of rounds, minutes, hours or days, found {text}")
    return amount, rounds


@functools.lru_cache(maxsize=4096)
def _names_in(text: str) -> tuple[str, ...]:
    named = (node.id for node in ast.walk(_parse(text)) if isinstance(node, ast.Name))
    return tuple(dict.fromkeys(name for name in named if name in NAMES))


@functools.lru_cache(maxsize=4096)
def _worked_out(text: str, *terms: Term) -> Amount:
    """With these for its names. A fight asks the same few sums again and again."""
    return _walk(_parse(text), dict(zip(_names_in(text), terms, strict=True)).__getitem__)


@functools.lru_cache(maxsize=4096)
def _parse(text: str) -> ast.expr:
    def call(match: re.Match[str]) -> str:
        counted = text[: match.start()][-1:] in set("0123456789)")
        return ("*" if counted else "") + "die" + (f"({match[1]})" if match[1] else "")

    try:
        if len(text) <= LONGEST and _ALLOWED.fullmatch(text):
            return ast.parse(_DIE.sub(call, text).strip(), mode="eval").body
    except (SyntaxError, RecursionError):
        pass
    raise BadInput(f"expected a number or dice such as 2d6 + 3, found {text[:60] or 'nothing'}")


def _walk(node: ast.expr, lookup: Lookup) -> Amount:
    match node:
        case ast.Constant(value=int(value)):
            return fixed(value)
        case ast.Name(id=name):
            if name not in NAMES:
                raise unknown(name, NAMES, "word")
            return Amount((), (lookup(name),))
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as op):
            return _walk(node.operand, lookup).times(-1 if isinstance(op, ast.USub) else 1)
        case ast.BinOp():
            return _combine(node.op, _walk(node.left, lookup), _walk(node.right, lookup))
        case ast.Call(func=ast.Name(id=name), args=[_, *_], keywords=[]) if name in _FUNCTIONS:
            return _FUNCTIONS[name]([_walk(each, lookup).number for each in node.args])
    raise BadInput(f"a formula cannot have {ast.unparse(node)}")


def _combine(op: ast.operator, left: Amount, right: Amount) -> Amount:
    match op:
        case ast.Add():
            return left.plus(right)
        case ast.Sub():
            return left.plus(right.times(-1))
        case ast.Mult():
            return right.times(left.number) if right.dice else left.times(right.number)
        case ast.Div() if right.number:
            return fixed(left.number // right.number)
    raise BadInput("a formula has only +, -, * and /, and never divides by 0")


_FUNCTIONS: dict[str, Callable[[list[int]], Amount]] = {
    "die": lambda numbers: Amount(((1, numbers[0]),)),
    "min": lambda numbers: fixed(min(numbers)),
    "max": lambda numbers: fixed(max(numbers)),
    # `reached(fighter, 5, 11, 20)`: how many of these levels the first number has reached.
    "reached": lambda numbers: fixed(sum(numbers[0] >= step for step in numbers[1:])),
}
