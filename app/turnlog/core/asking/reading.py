"""The reader's place in a question, and the words that join its parts.

The grammar is in three modules: `describing`, `declaring` and `wondering`. A word that none of
their patterns takes stops the reading, so that nothing is dropped.
"""

import itertools
from collections.abc import Sequence

from turnlog.core.asking.catalogue import Catalogue
from turnlog.core.asking.clauses import MOST_DEEDS, Clause
from turnlog.core.asking.lexemes import Lexeme
from turnlog.core.asking.patterns import Patterns
from turnlog.core.asking.question import FOE, ME, Deed, Person, Question, Unclear
from turnlog_engine.kernel.words import Verbatim

pattern = Patterns()
_ADJECTIVES = {
    "condition", "size", "state", "race", "creature-type", "hidden", "comma", "and", "resistant",
    "level", "number", "ordinal", "class", "whether",
}  # fmt: skip
_WONDERING = {"figure", "how-many", "ac", "damage", "dc"}
_CASTABLE = {"spell", "some-spell", "counter", "item", "vessel", "part"}
_PEOPLE = {"class", "race", "monster", "level", "person", "me"}
_DONE = {
    "spell", "feature", "attack", "do", "grapple", "shove", "some-spell", "verb", "counter", "move",
    "multiattack", "opportunity-attack", "off-hand", "part", "mastery", "enters",
}  # fmt: skip


class Reader:
    def __init__(self, lexemes: Sequence[Lexeme], catalogue: Catalogue) -> None:
        self.catalogue, self.question = catalogue, Question()
        self.rest = [each for each in lexemes if next(iter(each.senses)) != "filler"]
        """What is still to be read, beginning with the words in hand."""
        self.words = tuple(self.rest)
        self._all = tuple(lexemes)
        self.size = 0
        """How many words are in hand."""
        self.clause = Clause()
        self.actor = self.focus = ME
        """Who does what is named next, and whom a description is of."""
        self.link = ""
        """The preposition that governs what is named next."""
        self.describing = False
        self.wonders = any(_WONDERING & each.senses.keys() for each in self.rest)
        """Whether it asks for a figure, anywhere."""
        self.in_heading = self._has_heading()
        """Whether this is before the colon of `wizard 5: ...`, where nothing is done."""
        self.insert_at: int | None = None
        """Where deeds go that happened before those already read."""
        self.carried_when = ""
        self.joined: int | None = None
        """Where the deeds begin that `and` has joined to the one in hand."""

    def read(self) -> Question:
        while self.rest:
            for match in pattern.matches(self.rest):
                self.size = match.size
                if match.handler(self, **match.values) is not False:
                    break
            else:
                raise Unclear("loose", words=Verbatim(self.rest[0].text))
            del self.rest[: self.size]
        self.end_clause()
        return self.question

    @property
    def person(self) -> Person:
        return self.question.people[self.focus]

    @property
    def following(self) -> dict[str, object]:
        """The senses of the next word."""
        return self.rest[self.size].senses if self.rest[self.size :] else {}

    @property
    def is_description(self) -> bool:
        """Whether a thing that is named here is had, and not used."""
        had = self.link in ("with", "under", "in", "has") and self.describing
        return self.in_heading or had or self.link == "has"

    @property
    def skipped(self) -> set[str]:
        """The fillers that stand right before the words in hand."""
        at = next(place for place, each in enumerate(self._all) if each is self.rest[0])
        before = itertools.takewhile(lambda e: "filler" in e.senses, reversed(self._all[:at]))
        return {each.text.lower() for each in before}

    def described(self) -> Person:
        """Whom an adjective is of: the noun that it leads up to, or else the latest one."""
        for lexeme in self.rest[self.size :]:
            if "person" in lexeme.senses and lexeme.senses["person"] != ME:
                return self.question.people[lexeme.senses["person"]]
            if next(iter(lexeme.senses)) == "monster":
                return self.question.people[self.monsters_place()]
            crosses = self.describing and {"comma", "and", "whether"} & lexeme.senses.keys()
            if crosses or _ADJECTIVES.isdisjoint(lexeme.senses):
                break
        return self.question.foe if self.link == "against" else self.person

    def monsters_place(self) -> str:
        """A monster is the asker's only if it is named first, and as the one who acts."""
        me = self.question.me
        later = self.rest[self.size :]
        is_theirs = any(each.senses.get("person") == ME for each in later) and not self._is_mine()
        busy = any((is_theirs, me.named, self.clause.heads, self.clause.said, self.question.deeds))
        return FOE if busy or self.link in ("against", "on") or self.focus == FOE else ME

    def _is_mine(self) -> bool:
        """As in `owlbear: can I attack twice`."""
        return self.in_heading or (self.rest[0] is self.words[0] and not self.acts_next())

    def modifier(self) -> Clause:
        """The clause, to which the words in hand add something."""
        self.clause.said += [each.text for each in self.rest[: self.size]]
        self.link = self.link if self.link == "with" else ""
        return self.clause

    def head(self, verb: str, what: str = "") -> Deed:
        if self.clause.heads and self.clause.heads[-1].by != self.actor:
            self.end_clause()
        self.clause.heads.append(deed := Deed(verb, what, self.actor))
        self.describing, self.link, self.focus = False, "", self.actor
        return deed

    def ask(self, figure: str, whose: str = "") -> None:
        if figure not in self.question.asked:
            self.question.asked.append(figure)
            self.question.subjects[figure] = whose or ME

    def end_clause(self) -> None:
        clause, question = self.clause, self.question
        clause.when = clause.when or self.carried_when
        self.clause, self.carried_when = Clause(), ""
        if not (clause.heads or clause.said):
            self.carried_when = clause.when
            return
        if question.asked and not (clause.heads or question.deeds or clause.riders):
            clause.heads.append(Deed("attack", by=self.actor))
        clause.is_earlier = self.insert_at is not None and self.insert_at < len(question.deeds)
        deeds = clause.deeds(self.actor, question, self.catalogue)
        at = len(question.deeds) if self.insert_at is None else self.insert_at
        question.deeds[at:at] = deeds
        if self.insert_at is not None:
            self.insert_at += len(deeds)
        if "last-turn" in clause.manner:
            later = question.deeds[at + len(deeds) :]
            self.carried_when = "" if later else "next-turn"
            for deed in later[:1]:
                deed.when = "next-turn"
        if len(question.deeds) > MOST_DEEDS:
            raise Unclear("too-many", most=MOST_DEEDS)

    def acts_next(self) -> bool:
        is_blow = self.following.get("manner") in ("miss", "crit")
        return is_blow or not _DONE.isdisjoint(self.following)

    def _has_heading(self) -> bool:
        colon = next((at for at, e in enumerate(self.rest) if "colon" in e.senses), 0)
        senses = [next(iter(each.senses)) for each in self.rest[:colon]]
        feat = self.rest[0].senses.get("feature") if senses == ["feature"] else None
        if feat and not self.catalogue.owners(feat) and self.catalogue.nature(feat) != "step":
            return True
        return not _PEOPLE.isdisjoint(senses) and {"verb", "can", "attack"}.isdisjoint(senses)


