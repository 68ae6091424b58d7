"""Features of the warlock."""
