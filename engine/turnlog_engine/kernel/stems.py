"""Russian words without their endings, so that `орка` and `секирой` find what they name."""

import functools
import re
from collections.abc import Mapping
from pathlib import Path

from turnlog_engine.kernel.words import ids_by_name

_ENDING = re.compile(
    r"(?<=[а-я]{3})(ами|ями|ого|его|ому|ему|ыми|ими|ией|ием|ия|ие|ию|ии|ой|ей|ом|ем|ою|ею|ый|ий"
    r"|ая|яя|ое|ее|ую|юю|ые|ых|их|ым|им|ов|ев|ам|ям|ах|ях|ью|[аеиоуыьюяй])\b"
)
_SHORT_ENDING = re.compile(r"(?<=\b[а-я]{2})(ой|[аеоуы])\b")


def stem(slugged: str) -> str:
    return _ENDING.sub("", slugged)


def short_stem(slugged: str) -> str:
    """Down to two letters, as `осу` needs. Only for telling a few names apart."""
    return _SHORT_ENDING.sub("", stem(slugged))


@functools.cache
def ids_by_stem(folders: tuple[Path, ...]) -> Mapping[str, list[str]]:
    ids: dict[str, list[str]] = {}
    for name, bearers in ids_by_name(folders).items():
        ids.setdefault(stem(name), []).extend(bearers)
    return ids
