"""Features, spells and equipment, out of the text that the owner has typed."""

import re
from collections.abc import Iterator

from turnlog.core.importers.catalogue import Catalogue, spellings
from turnlog.core.importers.characters.record import (
    Armor,
    Character,
    Feature,
    Item,
    Kind,
    Per,
    Spell,
)
from turnlog.core.importers.found import id_of
from turnlog.core.importers.long_story_short.rich_text import Line, lines
from turnlog.core.importers.node import Node, as_name

_MOST_WORDS = 5
_MOST_OF_A_CHOICE = 2
_LONGEST_LIST = 400
_COMMAS = re.compile(r"[,;•](?![^()]*\))")
_END_OF_HEADING = re.compile(r"[.:](?![^()]*\))(?:\s|$)|\s[—–-]\s")
_BETWEEN_SPELLS = re.compile(r"[,;:.()]|\s(?:[—–+-]|and|и)\s")
_LABEL = re.compile(
    r"\W*(черт[аы]|feats?|боевой стиль|fighting style|при[её]мы?|maneuvers?|воззвани[ея]|"
    r"invocations?|метамагия|metamagic|заговоры?|cantrips?|заклинани[ея]|spells?)\s*(?:[:—–]|-(?=\s)|(?<=\s)-)\s*",
    re.IGNORECASE,
)
_BULLET = re.compile(r"^(?:[^\w+]+|[0-9]{1,2}[.)]\s)+|[.:\s]+$")
_COUNT = re.compile(r"^([0-9]{1,3})\s*[xх×]?\s+|\s*[(\s][xх×]?\s?([0-9]{1,3})\s?(?:шт\.?)?\)?$")
_TIMES = {
    "bonus": re.compile(r"бонусн\w+ действи|bonus action", re.IGNORECASE),
    "reaction": re.compile(r"реакци|reaction", re.IGNORECASE),
    "action": re.compile(r"\bдействием|\(действие|as an action|\(action", re.IGNORECASE),
}
_CONCENTRATION = re.compile(r"концентрац|concentration|[(\[](к|c|конц\.?)[)\]]", re.IGNORECASE)


def add_features(sheet: Node, character: Character, known: Catalogue) -> None:
    for key, box in sheet["text"].pairs:
        is_list = key in ("traits", "features", "feats")
        for line in lines(box) if is_list or key.startswith(("attacks", "notes")) else ():
            label = _LABEL.match(line.text)
            is_feat = key == "feats" or bool(
                label and label[1].lower().startswith(("черт", "feat"))
            )
            names = list(_names(line))
            for name in names:
                is_sure = is_list or is_feat or (key == "attacks" and not re.search(r"\d", name))
                is_weapon = known.gear("common-weapon", name)
                spell = None if is_weapon else known.find("spells", name)
                if spell and not key.startswith("notes") and not known.find("features", name):
                    character.spells.append(Spell(name, known.get("spells", spell).level))
                elif not is_weapon:
                    kind: Kind = "feat" if is_feat else "other"
                    feature = Feature(_bare(name), kind, time=_time(line.text), guessed=not is_sure)
                    feature.spells = _phrases(line.text if len(names) == 1 else name)
                    feature.choices = _short_tail(line.text) if len(names) == 1 else []
                    character.features.append(feature)
    for each in (each for each in sheet["resources"].each if each["name"].name):
        name = _BULLET.sub("", each["name"].name)
        per: Per = "short-rest" if each["isShortRest"] else "long-rest"
        character.features.append(Feature(name, uses=max(each["max"].amount, 0), per=per))


def add_spells(sheet: Node, character: Character) -> None:
    for level in range(10):
        for line in lines(sheet["text", f"spells-level-{level}"]):
            names = list(_names(line))
            about = line.text if len(names) == 1 else ""
            time, lasts = _time(about) or "action", bool(_CONCENTRATION.search(about))
            character.spells += [Spell(name, level, "", time, lasts) for name in map(_bare, names)]


def add_equipment(sheet: Node, character: Character, known: Catalogue) -> list[Armor]:
    """Returns the suits of armour, since the sheet does not say which is worn."""
    attuned = [each for each in sheet["attunementsList"].each if each["value"].name]
    names = {each["value"].name: bool(each["checked"]) for each in attuned}
    idle = {id_of(name) for name, is_checked in names.items() if not is_checked}
    for key in ("equipment", "items"):
        for line in lines(sheet["text", key]):
            names |= {name: False for name in _names(line) if name not in names}
    suits = []
    for written, is_attuned in names.items():
        counted = _COUNT.search(written)
        name = _COUNT.sub("", written)
        suit, shield = known.gear("armor", name), known.gear("shield", name)
        enchantment = known.get("items", suit.enchantment) if suit and suit.enchantment else None
        if id_of(written) in idle:
            character.leave_out("not-worn", name)
        elif suit and (enchantment.armor if enchantment else suit.common):
            suits.append(Armor(name))
        elif shield and (shield.common or (enchantment and enchantment.shield)):
            character.shield = character.shield and Armor(name)
        elif not any(id_of(weapon.name) == id_of(name) for weapon in character.weapons):
            count = int(counted[1] or counted[2]) if counted else 1
            character.items.append(Item(name, count=count, magical=is_attuned))
    return suits


def _names(line: Line) -> Iterator[str]:
    """Its heading, or each entry of a list. A sentence has none."""
    label = _LABEL.match(line.text)
    text = line.text[label.end() :] if label else line.text
    has_heading = line.bold and not label and _BULLET.sub("", line.bold)
    head = _END_OF_HEADING.split(
        _BULLET.sub("", (line.bold if has_heading else text)[:_LONGEST_LIST])
    )[0]
    names = [as_name(_BULLET.sub("", each)) for each in _COMMAS.split(head)]
    shortest = [min(map(len, map(str.split, spellings(name))), default=0) for name in names]
    if max(shortest) <= _MOST_WORDS:
        yield from (name for name in names if re.search(r"[^\W\d_]{3}", name))


def _short_tail(text: str) -> list[str]:
    """What may be the choice in `Totem Spirit: Bear. While raging...`."""
    label = _LABEL.match(text)
    text = _BULLET.sub("", text[label.end() if label else 0 :][:_LONGEST_LIST])
    tail = _END_OF_HEADING.split(text)[1:2]
    return [
        e for e in tail if all(0 < len(part.split()) <= _MOST_OF_A_CHOICE for part in e.split(","))
    ]


def _phrases(text: str) -> list[str]:
    """What may be the spells in `Magic Initiate (wizard): light, fire bolt and shield`."""
    return [each.strip() for each in _BETWEEN_SPELLS.split(text[:_LONGEST_LIST])[1:]]


def _bare(name: str) -> str:
    """Without brackets that only say how it is used."""

    def kept(match: re.Match[str]) -> str:
        return "" if _time(match[0]) or _CONCENTRATION.search(match[0]) else match[0]

    return re.sub(r" \([^()]*\)", kept, name)


def _time(text: str) -> str | None:
    return next((time for time, words in _TIMES.items() if words.search(text)), None)
