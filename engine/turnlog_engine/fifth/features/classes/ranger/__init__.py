"""Features of the ranger."""