@pattern("with", "under", "in", "has", "against", "on", "from")
def _preposition(r: Reader) -> None:
    link = next(iter(r.rest[0].senses))
    r.link = r.link if r.link == "has" and link != "against" else link


@pattern("while pronoun?")
def _while(r: Reader, pronoun: str = "") -> None:
    """`while poisoned` is said of the one who acts, and `while it is prone` of the last named."""
    r.link, r.focus = "under", r.focus if pronoun else r.actor


@pattern("pronoun")
def _pronoun(r: Reader) -> None:
    """Whoever was named last goes on being spoken of."""


@pattern("verb", "can")
def _verb(r: Reader, can: str = "") -> None:
    """Such as `cast` or `use`: what follows is done."""
    if r.in_heading:
        return
    r.describing, r.link = False, ""
    r.clause.has_verb |= not can
    is_named = any(_CASTABLE & each.senses.keys() for each in r.words if "state" not in each.senses)
    if "casts" in r.rest[0].senses and not is_named and "feature" not in r.following:
        r.head("cast")
        return
    heads, feature = r.clause.heads, r.following.get("feature")
    is_rider = feature and r.catalogue.nature(str(feature)) != "step"
    if heads and not can and (is_rider or heads[-1].verb == "attack"):
        r.link = "with"
    elif heads and r.acts_next():
        r.end_clause()


@pattern("whether")
def _whether(r: Reader) -> None:
    r.question.facts["whether"] = True


@pattern("edition")
def _edition(r: Reader) -> None:
    """It was read before all else, as it decides what the names mean."""


@pattern("colon")
def _colon(r: Reader) -> None:
    if r.in_heading or not _is_label(r):
        r.end_clause()
        r.actor = r.focus = r.focus if r.in_heading and not r.question.me.named else ME
    r.in_heading, r.describing, r.link = False, False, ""


