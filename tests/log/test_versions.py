"""Old events are read by later code, and later events are refused by older code."""

import attrs
import pytest

from turnlog import LogError
from turnlog_events.base import Event, Term, stamp
from turnlog_events.codec import Codec
from turnlog_events.core import Created
from turnlog_events.data import FrozenDict
from turnlog_events.log import Batch, Unpacker, pack


@attrs.frozen
class First(Event):
    type = "hurt"
    amount: int
    who: str


@attrs.frozen
class Longer(First):
    source: str = "unknown"


@attrs.frozen
class Third(Event):
    type = "hurt"
    version = 3
    upcasters = FrozenDict(
        {1: lambda old: (old[1], old[0]), 2: lambda old: (old[0], (("damage", old[1]),))}
    )
    who: str
    terms: tuple[Term, ...]


def read_as(cls, event):
    events = (stamp(Created("any", "0"), 1, 0), stamp(event, 2, 1))
    return Unpacker(lambda rules: Codec([cls]))(pack(Batch(events, 2, 0))).events[1]


def test_a_field_that_was_added_takes_its_default():
    assert read_as(Longer, First(3, "ida")) == stamp(Longer(3, "ida", "unknown"), 2, 1)


def test_an_old_version_goes_through_each_upcaster():
    assert read_as(Third, First(3, "ida")) == stamp(Third("ida", (Term("damage", 3),)), 2, 1)


@pytest.mark.parametrize("event", [Third("ida", ()), Longer(3, "ida", "fire")])
def test_what_is_newer_than_the_reader_is_refused_as_such(event):
    with pytest.raises(LogError, match="newer turnlog"):
        read_as(First, event)
