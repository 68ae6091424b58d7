"""Features of the bard."""