def _is_label(r: Reader) -> bool:
    """As in `cunning action: dash` or `bonus action - Misty Step`, the deed is still to come."""
    return not r.clause.heads and bool(r.clause.cost or (r.clause.riders and "do" in r.following))


@pattern("or")
def _or(r: Reader) -> None:
    raise Unclear("either", words=Verbatim(r.rest[0].text))


@pattern("comma", "and", "plus", "slash")
def _pause(r: Reader, comma: str = "", slash: str = "") -> None:
    """A list of what somebody has goes on over it. So does a deed whose verb is still to come."""
    if slash and r.clause.heads and r.acts_next():
        _or(r)  # `dash/disengage`
    if r.in_heading or (r.describing and not comma and not r.clause.heads):
        return
    if r.clause.heads or r.clause.riders or "with" in r.clause.keys or "as" in r.clause.keys:
        if not (comma or r.clause.heads) and _are_options(r):
            return
        if not comma and r.link == "with" and r.clause.heads and _adds_to_deed(r):
            return
        r.joined = None if comma else len(r.question.deeds) if r.joined is None else r.joined
        r.end_clause()
        is_answer = any(
            r.catalogue.nature(str(r.following[kind])) == "answer"
            for kind in ("spell", "feature")
            if kind in r.following
        )
        r.actor = ME if comma or is_answer else r.actor
    elif r.clause.said and r.question.deeds and "verb" not in r.following:
        r.end_clause()
    r.link, r.describing = "", r.describing and not r.acts_next()
    r.focus = r.focus if r.describing else r.actor


def _adds_to_deed(r: Reader) -> bool:
    """`with advantage and Sharpshooter`."""
    feature = r.following.get("feature")
    is_option = feature and r.catalogue.nature(str(feature)) in ("option", "trait")
    is_held = "weapon" in r.following and r.clause.heads[-1].verb == "grapple"
    return bool(is_option or is_held or "edge" in r.following)


def _are_options(r: Reader) -> bool:
    """`twin and quicken a spell`."""
    named = [*r.clause.riders, str(r.following.get("feature", ""))]
    return all(r.catalogue.nature(each) == "option" for each in named) and len(named) > 1


@pattern("then", "stop")
def _then(r: Reader, stop: str = "") -> None:
    if r.in_heading or (r.rest[0].text.strip() in "-–—" and _is_label(r)):
        return
    r.end_clause()
    r.actor = r.focus = ME
    r.link, r.describing, r.joined = "", False, None
    r.insert_at = None if stop or r.rest[0].text == ";" else r.insert_at


@pattern("after", "if")
def _after(r: Reader) -> None:
    """`A after B`, and `A if I have cast B`: B came first."""
    is_last = sum(bool(each.senses.keys() & _DONE - {"verb"}) for each in r.rest) == 1
    if r.clause.heads or r.clause.riders or (r.clause.cost and r.clause.has_verb and is_last):
        r.end_clause()
    is_new_sentence = r.rest[0].text[0].isupper()
    if r.question.deeds and not is_new_sentence:
        start = len(r.question.deeds) - 1 if r.joined is None else r.joined
        r.insert_at = 0 if r.insert_at is not None else start
    r.actor = r.focus = ME
    r.link = ""


@pattern("person")
def _person(r: Reader, person: str) -> None:
    who = r.question.people[person]
    in_deed = bool(r.clause.heads or r.clause.riders or r.clause.keys)
    is_object = r.link in ("against", "on") or (in_deed and not (person == ME and r.acts_next()))
    if person == ME and r.rest[0].senses.get("object"):
        if not in_deed and "attack" in r.following:
            r.actor = FOE
            return
        is_object = in_deed
    if is_object and in_deed and r.clause.heads[-1:] != [] and r.clause.heads[-1].by == person:
        is_object = person == ME and bool(r.rest[0].senses.get("object"))
    if is_object:
        r.clause.target = person if person != ME or r.rest[0].senses.get("object") else ""
    elif r.acts_next() and not r.in_heading:
        if in_deed and person != r.actor:
            r.end_clause()
        r.actor = person
    who.named = who.named or person != ME or not is_object
    r.focus, r.link, r.describing = person, "", person != ME or not in_deed
    if person == FOE and "knows" in r.question.asked and not (who.keys or r.question.me.named):
        r.focus = ME  # as in `does the foe see an invisible wizard`
