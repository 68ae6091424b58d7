"""The conditions."""
