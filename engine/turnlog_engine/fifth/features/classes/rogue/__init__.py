"""Features of the rogue."""
