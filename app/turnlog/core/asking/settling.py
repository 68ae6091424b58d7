"""Finding the likeliest fight that a question means, and what would work where it is refused."""

import contextlib
import copy
import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

from turnlog.core.asking import circumstances, people, scene
from turnlog.core.asking.acting import Lacks, Verdict
from turnlog.core.asking.catalogue import Catalogue
from turnlog.core.asking.question import ALLY, ME, Deed, Question, Unclear
from turnlog.core.asking.reacting import Reactor, provision
from turnlog.core.asking.stage import Stage
from turnlog_engine.fifth.formats.powers import Filter
from turnlog_engine.kernel.words import Verbatim, Words
from turnlog_events.errors import BadInput

_OF_LEVEL = ("no-slot", "no-uses", "not-available", "no-action")
_OF_ONE_TURN = (
    "no-action", "no-bonus-action", "no-reaction", "no-movement", "once-per-turn", "loading",
    "bonus-action-spell", "one-slot-a-turn",
)  # fmt: skip
_OF_WORDING = ("is-a-use", "is-an-answer", "is-an-option", "is-a-bonus-use", "is-an-attack")
"""These say that we have declared a thing in the wrong way, and not that the rules bar it."""
_QUICK_ACTIONS = ("dash", "disengage", "hide")
_LEVELS_THAT_ADD_ATTACKS = (5, 11, 20)
_MOST_EFFORT = 120
"""The deeds that may be played in the search for a better reading, or for ways out."""
_MOST_CHANGES = 2
_MOST_WAYS_OUT = 3
Note = tuple[str, dict[str, Any]]


class Fight(NamedTuple):
    question: Question
    """As it was played, with all that was assumed."""
    stage: Stage
    verdicts: list[Verdict]

    @property
    def refused(self) -> list[int]:
        return [place for place, each in enumerate(self.verdicts) if each.refusal]


