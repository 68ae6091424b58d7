"""Arcane Recovery."""

from turnlog_engine.fifth.features.classes._recovery import SlotRecovery


class ArcaneRecovery(SlotRecovery):
    class_ = "wizard"
