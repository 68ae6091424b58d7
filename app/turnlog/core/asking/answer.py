"""What `ask` gives."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import attrs
from attrs import frozen

from turnlog.core.asking.question import FUTILE, LOST, TEXTS
from turnlog_engine.kernel.words import Verbatim, Words
from turnlog_engine.kernel.yaml_text import Document
from turnlog_events.logfile import log_bytes


@frozen
class Ruling:
    """On one thing that the question declares."""

    text: str
    refused: str | None
    """The id of the rule that bars it."""
    message: str | None

    def line(self, words: Words) -> str:
        return words("ask.no" if self.refused else "ask.yes", what=Verbatim(self.text))


@frozen
class Figure:
    """A number, or another value, that the question asks for."""

    name: str
    value: Any
    text: str


@frozen
class Rule:
    id: str
    statement: str
    citation: str


@frozen
class Answer:
    lang: str
    edition: str
    steps: tuple[Ruling, ...]
    figures: tuple[Figure, ...]
    rules: tuple[Rule, ...]
    assumed: tuple[str, ...]
    instead: tuple[str, ...]
    """What would work in place of the first thing that is refused."""
    differences: tuple[str, ...]
    """What the other edition says, and each house rule that changes the answer."""
    reminders: tuple[str, ...]
    """What the engine leaves to the GM."""
    scenario: dict[str, Any]
    """The fight that was played. `turnlog run` takes it as it is."""

    @property
    def allowed(self) -> bool:
        return not any(each.refused for each in self.steps)

    def lines(self) -> list[str]:
        """The whole answer, as `turnlog ask` prints it."""
        lines = list(self._lines(Words((TEXTS,), self.lang, {})))
        return lines if lines[0] else lines[1:]

    def as_json(self) -> dict[str, Any]:
        return {"allowed": self.allowed, **attrs.asdict(self), "lines": self.lines()}

    def save_scenario(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        from turnlog.core.reports import saving

        saving.save(Path(path), self._as_yaml().encode(), None, overwrite=overwrite)

    def save_log(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """A log to explain, to change with a what-if, or to play on."""
        from turnlog.core.reports import saving
        from turnlog.core.scenarios.scenario import Scenario

        scenario = Scenario(Document(self._as_yaml(), "the question"))
        list(scenario.steps())
        content = b"".join(log_bytes(scenario.play.log.batches()))
        saving.save(Path(path), content, None, overwrite=overwrite)

    def _as_yaml(self) -> str:
        from turnlog.core.reports.scenario_export import as_yaml

        return as_yaml(self.scenario)

    def _lines(self, words: Words) -> Iterator[str]:
        is_of_figures = self.allowed and not self.steps[1:]
        is_of_figures &= any(each.name not in (LOST, FUTILE) for each in self.figures)
        for step in () if is_of_figures else self.steps:
            yield f"{step.line(words)}. {step.message or ''}".strip()
        yield from (each.text for each in self.figures)
        sections = {
            "rules": [f"{each.statement} ({each.citation})" for each in self.rules],
            "instead": self.instead,
            "reminders": self.reminders,
            "assumed": self.assumed,
            "differences": self.differences,
        }
        for name, lines in sections.items():
            if lines:
                yield from ("", words(f"ask.heading-{name}"), *(f"  {each}" for each in lines))