class Settler:
    def __init__(self, catalogue: Catalogue, words: Words) -> None:
        self.catalogue, self._words = catalogue, words
        self._effort = 0

    def settle(self, read: Question) -> Fight:
        """What the asker has left open is taken in the asker's favour, and said."""
        try:
            return self._settle(read)
        except Unclear:
            for changed in circumstances.other_uses(read):
                with contextlib.suppress(Unclear, BadInput):
                    if not (fight := self._settle(changed)).refused:
                        return fight
            raise

    def _settle(self, read: Question) -> Fight:
        question, self._effort = copy.deepcopy(read), 0
        question.facts |= {"armed": True} if read.me.weapons else {}
        provision(question, self.catalogue)
        chosen = people.complete(question, self.catalogue)
        fight = self._in_circumstances(read, question)
        for _ in question.deeds:
            if not (found := self._better(fight, list(chosen[ME]), _MOST_CHANGES)):
                break
            fight = found
        for deed, refusal, _ in fight.verdicts:
            if refusal and refusal.reason in _OF_WORDING:
                raise Unclear("misworded", what=refusal.facts.get("what", deed.what))
        for who, classes in chosen.items():
            levels = {each: fight.question.people[who].classes[each] for each in classes}
            if levels:
                fight.question.notes.insert(0, ("class", {"who": who, "classes": levels}))
        return fight

    def _in_circumstances(self, read: Question, question: Question) -> Fight:
        """A feature that is asked about alone is not refused for what nobody spoke of."""
        if not circumstances.is_bare(read):
            return self.play(question)
        try:
            fight = self.play(question)
            refusal, s = fight.verdicts[-1].refusal, fight.stage.state
            if not (refusal and circumstances.is_of_silence(refusal, read, s)):
                return fight
            unclear = Unclear("needs-more", why=Verbatim(self._words.refusal(refusal)))
        except Unclear as error:
            unclear = error
        if circumstances.is_option_alone(read.deeds[0]):
            raise unclear
        s = scene.set_up(copy.deepcopy(question), self.catalogue, self._words).state
        for changed in circumstances.likely(question, s):
            if (other := self.try_(changed)) and not other.refused:
                return other
        raise unclear

    def _better(self, fight: Fight, open_classes: list[str], changes: int) -> Fight | None:
        """One change may only lead to another refusal, which a second change lifts."""
        nearer: dict[str, Fight] = {}
        readings = self._readings(fight, open_classes)
        in_time = itertools.takewhile(lambda _: self._effort <= _MOST_EFFORT, readings)
        for other in filter(None, map(self.try_, in_time)):
            if _faults(other) < _faults(fight):
                return other
            if len(other.refused) == len(fight.refused) and _reasons(other) != _reasons(fight):
                nearer.setdefault(_reasons(other), other)
        further = (
            self._better(e, open_classes, changes - 1) for e in nearer.values() if changes > 1
        )
        return next(filter(None, further), None)

    def play(self, question: Question) -> Fight:
        while True:
            played = copy.deepcopy(question)
            stage = scene.set_up(played, self.catalogue, self._words)
            actor = Reactor(played, stage, self.catalogue, self._words)
            try:
                return Fight(played, stage, [actor.play(deed) for deed in played.deeds])
            except Lacks as lack:
                question = copy.deepcopy(question)
                _supply(question, *lack.args)

    def try_(self, question: Question) -> Fight | None:
        self._effort += len(question.deeds)
        with contextlib.suppress(Unclear, BadInput):
            return self.play(question) if self._effort <= _MOST_EFFORT else None
        return None

    def _readings(self, fight: Fight, open_classes: list[str]) -> Iterator[Question]:
        question, s = fight.question, fight.stage.state
        for at in fight.refused:
            deed, refusal = fight.verdicts[at][:2]
            assert refusal
            if refusal.reason == "is-a-use" and deed.verb == "do":
                changed = copy.deepcopy(question)
                changed.deeds[at] = Deed("use", refusal.facts["what"], keys={"choice": deed.what})
                yield from (changed, _with(changed, at, keys={}))
            if refusal.rule == "no-action":
                yield from self._ways_to_another_action(question, at)
                if s[deed.by].sheet.multiattack and deed.verb == "attack":
                    yield _as_multiattack(question, deed.by)
            is_bonus_attack = (deed.verb, deed.cost) == ("attack", "bonus")
            if is_bonus_attack and "as" not in deed.keys and _is_chosen(question, deed):
                changed = _with(question, at, keys=deed.keys | {"as": "off-hand"})
                changed.people[deed.by].weapons += [deed.keys["with"]]
                yield changed
            if refusal.rule in _OF_LEVEL and deed.by == ME:
                yield from (each for each, _ in self._higher(question, at, open_classes))
            if refusal.rule == "no-action":
                yield from self._as_second_blow(question, at)

    def _as_second_blow(self, question: Question, at: int) -> Iterator[Question]:
        """With the other weapon; or, for what rides on a hit, with whatever attack is left."""
        deed, held = question.deeds[at], question.people[question.deeds[at].by].weapons
        rides = self.catalogue.nature(deed.what) == "answer"
        if "as" in deed.keys or deed.cost or not (rides or deed.verb == "attack"):
            return
        if rides:
            changed = _with(question, at, keys=deed.keys | {"as": "bonus"})
            if (other := self.try_(changed)) and at not in other.refused:
                yield changed
        changed = _with(question, at, keys=deed.keys | {"as": "off-hand"})
        changed.assume("off-hand")
        first = question.deeds[at - 1]
        is_other = first.verb == "attack" and first.keys.get("with") != deed.keys.get("with")
        if held[1:] and (held[0] == held[1] or (is_other and not rides)):
            yield changed
        elif (
            rides
            and at
            and question.deeds[at - 1].what == deed.what
            and "armed" not in question.facts
        ):
            changed.people[deed.by].weapons = ["shortsword"] * 2
            changed.assume("weapon", who=deed.by, weapon="shortsword")
            yield changed

    def _ways_to_another_action(self, question: Question, at: int) -> Iterator[Question]:
        for place in range(at, -1, -1):
            deed = question.deeds[place]
            is_fist = (
                place == at and deed.keys.get("with") == "unarmed" and "armed" not in deed.manner
            )
            is_quick = deed.what in _QUICK_ACTIONS or (is_fist and _is_chosen(question, deed))
            if is_quick and not deed.cost:
                yield _with(question, place, cost="bonus")
        if "action-surge" in question.facts.get("granted", ()):
            yield _with_surge(question, at)

    def _higher(
        self, question: Question, at: int, classes: list[str]
    ) -> Iterator[tuple[Question, Note]]:
        deed, me, catalogue = question.deeds[at], question.me, self.catalogue
        owners = [each for id_ in (deed.what, *deed.riders) for each in catalogue.owners(id_)]
        for class_ in classes:
            level = me.classes[class_] or 1
            levels = {each.level for each in owners if each.class_ == class_}
            if deed.verb == "cast" and catalogue.class_(class_).casting:
                slot = deed.keys.get("slot") or catalogue.library.spell(deed.what).level
                levels |= {people.level_for_slot(catalogue, class_, slot), level + 1, level + 2}
            elif levels or deed.cost == "bonus":
                levels |= {level + 1, level + 2}
            if (
                deed.verb in ("attack", "grapple", "shove")
                or catalogue.nature(deed.what) == "answer"
            ):
                levels |= {*_LEVELS_THAT_ADD_ATTACKS}
            room = people.HIGHEST_LEVEL - sum(each or 0 for each in me.classes.values()) + level
            for higher in sorted(each for each in levels if level < each <= room):
                changed = copy.deepcopy(question)
                changed.me.classes[class_] = higher
                yield changed, ("at-level", {"classes": {class_: higher}})

    def ways_out(self, fight: Fight) -> list[Note]:
        """Changes with which the first thing that is refused is allowed. Each has been played."""
        found: dict[str, Note] = {}
        at, self._effort = fight.refused[0], 0
        for question, note in self._changes(fight, at):
            if len(found) < _MOST_WAYS_OUT and note[0] not in found:
                other = self.try_(question)
                added = len(question.deeds) - len(fight.question.deeds)
                if other and all(place > at + added for place in other.refused):
                    found[note[0]] = note
        return list(found.values())

    def _changes(self, fight: Fight, at: int) -> Iterator[tuple[Question, Note]]:
        question, catalogue = fight.question, self.catalogue
        deed, refusal = fight.verdicts[at][:2]
        assert refusal
        person = question.people[deed.by]
        if deed.verb in ("keep", "mastery"):
            return  # These only follow from another deed, and cannot be moved.
        if deed.cost:
            yield _with(question, at, cost=""), ("usual-time", {})
        if refusal.rule in ("bonus-action-spell", "one-slot-a-turn"):
            for place in range(at, -1, -1):
                spell = question.deeds[place]
                if spell.verb == "cast" and catalogue.library.spell(spell.what).time == "action":
                    changed = _with(question, place, what="fire-bolt", keys={})
                    changed.people[deed.by].add("spells", "fire-bolt")
                    yield changed, ("cantrip", {"what": spell.what})
        for place in range(at + 1):
            reaction = question.deeds[place]
            if reaction.verb == "cast" and catalogue.nature(reaction.what) == "answer":
                yield (
                    _with(question, place, when="their-turn"),
                    ("their-turn", {"what": reaction.what}),
                )
        if refusal.rule == "needs-attack-action" and not at:
            changed = copy.deepcopy(question)
            keys = {key: deed.keys[key] for key in deed.keys.keys() & {"with"}}
            changed.deeds.insert(0, Deed("attack", by=deed.by, keys=keys))
            yield changed, ("after-attack", {})
        if refusal.rule == "no-action":
            if deed.verb == "attack":
                yield _with_two_weapons(question, at), ("off-hand", {})
            if deed.verb == "cast" and (person.classes.get("sorcerer") or 0) > 1:
                changed = _with(question, at, riders=[*deed.riders, "quickened-spell"])
                changed.people[deed.by].features.append("quickened-spell")
                yield changed, ("with", {"what": "quickened-spell"})
            if "fighter" in person.classes:
                yield _with_surge(question, at), ("with", {"what": "action-surge"})
        if refusal.rule in _OF_LEVEL and deed.by == ME:
            yield from self._higher(question, at, list(person.classes))
        if refusal.rule in ("needs-weapon", "needs-ranged-weapon", "needs-heavy-weapon"):
            for weapon in ("rapier", "longbow", "greatsword"):
                changed = copy.deepcopy(question)
                changed.people[deed.by].weapons.append(weapon)
                for each in changed.deeds[: at + 1]:
                    each.keys = {"with": weapon} if each.verb == "attack" else each.keys
                yield changed, ("weapon", {"what": weapon})
        if at and question.deeds[at - 1].verb != "mastery" and not question.deeds[at - 1].implied:
            changed = copy.deepcopy(question)
            changed.deeds[at - 1 : at + 1] = changed.deeds[at - 1 : at + 1][::-1]
            yield changed, ("other-order", {})
        if at and refusal.rule in _OF_ONE_TURN:
            yield _with(question, at, when="next-turn"), ("next-turn", {})


