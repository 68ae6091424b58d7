"""Traps, and those who have left areas behind. They do things, but nothing is done to them."""

from collections.abc import Mapping
from typing import Any

from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.kernel.offers import Choice


def offerable(s: Situation, holder: str, choices: list[Choice]) -> list[Choice]:
    """They choose nothing, and nothing is aimed at them."""
    if not (gone := s.gone):
        return choices

    def is_open(keys: Mapping[str, Any]) -> bool:
        return gone.isdisjoint((holder, keys.get("attack"), *keys.get("targets", ())))

    return [
        each._replace(variants=list(filter(is_open, each.variants)))
        for each in choices
        if is_open(each.step)
    ]
