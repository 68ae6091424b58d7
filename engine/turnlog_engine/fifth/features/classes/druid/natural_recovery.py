"""Natural Recovery, of the Circle of the Land."""

from turnlog_engine.fifth.features.classes._recovery import SlotRecovery


class NaturalRecovery(SlotRecovery):
    class_ = "druid"