def _is_chosen(question: Question, deed: Deed) -> bool:
    """Whether the asker has named its weapon."""
    assumed = ("weapon", {"who": deed.by, "weapon": deed.keys.get("with")})
    return "with" in deed.keys and assumed not in question.notes


def _faults(fight: Fight) -> tuple[int, int]:
    """A lack of slots or uses may hide the rule that the question is about."""
    rules = [each.refusal.rule for each in fight.verdicts if each.refusal]
    refused = [fight.verdicts[at].deed for at in fight.refused]
    # So may a lack of actions, where it is a rider or a second weapon that is asked about.
    more = [bool(e.riders or e.what or "pair" in e.manner) and e.verb != "do" for e in refused]
    hidden = sum(rule == "no-action" and has for rule, has in zip(rules, more, strict=True))
    return len(rules), sum(each in ("no-slot", "no-uses") for each in rules) + hidden


def _reasons(fight: Fight) -> str:
    return " ".join(each.refusal.reason for each in fight.verdicts if each.refusal)


def _supply(question: Question, what: str, who: str = ME, value: Any = None) -> None:
    person = question.people[who]
    match what:
        case "target":
            _fit_target(question, value)
        case "weapon":
            person.weapons.append("quarterstaff")
            question.assume("weapon", who=who, weapon="quarterstaff")
        case "shield":
            person.keys["shield"] = True
            question.assume("shield", who=who)
        case "feature":
            person.features.append(value)
        case "ally-near":
            question.facts["ally-near"] = True
            question.assume("ally-near")
        case _:
            question.people[ALLY].named = True


