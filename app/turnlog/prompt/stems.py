"""Russian words without their endings, so that `орка` and `секирой` find what they name."""

import re

_ENDING = re.compile(
    r"(?<=[а-я]{3})(ами|ями|ого|его|ому|ему|ыми|ими|ией|ием|ия|ие|ию|ии|ой|ей|ом|ем|ою|ею|ый|ий"
    r"|ая|яя|ое|ее|ую|юю|ые|ых|их|ым|им|ов|ев|ам|ям|ах|ях|ью|[аеиоуыьюяй])\b"
)


def stem(slugged: str) -> str:
    return _ENDING.sub("", slugged)
