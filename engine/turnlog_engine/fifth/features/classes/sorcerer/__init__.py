"""Features of the sorcerer."""
