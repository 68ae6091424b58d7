"""Features of the wizard."""
