"""Features of the barbarian."""
