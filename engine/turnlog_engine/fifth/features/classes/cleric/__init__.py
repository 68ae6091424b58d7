"""Features of the cleric."""
