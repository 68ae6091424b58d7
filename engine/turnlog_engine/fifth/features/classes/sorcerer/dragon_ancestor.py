"""Dragon Ancestor, of the Draconic Bloodline."""

from turnlog_engine.fifth.feature import Feature, settings
from turnlog_engine.fifth.features._dragons import Dragon


@settings
class DragonAncestor(Feature):
    """In a fight it only gives Elemental Affinity its type of damage."""

    shorthand = "dragon"

    dragon: Dragon | None = None
