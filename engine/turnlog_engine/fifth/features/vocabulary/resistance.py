"""`resistance: [fire]`: to types of damage."""

from turnlog_engine.fifth.feature import settings
from turnlog_engine.fifth.features.vocabulary._defence import DefenceWord


@settings
class Resistance(DefenceWord):
    kind = "resistances"
