"""From the text of a question to its answer, in the asker's language."""

import contextlib
import copy
import re
from collections.abc import Iterator
from typing import Any, get_args

import attrs

from turnlog.core.asking import (
    aims,
    declaring,
    describing,
    holding,
    negation,
    people,
    wielding,
    wondering,
)
from turnlog.core.asking.acting import Verdict
from turnlog.core.asking.answer import Answer, Figure, Rule, Ruling
from turnlog.core.asking.catalogue import Catalogue, catalogue_of
from turnlog.core.asking.figures import figures, futile
from turnlog.core.asking.lexemes import edition_in, lexemes
from turnlog.core.asking.question import ME, TEXTS, Deed, NotUnderstood, Question, Unclear
from turnlog.core.asking.reading import Reader
from turnlog.core.asking.settling import Fight, Note, Settler
from turnlog.core.translating import translated
from turnlog_engine.fifth.formats import HouseRules
from turnlog_engine.kernel.words import KERNEL_TEXTS, LANGUAGES, Verbatim, Words
from turnlog_events import core
from turnlog_events.errors import BadInput
from turnlog_events.names import AS_WRITTEN
from turnlog_events.shapes import read
from turnlog_projections.labels import Labels

LONGEST_QUESTION = 500
_GRAMMAR = (describing, declaring, holding, wondering)
"""Importing these gives the reader its patterns."""


def ask(text: str, *, lang: str | None = None, edition: str | int | None = None) -> Answer:
    """Answer a rules question. The answer is in the question's language, unless `lang` is given."""
    text = read(str, text)
    lang = AS_WRITTEN.choose(lang, LANGUAGES, "language") if lang else language_of(text)
    words = Words((KERNEL_TEXTS, TEXTS), lang, {})
    try:
        if len(text) > LONGEST_QUESTION:
            raise Unclear("too-long", most=LONGEST_QUESTION)
        editions = edition_in(text) | ({str(edition)} if edition else set())
        if len(editions) > 1:
            raise Unclear("two-editions")
        catalogue = catalogue_of(next(iter(editions), None))
        words = _words(catalogue, lang)
        try:
            return _Answering(text, catalogue, lang).answer()
        except BadInput as error:
            raise Unclear("unplayable", why=Verbatim(translated(error.cause, lang))) from None
    except Unclear as error:
        if error.key == "of-2024" and not editions:
            return ask(text, lang=lang, edition=2024)
        raise NotUnderstood(words(f"ask.{error.key}", **error.facts)) from None


def language_of(text: str) -> str:
    return "ru" if re.search("[а-яё]", text, re.IGNORECASE) else "en"


def _words(catalogue: Catalogue, lang: str) -> Words:
    library = catalogue.library
    words = Words((*library.later_texts, *library.text_folders, TEXTS), lang, {})
    words.shown = {who: words(f"ask.{who}") for who in Question().people}
    return words


