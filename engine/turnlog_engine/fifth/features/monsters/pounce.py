"""Pounce."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.monsters.charge import Charge
from turnlog_engine.fifth.glossary import Id


@settings
class Pounce(Charge):
    """A charge with a claw, which opens a bite."""

    with_: Id = "claw"
    then: Id | None = "bite"
