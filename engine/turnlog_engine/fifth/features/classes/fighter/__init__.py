"""Features of the fighter."""