class _Answering:
    def __init__(self, text: str, catalogue: Catalogue, lang: str) -> None:
        self._text, self._catalogue, self._words = text, catalogue, _words(catalogue, lang)
        self._settler = Settler(catalogue, self._words)
        words = negation.resolved(lexemes(text, catalogue, self._words))
        self._read = Reader(words, catalogue).read()
        holding.prepare(self._read, catalogue)
        wielding.prepare(self._read, catalogue)
        aims.prepare(self._read, catalogue)

    def settle(self, options: dict[str, Any] | None = None) -> tuple[Fight, list[Any]]:
        question = copy.deepcopy(self._read)
        question.options |= options or {}
        fight = self._settler.settle(question)
        negation.check(fight, self._catalogue)
        shown = fight.stage.state.shown_names
        self._words.shown = {**self._words.shown, **shown}
        unasked = [*holding.losses(fight, self._words), *futile(fight, self._words)]
        return fight, [*figures(fight, self._words), *unasked]

    def answer(self) -> Answer:
        fight, found = self.settle()
        ids = [each.refusal.rule for each in fight.verdicts if each.refusal]
        ids += [rule for each in found for rule in each.rules]
        if "concentration" in ids and any("ready" in e.manner for e in fight.question.deeds):
            ids.append("ready")
        ids = ids if ids or found else self._rules_in_play(fight)
        rules = tuple(filter(None, map(self._rule, dict.fromkeys(ids))))
        ways = self._settler.ways_out(fight) if fight.refused else []
        return Answer(
            lang=self._words.lang,
            edition=self._catalogue.edition,
            steps=tuple(self._ruling(e) for e in fight.verdicts if not e.deed.implied),
            figures=tuple(Figure(each.name, each.value, each.text) for each in found),
            rules=rules,
            assumed=tuple(self._assumptions(fight)),
            instead=tuple(self._note("instead", each) for each in ways),
            differences=tuple(self._differences(fight, found, rules)),
            reminders=tuple(self._reminders(fight)),
            scenario={"title": self._text, **fight.stage.scenario()},
        )

    def _ruling(self, verdict: Verdict) -> Ruling:
        refusal, words = verdict.refusal, self._words
        text = self._deed(verdict.deed)
        if refusal is None:
            return Ruling(text, None, None)
        return Ruling(text, refusal.rule, words.refusal(refusal))

    def _deed(self, deed: Deed) -> str:
        words, keys = self._words, deed.keys
        name = words.name(deed.what) if deed.verb in ("cast", "use", "do", "mastery") else ""
        if deed.verb == "keep":
            name = words("ask.keep", spell=deed.what) if deed.what else words("ask.keep-unnamed")
        if deed.verb == "move":
            name = words("ask.move", feet=int(deed.what or 5))
        notes: list[str] = [keys[key] for key in ("with", "as", "from") if key in keys]
        notes += ["thrown"] * ("thrown" in keys) + [*deed.riders, *filter(None, [deed.cost])]
        notes += ["nick"] * ("nick" in deed.manner) + ["ready"] * ("ready" in deed.manner)
        notes += ["opportunity-attack"] * ("opportunity" in deed.manner)
        notes += [f"slot-{keys['slot']}"] if "slot" in keys else []
        notes += [Verbatim(words(f"ask.{deed.when}"))] if deed.when else []
        name = name or words.name(deed.verb)
        text = words("story.noted", text=Verbatim(name), notes=notes) if notes else name
        text = text[0].upper() + text[1:]
        return text if deed.by == ME else f"{words.name(deed.by)}: {text}"

    def _rules_in_play(self, fight: Fight) -> list[str]:
        """Where all is allowed, the rules that one might have thought to be in the way."""
        deeds, library = fight.question.deeds, self._catalogue.library
        if not deeds:
            if not any(map(self._words.statement, aims.topics(self._read))):
                raise Unclear("nothing-asked")
            return aims.topics(self._read)
        ids = [e for deed in deeds for e in (*deed.riders, deed.keys.get("as", ""))]
        ids += [deed.what for deed in deeds if deed.verb not in ("cast", "keep")]
        ids += [deed.verb for deed in deeds if deed.verb not in ("attack", "cast")]
        ids += ["concentration" for deed in deeds if deed.verb == "keep"]
        ids += ["nick" for deed in deeds if "nick" in deed.manner]
        ids += ["ready" for deed in deeds if "ready" in deed.manner]
        spells = [library.spell(deed.what) for deed in deeds if deed.verb == "cast"]
        if spells[1:]:
            ids.insert(
                0, "bonus-action-spell" if self._catalogue.edition == "2014" else "one-slot-a-turn"
            )
        if sum(each.concentration for each in spells) > 1:
            ids.insert(0, "concentration")
        if sum(deed.verb == "attack" and not {"as"} & deed.keys.keys() for deed in deeds) > 1:
            ids.append("extra-attack")
        stated = [each for each in ids if self._words.statement(each)]
        return stated or ["no-slot" if spells and len(deeds) == 1 else "no-action"]

    def _rule(self, id_: str) -> Rule | None:
        statement = self._words.statement(id_)
        return Rule(id_, statement, self._words.citation(id_) or "") if statement else None

    def _note(self, kind: str, note: Note) -> str:
        key, facts = note[0], dict(note[1])
        if "classes" in facts:
            named = (f"{self._words.name(each)} {n}" for each, n in facts["classes"].items())
            facts["classes"] = Verbatim(" / ".join(named))
        return self._words(f"{kind}.{key}", **facts)

    def _assumptions(self, fight: Fight) -> Iterator[str]:
        question, words = fight.question, self._words
        yield words("assumed.edition", edition=int(self._catalogue.edition))
        yield from (self._note("assumed", each) for each in question.notes)
        given = self._read.me
        if chosen := [e for e in question.me.features if e not in given.features]:
            yield words("assumed.features", features=chosen)
        if question.me.keys.get("race") != given.keys.get("race"):
            yield words("assumed.features", features=question.me.keys["race"])
        if question.asked and "monster" not in given.keys:
            scores = people.main_scores(question.me, self._catalogue)
            listed = [Verbatim(f"{words.name(each)} {score}") for each, score in scores.items()]
            yield words("assumed.scores" if scores else "assumed.other-scores", scores=listed)
        for person in question.people.values():
            if states := [*dict.fromkeys((*person.keys.get("conditions", ()), *person.under))]:
                yield words("assumed.in-force", who=person.id, states=states)
        if question.deeds[1:] and not any("turn" in each.step for each in _since_first(fight)):
            yield words("assumed.one-turn")
        aimed = [e.trial.step for e in fight.verdicts if e.trial and e.trial.step.get("by") == ME]
        if "distance" not in question.facts and any("attack" in each for each in aimed):
            yield words("assumed.in-range")

    def _reminders(self, fight: Fight) -> Iterator[str]:
        """What the engine left to the GM of the very things that were asked about."""
        named = {each for deed in fight.question.deeds for each in (deed.what, *deed.riders)}
        named |= {
            each
            for person in self._read.people.values()
            for each in (*person.features, *person.under)
        }
        events = fight.stage.play.events()
        left = {(e.source, e.reminder) for e in events if isinstance(e, core.LeftToGm)}
        for source, reminder in sorted(left):
            if source in named:
                text = self._words.find(f"reminder.{reminder}") or reminder
                yield f"{self._words.name(source)}: {text}"

    def _differences(
        self, fight: Fight, found: list[Any], rules: tuple[Rule, ...]
    ) -> Iterator[str]:
        words, ours = self._words, _gist(fight, found)
        for edition in self._catalogue.ruleset.editions:
            if edition != self._catalogue.edition:
                try:
                    other = _Answering(self._text, catalogue_of(edition), words.lang)
                    theirs = other.settle()
                except (Unclear, BadInput):
                    yield words("ask.edition-unplayable", edition=int(edition))
                    continue
                if _gist(*theirs) == ours:
                    yield words("ask.edition-same", edition=int(edition))
                else:
                    told = Verbatim(other.contrast(*theirs, ours))
                    yield words("ask.edition-differs", edition=int(edition), told=told)
        sources = "; ".join(words.sources(rule.id) or "" for rule in rules)
        labels = Labels(self._catalogue.ruleset, words)
        for field in attrs.fields(HouseRules):
            if (
                re.search(rf"option {field.name}\b", sources)
                and field.name not in self._read.options
            ):
                for value in get_args(field.type)[1:] or [True]:
                    with contextlib.suppress(Unclear, BadInput):
                        theirs = self.settle({field.name: value})
                        if _gist(*theirs) != ours:
                            name, set_to = (labels.option(field.name, e) for e in (None, value))
                            option = Verbatim(f"{name}: {set_to}")
                            told = Verbatim(self.contrast(*theirs, ours))
                            yield words("ask.house-rule", option=option, told=told)

    def contrast(self, fight: Fight, found: list[Any], gist: list[tuple[str, Any]]) -> str:
        """What of this fight is not as in the gist of another."""
        own, words = _gist(fight, found), self._words
        rulings = [self._ruling(each) for each in fight.verdicts if not each.deed.implied]
        texts = [
            f"{each.line(words)}. {each.message}" if each.refused else f"{each.line(words)}."
            for each in rulings
        ]
        texts += [each.text for each in found]
        differing = [text for text, each in zip(texts, own, strict=True) if each not in gist]
        return " ".join(differing or texts)


def _since_first(fight: Fight) -> list[Any]:
    first = next((each.trial for each in fight.verdicts if each.trial), None)
    start = first.before.fight.position if first else 0
    return [each for each in fight.stage.kept if each.before.fight.position >= start]


def _gist(fight: Fight, found: list[Any]) -> list[tuple[str, Any]]:
    verdicts = [each for each in fight.verdicts if not each.deed.implied]
    rulings = [(str(at), e.refusal and e.refusal.rule) for at, e in enumerate(verdicts)]
    return [*rulings, *((each.name, each.value) for each in found)]
