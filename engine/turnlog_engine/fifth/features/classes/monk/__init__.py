"""Features of the monk."""
