"""Turning the words that people type into ids."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import Any

from turnlog_events.errors import BadInput

_SEPARATORS = re.compile(r"[\s_/\u2010-\u2015-]+")
_MOST_LISTED = 12


def slug(word: str) -> str:
    """`Hunter's Mark` as `hunters-mark`."""
    plain = unicodedata.normalize("NFKC", word).casefold().replace("ё", "е")
    return _SEPARATORS.sub("-", re.sub("['’]", "", plain).strip())


def unknown(word: str, known: Collection[str], what: str) -> BadInput:
    nearest = difflib.get_close_matches(slug(word), list(known), n=1)
    if nearest:
        return BadInput(f"unknown {what} {word}: did you mean {nearest[0]}?")
    if 0 < len(known) <= _MOST_LISTED:
        return BadInput(f"unknown {what} {word}: expected one of {', '.join(known)}")
    return BadInput(f"unknown {what} {word}")


class Names:
    """What the words in some input may refer to. This base class knows no content."""

    def translations(self, word: str) -> Iterable[str]:
        """The ids that a slugged word is a name of, in any language."""
        return ()

    def resolve(self, kind: str, value: Any) -> Any:
        """The canonical form of a value that is annotated `Ref(kind)`."""
        return value

    def find(self, word: str, known: Collection[str]) -> str | None:
        if word in known:
            return word
        wanted = slug(word)
        alike = [name for name in known if slug(name) == wanted]
        alike = alike or [name for name in self.translations(wanted) if name in known]
        if len(alike) > 1:
            raise BadInput(f"{word} may mean {' or '.join(alike)}: write one of these")
        return alike[0] if alike else None

    def choose(self, word: str, known: Collection[str], what: str) -> str:
        found = self.find(word, known)
        if found is None:
            raise unknown(word, known, what)
        return found


AS_WRITTEN = Names()
