"""A question once it is read: who is there, what they do, and what is to be worked out."""

from pathlib import Path
from typing import Any

from attrs import Factory, define

from turnlog_events.errors import BadInput

TEXTS = Path(__file__).with_name("texts")
ME, FOE, ALLY = "hero", "foe", "ally"
LOST, FUTILE = "concentration-lost", "no-effect"
"""The figures that are given unasked."""


class NotUnderstood(BadInput):
    """Its text is in the asker's language."""


class Unclear(Exception):
    """Why a question cannot be answered, as the text `ask.KEY` with its facts."""

    def __init__(self, key: str, **facts: Any) -> None:
        super().__init__(key)
        self.key, self.facts = key, facts


@define
class Person:
    id: str
    classes: dict[str, int | None] = Factory(dict)
    """A level of None was not given, and is for us to choose."""
    level: int | None = None
    """One that was given with no class."""
    features: list[str] = Factory(list)
    weapons: list[str] = Factory(list)
    weapon_keys: dict[str, Any] = Factory(dict)
    """What is said of its weapon, such as `silvered`."""
    under: list[str] = Factory(list)
    """The spells and features that are in force as the question begins."""
    casting: list[str] = Factory(list)
    """Those of them that it has cast itself."""
    lacks: list[str] = Factory(list)
    form: str = ""
    """The beast whose shape it has taken."""
    keys: dict[str, Any] = Factory(dict)
    """The rest of its description, as a scenario has it."""
    named: bool = False

    def add(self, key: str, value: Any) -> None:
        self.keys.setdefault(key, []).append(value)


@define
class Deed:
    """One thing that a question declares."""

    verb: str
    """A step's; or `multiattack`, `opportunity-attack`, `mastery`, or `keep` for concentration."""
    what: str = ""
    by: str = ME
    keys: dict[str, Any] = Factory(dict)
    """More of its step."""
    riders: list[str] = Factory(list)
    """What is declared with it or answers it, such as a metamagic or a smite."""
    cost: str = ""
    """`action`, `bonus` or `reaction`, if the question says."""
    when: str = ""
    """`next-turn`, `their-turn` or `same-turn`, if the question says."""
    target: str = ""
    manner: set[str] = Factory(set)
    """Such as `ready`, `shoot`, `crit` or `miss`."""
    implied: bool = False
    """Whether we have added it, so that it gets no verdict of its own."""


@define
class Question:
    people: dict[str, Person] = Factory(lambda: {who: Person(who) for who in (ME, FOE, ALLY)})
    deeds: list[Deed] = Factory(list)
    asked: list[str] = Factory(list)
    """The figures that it wants, such as `ac`."""
    subjects: dict[str, str] = Factory(dict)
    """Whose each of them is."""
    facts: dict[str, Any] = Factory(dict)
    """What is said of the scene, such as `distance` or `cover`."""
    portions: list[str] = Factory(list)
    options: dict[str, Any] = Factory(dict)
    notes: list[tuple[str, dict[str, Any]]] = Factory(list)
    """What was assumed in reading it, each as a text with its facts."""

    @property
    def me(self) -> Person:
        return self.people[ME]

    @property
    def foe(self) -> Person:
        return self.people[FOE]

    def assume(self, key: str, /, **facts: Any) -> None:
        if (key, facts) not in self.notes:
            self.notes.append((key, facts))
