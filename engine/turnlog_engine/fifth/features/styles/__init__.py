"""Fighting styles."""
