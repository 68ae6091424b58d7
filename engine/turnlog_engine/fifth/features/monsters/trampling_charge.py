"""Trampling Charge."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.monsters.charge import Charge
from turnlog_engine.fifth.glossary import Id


@settings
class TramplingCharge(Charge):
    """A charge with horns or tusks, which opens a stomp."""

    with_: Id = "gore"
    then: Id | None = "stomp"
