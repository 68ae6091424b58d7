"""What a question denies. A denial is read as a lack, or stops the reading; it is never dropped."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from turnlog.core.asking.catalogue import Catalogue
from turnlog.core.asking.lexemes import Lexeme
from turnlog.core.asking.question import Unclear
from turnlog_engine.kernel.words import Verbatim

if TYPE_CHECKING:
    from turnlog.core.asking.settling import Fight

_STATES = {"condition", "state", "hidden", "close", "flank"}
_DEEDS = {"attack", "move", "spell", "feature"}
_HAD = {"armor", "shield", "weapon-word", "edge", "person", "close"}
_OPENERS = {"stop", "colon", "comma", "then"}
_BARE = ("not", "never", "не")
"""These cannot open a question, as `doesn't` can."""
_HOLDING = ("using", "wielding", "holding", "carrying", "wearing", "wear", "носит")


def resolved(lexemes: Sequence[Lexeme]) -> list[Lexeme]:
    """With each `not` made a plain question or a `without`, which the grammar then has to place."""
    words = list(lexemes)
    for at, word in enumerate(words):
        if _kind(word) not in ("not", "cannot"):
            continue
        if _only_asks(words, at):
            words[at] = _as(word, "can" if _kind(word) == "cannot" else "whether")
        elif _kind(word) == "not" and (size := _size_of_lack(words, at)):
            text = " ".join(each.text for each in words[at : at + size])
            words[at : at + size] = [Lexeme(text, {"without": "without"})]
        else:
            raise Unclear("denied", words=Verbatim(word.text))
    for at, word in enumerate(words[1:], 1):
        is_last = all(_kind(each) in _OPENERS for each in words[at + 1 : at + 2])
        # `щита нет`
        if word.text.lower() == "нет" and is_last and _HAD & words[at - 1].senses.keys():
            words[at - 1 : at + 1] = word, words[at - 1]
    return words


def check(fight: "Fight", catalogue: Catalogue) -> None:
    """The fight that was made up must not have what the question says is lacking."""
    question, s = fight.question, fight.stage.state
    for who in question.people.keys() & s.creatures.keys():
        person, it = question.people[who], s[who]
        had = {*person.under, *person.keys.get("conditions", ())}
        had |= {e for deed in question.deeds if deed.by == who for e in (deed.what, *deed.riders)}
        had -= {"shield"}  # What is lacking is the one that is held, and not the spell.
        had |= {name for name in ("armor", "shield") if getattr(it.sheet, name)}
        # Those that are only had, and not used, change nothing.
        sources = s.book.sources(it.kit).intersection(person.lacks)
        had |= {each for each in sources if catalogue.nature(each) in ("trait", "bonus")}
        if lack := next((each for each in person.lacks if each in had), None):
            raise Unclear("cannot-lack", what=lack)
    if "unattacked" in question.facts:
        staged = any(key == "first" or key.startswith("moment-") for key, _ in question.notes)
        plain = (e for e in question.deeds if e.verb == "attack" and not (e.cost or "as" in e.keys))
        if staged or any(plain):
            raise Unclear("cannot-lack", what="attack")


def _kind(word: Lexeme) -> str:
    return next(iter(word.senses))


def _as(word: Lexeme, sense: str) -> Lexeme:
    return Lexeme(word.text, {sense: sense})


def _only_asks(words: list[Lexeme], at: int) -> bool:
    """`Can't I dash?` asks what `Can I dash?` does. `If I can't move` says something."""
    before = [_kind(each) for each in words[:at] if _kind(each) not in ("filler", "can")]
    after = words[at + 1 :]
    is_in_main = before in ([], ["person"]) and _kind(words[at]) == "cannot"
    if is_in_main and _is_tag(after):
        return True
    if any(_kind(each) in ("can", "cannot") for each in after):
        return False
    if after and _kind(after[0]) == "whether":
        return after[0].text.lower() == "ли"
    if words[at].text.lower() in _BARE:
        return False
    is_inverted = bool(after) and _kind(after[0]) == "person"
    return not before or (before[-1] in _OPENERS and is_inverted)


def _is_tag(after: list[Lexeme]) -> bool:
    """Whether a statement is followed only by `Can I?` or `right?`, and so is itself in doubt."""
    kinds = [_kind(each) for each in after]
    end = next((at for at, kind in enumerate(kinds) if kind in _OPENERS), len(kinds))
    tag = {*kinds[end:]} - _OPENERS
    return bool(tag) and tag <= {"can", "whether", "person", "filler"}


def _size_of_lack(words: list[Lexeme], at: int) -> int:
    """How many words from here say `without`: two of `doesn't have`, and one of `isn't prone`."""
    after = words[at + 1 :]
    if not after:
        return 0
    if _kind(after[0]) == "has" or after[0].text.lower() in _HOLDING:
        return 2
    if _STATES & after[0].senses.keys():
        return 1
    # Of a deed, only `if I don't attack`: anywhere else it may be the deed that is asked about.
    openers = [_kind(each) for each in words[:at] if _kind(each) in ("if", "while", *_OPENERS)]
    if openers[-1:] not in (["if"], ["while"]):
        return 0
    has_verb = _kind(after[0]) == "verb"
    deed = next((each for each in after[has_verb:] if _kind(each) != "filler"), None)
    return 1 + has_verb if deed and _DEEDS & deed.senses.keys() else 0
