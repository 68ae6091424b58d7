"""Readying a question's attacks: which is the bonus one, which the off-hand one, and masteries."""

import copy

from turnlog.core.asking import people
from turnlog.core.asking.catalogue import Catalogue
from turnlog.core.asking.question import ALLY, ME, Deed, Question

_MASTERED = {
    "cleave": "greataxe", "graze": "greatsword", "nick": "scimitar", "push": "warhammer",
    "sap": "longsword", "slow": "javelin", "topple": "maul", "vex": "shortsword",
}  # fmt: skip


def prepare(question: Question, catalogue: Catalogue) -> None:
    deeds = question.deeds
    for at, deed in enumerate(deeds):
        is_first = all(each.by != deed.by for each in deeds[:at])
        if "maybe-bonus" in deed.manner and deed.verb == "attack" and is_first:
            deed.cost = ""  # In `a Polearm Master attacks`, the feat only says who.
        if (
            at
            and deed.verb == "attack"
            and deeds[at - 1].verb == "move"
            and "ready" not in deed.manner
        ):
            # `can I attack when it comes near` is about that very moment.
            is_theirs = deeds[at - 1].by != deed.by and not deed.when
            if is_theirs and "enters" in deeds[at - 1].manner:
                deed.verb, deed.cost = "opportunity-attack", ""
        if deed.verb == "use" and catalogue.strikes_back(deed.what) and deed.cost == "reaction":
            deed.cost = ""
    _give_masteries(question)
    if question.asked:
        return
    own = [each for each in deeds if each.by == ME]
    blows = [each for each in own if each.verb == "attack"]
    if len(blows) == 1 and "lone-pair" in blows[0].manner and "as" not in blows[0].keys:
        deeds.insert(deeds.index(blows[0]) + 1, second := copy.deepcopy(blows[0]))
        second.keys["as"], second.riders, second.when = "off-hand", [], ""
        blows[0].cost = second.cost = ""
    for deed in own:
        is_first = next(each for each in own if each.verb == deed.verb) is deed
        if "second" in deed.manner and is_first and deed.verb in ("cast", "attack"):
            # `a second Fireball` tells of a first.
            keys = {key: deed.keys[key] for key in deed.keys.keys() & {"with"}}
            deeds.insert(0, Deed(deed.verb, deed.what, keys=keys, implied=True))
            question.assume("first", what=deed.what or deed.verb)
    if own and own[0] is deeds[0] and "unattacked" not in question.facts:
        _give_first_attack(question, catalogue)
    if deeds and deeds[0].what == "stand":
        riser = question.people[deeds[0].by]
        if "prone" not in (*riser.keys.get("conditions", ()), *riser.lacks):
            riser.add("conditions", "prone")
    if own and "haste-action" in own[0].manner:
        deeds.insert(0, Deed("do", "search", implied=True))
        question.assume("haste-action")
    for deed in own if len(own) == 1 and "reckless-attack" in own[0].riders else ():
        shoots = people.is_ranged(deed.keys.get("with", ""), catalogue)
        if shoots or "shoot" in deed.manner or "thrown" in deed.keys:
            question.asked.append("advantage")  # It may be declared, but does it help?


def _give_first_attack(question: Question, catalogue: Catalogue) -> None:
    """A feat's bonus attack that is asked about alone comes after the attack that opens it."""
    deed = question.deeds[0]
    opens = any(catalogue.nature(each) == "bonus" for each in question.me.features)
    is_alone = all(each.cost == "bonus" for each in question.deeds)
    if deed.verb == "attack" and "opened" in deed.manner and opens and is_alone:
        keys = {key: deed.keys[key] for key in deed.keys.keys() & {"with"}}
        question.deeds.insert(0, Deed("attack", keys=keys, implied=True))
        question.assume("first", what="attack")


def _give_masteries(question: Question) -> None:
    """A mastery follows an attack, with a weapon that has it unless another is named."""
    deeds = question.deeds
    for deed in deeds[:]:
        mastery = deed.what if deed.verb == "mastery" else "nick" * ("nick" in deed.manner)
        if not mastery:
            continue
        person, at = question.people[deed.by], next(n for n, e in enumerate(deeds) if e is deed)
        before = deeds[at - 1] if at and deeds[at - 1].by == deed.by else None
        blow = deed
        if mastery != "nick" and before and before.verb in ("attack", "opportunity-attack"):
            blow = before
            blow.keys |= deed.keys
            blow.manner |= deed.manner
        elif mastery != "nick":
            blow = Deed("attack", by=deed.by, keys=deed.keys, manner=deed.manner, implied=True)
            blow.when, blow.target, deed.when = deed.when, deed.target, ""
            deeds.insert(at, blow)
        if mastery == "nick" and at and all(each.verb != "attack" for each in deeds[:at]):
            keys = {key: deed.keys[key] for key in deed.keys.keys() & {"with"}}
            deeds.insert(at, Deed("attack", by=deed.by, keys=keys, implied=True))
        if "with" not in blow.keys and not person.weapons:
            blow.keys["with"] = _MASTERED[mastery]
            question.assume("weapon", who=deed.by, weapon=_MASTERED[mastery])
        if mastery == "graze" and not blow.manner & {"hit", "crit"}:
            blow.manner.add("miss")
        if mastery == "cleave":
            question.people[ALLY].named = True
            question.people[ALLY].keys["side"] = "foes"
            question.assume("second-foe")
