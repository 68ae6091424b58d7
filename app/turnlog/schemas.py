"""The JSON Schemas of one game's formats."""

from collections.abc import Callable, Mapping
from typing import Any

from turnlog.including import Includes
from turnlog.setup import Head
from turnlog_engine.kernel.ruleset import Ruleset, codec_for, find_ruleset
from turnlog_engine.kernel.steps import KERNEL_VERBS, Overrule
from turnlog_events.data import Data, FrozenDict
from turnlog_events.schemas import Schema, Schemas

_DICE = FrozenDict[str, FrozenDict[str, tuple[int, ...]]]
_TEXT: Schema = {"type": "string"}


def step(schemas: Schemas, rules: str) -> Schema:
    return _steps(schemas, rules, {})


def answer(schemas: Schemas, rules: str) -> Schema:
    """The holder of the offer may be left out."""
    ways = _answers(schemas, find_ruleset(rules), {})
    for way in ways:
        way["required"] = [key for key in way["required"] if key != "by"]
    return {"anyOf": ways}


def scenario(schemas: Schemas, rules: str) -> Schema:
    ruleset = find_ruleset(rules)
    refused = {"refused": schemas.of(str | None)}
    expect = {"expect": schemas.of(Data)}
    expected = refused | expect | {"outcome": {"enum": list(ruleset.outcomes)}}
    files = schemas.record(Includes)["properties"]
    head = (
        schemas.record(Head)["properties"]
        | files
        | {
            "rules": {"const": rules},
            "options": schemas.of(ruleset.options_type),
            "homebrew": homebrew(schemas, rules),
            "dice": schemas.of(_DICE),
            "steps": {"type": "array", "items": _steps(schemas, rules, expected)},
        }
    )
    return schemas.record(ruleset.setup_verb, head | expect)


def homebrew(schemas: Schemas, rules: str) -> Schema:
    kinds = {
        kind: {"type": "object", "additionalProperties": schemas.of(shape)}
        for kind, shape in find_ruleset(rules).homebrew_formats.items()
    }
    return {"type": "object", "properties": kinds, "additionalProperties": False}


def event(schemas: Schemas, rules: str) -> Schema:
    return {"oneOf": [schemas.event(cls) for cls in codec_for(rules).types.values()]}


FORMATS: Mapping[str, Callable[[Schemas, str], Schema]] = {
    "scenario": scenario,
    "step": step,
    "answer": answer,
    "homebrew": homebrew,
    "event": event,
}


def document(name: str, rules: str) -> Schema:
    schemas = Schemas(output=name == "event")
    return schemas.document(f"turnlog {rules} {name}", FORMATS[name](schemas, rules))


def _steps(schemas: Schemas, rules: str, expected: dict[str, Schema]) -> Schema:
    ruleset = find_ruleset(rules)
    refused = {key: value for key, value in expected.items() if key == "refused"}
    name = "scenario-response" if expected else "response"
    response = schemas.define(name, {"anyOf": _answers(schemas, ruleset, refused)})
    extras = expected | {
        "dice": schemas.of(_DICE),
        "responses": schemas.many(response),
        "overrule": schemas.of(Overrule),
    }
    verbs = {**ruleset.verbs, **KERNEL_VERBS}
    return {"anyOf": [_verb(schemas, word, verb, extras) for word, verb in verbs.items()]}


def _answers(schemas: Schemas, ruleset: type[Ruleset[Any]], more: Schema) -> list[Schema]:
    extras = more | {"dice": schemas.of(_DICE), "decline": schemas.of(bool)}
    bare = {
        "type": "object",
        "properties": {"by": _TEXT} | extras,
        "required": ["by"],
        "anyOf": [{"required": ["decline"]}, {"required": ["dice"]}],
        "additionalProperties": False,
    }
    verbs = {word: verb for word, verb in ruleset.verbs.items() if not verb.gm_only}
    return [bare, *(_verb(schemas, word, verb, extras) for word, verb in verbs.items())]


def _verb(schemas: Schemas, word: str, verb: type, extras: Schema) -> Schema:
    schema = schemas.record(verb, extras)
    return {"title": word, **schema}
