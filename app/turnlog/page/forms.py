"""Declarations as the page offers them: each a labelled step, with fields to fill in."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from turnlog.page import shell
from turnlog.searching import name_of
from turnlog_engine.kernel.fold import Fight
from turnlog_engine.kernel.options import options
from turnlog_engine.kernel.ruleset import Entry
from turnlog_engine.kernel.stage import Stage
from turnlog_engine.kernel.words import Words
from turnlog_events.base import Refusal

Form = dict[str, Any]
_UNSAID = ("by", "dice", "responses")
_ASKED = {"combatant": "page.whom", "square": "page.where", "choice": "page.which"}
"""The label of a field whose key is the verb, which the form's title has already."""


class Labels:
    def __init__(self, stage: Stage[Any]) -> None:
        self._stage = stage
        self._words = stage.words

    def verb(self, keys: Iterable[str]) -> str:
        verbs = self._stage.ruleset.verbs
        return next((self._stage.label(key) for key in keys if key in verbs), "")

    def value(self, value: Any) -> str:
        if isinstance(value, bool):
            return shell.words(self._words.lang)("page.yes" if value else "page.no")
        if isinstance(value, Mapping):
            return self.deed(value)
        if isinstance(value, list | tuple):
            return ", ".join(map(self.value, value)) or self._words("story.none")
        return self._words.name(value) if isinstance(value, str) else str(value)

    def details(self, step: Mapping[str, Any]) -> str:
        """`Longsword, two-handed`."""
        return ", ".join(self._detail(key, step[key]) for key in step if key not in _UNSAID)

    def deed(self, step: Mapping[str, Any]) -> str:
        """`Attack: Orc, Longsword`."""
        return ": ".join(filter(None, (self.verb(step), self.details(step))))

    def answer(self, step: Mapping[str, Any], present: Collection[str]) -> str:
        """The verb is left out where its value, such as a spell, says it all."""
        verbs = self._stage.ruleset.verbs
        aimed = any(str(step[key]) in present for key in step if key in verbs)
        return self.deed(step) if aimed else self.details(step)

    def sentence(self, step: Mapping[str, Any]) -> str:
        return " — ".join(filter(None, (self.value(step.get("by", "")), self.deed(step))))

    def option(self, key: str, value: Any = None) -> str:
        """A house rule, or one of its values."""
        if value is None:
            return self._words.find(f"option.{key}") or key
        return self._words.find(f"option.{key}-{value}") or self.value(value)

    def _detail(self, key: str, value: Any) -> str:
        if value is True:
            return self._stage.label(key).lower()
        if isinstance(value, int):
            return f"{self._stage.label(key).lower()} {self.value(value)}"
        return self.value(value)


class Forms:
    """Of a fight as its caller knows it."""

    def __init__(self, fight: Fight[Any], words: Words) -> None:
        self._fight = fight
        self._stage = fight.ruleset.stage_type(fight.ruleset, words)
        self._labels = Labels(self._stage)
        self._present = fight.ruleset.combatants(fight.state)

    def of_combatant(self, who: str) -> list[Form]:
        """A barred one keeps all its values, for the GM who overrules."""
        fight = self._fight
        both = zip(fight.ruleset.candidates(fight.state, who), options(fight, who), strict=True)
        return [
            self._form(option.step, (candidate if option.refusal else option).choices)
            | {"refusal": option.refusal and _refusal(option.refusal, self._stage.words)}
            for candidate, option in both
        ]

    def of_gm(self) -> list[Form]:
        candidates = self._stage.gm_candidates(self._fight.state)
        forms = [self._form(each.step, each.choices) for each in candidates]
        alike = Counter(form["verb"] for form in forms)
        for form in forms:
            if alike[form["verb"]] > 1 and not form["label"]:
                form["label"] = form["fields"][-1]["label"]
        return forms

    def _form(self, step: Mapping[str, Any], choices: Mapping[str, Sequence[Any]]) -> Form:
        last = self._stage.last_step
        return {
            "step": step,
            "verb": self._labels.verb([*step, *choices]),
            "label": self._labels.details(step),
            "closes": bool(last) and last.items() <= step.items(),
            "fields": [self._field(step, key, values) for key, values in choices.items()],
        }

    def _field(self, step: Mapping[str, Any], key: str, values: Sequence[Any]) -> Form:
        stage, kind = self._stage, _kind(values, self._present)
        asked = _ASKED.get(kind) if key in stage.ruleset.verbs else None
        if kind == "square" and not asked:
            # The places that are listed for aiming are only examples, so none is marked.
            kind, values = "corner" if stage.aims_at_corner(self._fight.state, step) else kind, ()
        return {
            "key": key,
            "label": shell.words(stage.words.lang)(asked) if asked else stage.label(key),
            "kind": kind,
            "values": [{"value": each, "label": self._labels.value(each)} for each in values],
        }


def _kind(values: Sequence[Any], present: Collection[str]) -> str:
    def is_present(value: Any) -> bool:
        return isinstance(value, str) and value in present

    if not values:
        return "text"
    if all(map(is_present, values)):
        return "combatant"
    if all(isinstance(each, list | tuple) and each for each in values):
        if all(is_present(each[0]) for each in values):
            return "combatants"
        if all(isinstance(each[0], int) for each in values):
            return "square"
    return "choice"


def _refusal(refusal: Refusal, words: Words) -> Form:
    return {
        "rule": refusal.rule,
        "message": words.refusal(refusal),
        "statement": words.statement(refusal.rule),
        "citation": words.citation(refusal.rule),
    }


def of_content(stage: Stage[Any], entry: Entry) -> Form | None:
    """With a label for each key that it has, as the page lets their values be changed."""
    piece, words = stage.piece(entry), stage.words
    if piece is None:
        return None
    inner = (key for value in piece.keys.values() if isinstance(value, Mapping) for key in value)
    unfinished = shell.words(words.lang).find(f"page.automated-{entry.automated}")
    return {
        "name": name_of(entry, words),
        "about": " · ".join(filter(None, (stage.label(entry.kind), piece.about, unfinished))),
        "whole": piece.whole,
        "keys": piece.keys,
        "labels": {key: stage.label(key) for key in (*piece.keys, *inner)} | dict(piece.labels),
    }
