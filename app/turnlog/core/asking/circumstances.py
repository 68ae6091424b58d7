"""What a feature may need that a question about it alone does not think to mention."""

import copy
from collections.abc import Iterator

from turnlog.core.asking.question import ALLY, FOE, ME, Deed, Question
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_events.base import Refusal

_OF_SILENCE = (
    "not-available", "not-offered", "needs-weapon", "needs-ranged-weapon", "no-target", "no-uses",
    "invalid-target", "no-slot",
)  # fmt: skip
_SPELLS = ("eldritch-blast", "fire-bolt", "shocking-grasp", "magic-missile")
_OPTED_SPELLS = ("cure-wounds", "darkness", "polymorph", "burning-hands", "hold-person")
_OPENINGS = (
    ("monk", (("attack", ""), ("use", "flurry-of-blows"))),
    ("paladin", (("attack", ""), ("use", "divine-smite"))),
    ("rogue", (("cast", "mage-hand"),)),
    ("warlock", (("cast", "hex"),)),
)


def is_bare(read: Question) -> bool:
    """Whether it names one feature, and says nothing of the situation."""
    if len(read.deeds) != 1 or read.asked or read.facts.keys() - {"whether", "granted"}:
        return False
    deed, me = read.deeds[0], read.me
    more = not is_option_alone(deed) and (deed.verb != "use" or deed.manner or deed.riders)
    told = deed.cost or deed.keys or deed.target or deed.when or more
    had = me.weapons or me.under or me.lacks or me.form or me.keys.keys() - {"race"}
    return deed.by == ME and not (told or had or read.foe.keys)


def is_option_alone(deed: Deed) -> bool:
    """A feature that goes with an attack, or with a spell that we have chosen."""
    is_plain = deed.manner == {"example"} or (deed.verb == "attack" and not deed.manner)
    return is_plain and len(deed.riders) == 1


def is_of_silence(refusal: Refusal, read: Question, s: Situation) -> bool:
    """As against one that says that the feature is not had at all.

    `monk 2: flurry of blows` is a whole turn, and so has no attack before it.
    """
    deed, what = read.deeds[0], read.deeds[0].what
    if is_option_alone(deed):
        is_about_use = deed.verb == "cast" or not read.me.classes
        is_had = deed.riders[0] in s.book.sources(s[ME].kit)
        return is_about_use and is_had and refusal.rule == "not-available"
    if refusal.rule == "needs-attack-action":
        return not read.me.classes
    is_had = what in s.book.sources(s[ME].kit) or what in s.book.actions(s, s[ME])
    return is_had and refusal.rule in _OF_SILENCE


def likely(question: Question, s: Situation) -> Iterator[Question]:
    """The question with one thing more in it. Each says what it has assumed."""

    def having(note: str = "", /, **facts: object) -> Question:
        changed = copy.deepcopy(question)
        if note:
            changed.assume(note, **facts)
        return changed

    if "barbarian" in question.me.classes:
        question = having()
        question.me.under.append("rage")
        yield question
    for weapon in ("longbow", "rapier", "javelin"):
        changed = having("weapon", who=ME, weapon=weapon)
        changed.me.weapons = [weapon]
        yield changed
    changed = having("dim")
    changed.facts["dim"] = True
    yield changed
    changed = having("advantage")
    changed.facts["edges"] = ["advantage"]
    yield changed
    for feet in (5, 15):
        changed = having("ally-near")
        changed.facts |= {"distance": feet, "ally-near": True}
        yield changed
    for who in (ME, FOE, ALLY):
        changed = having("near-death", who=who)
        changed.people[who].named = True
        changed.people[who].keys |= {"hp": 1, "max_hp": 30}
        changed.people[who].keys |= {"abilities": {"str": 16}} if who == FOE else {}
        yield changed
    changed = having()
    changed.me.keys["spells"] = [*_SPELLS]
    yield changed
    changed = having("fitting-target")
    changed.foe.keys["size"] = "large"
    yield changed
    changed = having()
    changed.me.add("conditions", "frightened")
    yield changed
    for class_, first in _OPENINGS:
        if class_ in question.me.classes:
            changed = having("first", what=[what or verb for verb, what in first])
            changed.me.keys["spells"] = [what for verb, what in first if verb == "cast"]
            changed.deeds[:0] = [Deed(verb, what, implied=True) for verb, what in first]
            changed.deeds[-1].when = "next-turn" if first[0][0] == "cast" else ""
            yield changed
            changed = copy.deepcopy(changed)
            changed.deeds[-1].keys["as"] = "bonus"
            yield changed
    yield from _after_another(question, s)


def other_uses(read: Question) -> Iterator[Question]:
    """Of an option that is named alone: used by itself, or with what it may work on."""
    if not (is_bare(read) and is_option_alone(read.deeds[0])):
        return
    option = read.deeds[0].riders[0]
    if read.deeds[0].verb == "attack":
        changed = copy.deepcopy(read)
        changed.deeds[0].riders.insert(0, "reckless-attack")
        yield changed
        return
    for spell in ("", *_OPTED_SPELLS):
        changed = copy.deepcopy(read)
        changed.deeds = [Deed("cast", spell, riders=[option]) if spell else Deed("use", option)]
        changed.notes = [note for note in read.notes if note[0] != "example"]
        if spell:
            changed.assume("example", spell=spell)
        yield changed


def _after_another(question: Question, s: Situation) -> Iterator[Question]:
    asked = question.deeds[0].what
    own = [id_ for id_, (power, _) in s.book.actions(s, s[ME]).items() if not power.trigger]
    for what in ("", *(each for each in own if each != asked)):
        for when in ("", "next-turn"):
            changed = copy.deepcopy(question)
            changed.deeds[0].when = when
            changed.deeds.insert(0, Deed("use" if what else "attack", what, implied=True))
            changed.assume("first", what=what or "attack")
            yield changed