def _fit_target(question: Question, only: Filter) -> None:
    question.facts["fitted"] = True
    question.assume("fitting-target")
    question.foe.keys |= {"type": only.types[0]} if only.types else {}
    question.foe.keys |= {"armor": "chain-mail"} if only.bears_metal or only.metal else {}
    question.foe.keys |= {"abilities": {"int": only.int_at_most}} if only.int_at_most else {}
    if only.status and "up" not in only.status:
        ally = question.people[ALLY]
        ally.named, ally.keys = True, {"hp": 0, "max_hp": 10}
        ally.classes = {} if "dead" in only.status else {"fighter": 1}


def _with(question: Question, at: int, **fields: Any) -> Question:
    changed = copy.deepcopy(question)
    for name, value in fields.items():
        setattr(changed.deeds[at], name, value)
    return changed


def _with_surge(question: Question, at: int) -> Question:
    changed = copy.deepcopy(question)
    changed.deeds.insert(at, Deed("use", "action-surge", question.deeds[at].by, implied=True))
    return changed


def _with_two_weapons(question: Question, at: int) -> Question:
    changed = copy.deepcopy(question)
    changed.people[question.deeds[at].by].weapons += ["shortsword"] * 2
    for deed in changed.deeds[: at + 1]:
        deed.keys = {"with": "shortsword"} if deed.verb == "attack" else deed.keys
    changed.deeds[at].keys["as"] = "off-hand"
    return changed


def _as_multiattack(question: Question, who: str) -> Question:
    changed = copy.deepcopy(question)
    if all(deed.verb != "multiattack" for deed in changed.deeds):
        for deed in changed.deeds:
            if deed.by == who and deed.verb == "attack" and not deed.cost:
                deed.keys.setdefault("as", "multiattack")
    return changed
