"""Features of the paladin."""
