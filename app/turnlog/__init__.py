"""An event-sourced turn engine for tabletop combat. docs/api.md lists what is promised."""

from turnlog.encounter import Encounter
from turnlog.result import Result
from turnlog_engine.kernel.options import Option
from turnlog_events.base import Event
from turnlog_events.codec import to_json
from turnlog_events.errors import BadInput, LogError, Stale, TurnlogError

__all__ = [
    "BadInput",
    "Encounter",
    "Event",
    "LogError",
    "Option",
    "Result",
    "Stale",
    "TurnlogError",
    "to_json",
]
